@import org.ibid.api.RankedWork
@param java.util.List<RankedWork> works
@param String otherwise = "None."
@if(works.isEmpty())
  <p class="faint">${otherwise}</p>
@endif
<ol class="list">
  @for(int i = 0; i < works.size(); i++)
    <li><span class="rank">${i + 1}</span>@template.explorer.workLine(work = works.get(i).work(), reason = works.get(i).reason())</li>
  @endfor
</ol>
