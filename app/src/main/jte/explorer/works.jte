@import org.ibid.api.WorkSummary
@param java.util.List<WorkSummary> works
@param String otherwise = "None."
@if(works.isEmpty())
  <p class="faint">${otherwise}</p>
@endif
<ol class="list">
  @for(WorkSummary work : works)
    <li>@template.explorer.workLine(work = work)</li>
  @endfor
</ol>
