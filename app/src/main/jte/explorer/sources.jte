@import org.ibid.api.source.ImportedSource
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param java.util.List<ImportedSource> sources
!{int shown = Math.min(sources.size(), 100);}
<details class="card">
  <summary>${Display.count(sources.size(), "source")}</summary>
  <table>
    <tr><th>Source</th><th>Format</th><th class="number">Records</th><th></th></tr>
    @for(ImportedSource source : sources.subList(0, shown))
      <tr>
        <td>${source.name()}</td>
        <td>${source.format()}</td>
        <td class="number">${Display.number(source.records())}</td>
        <td class="number">
          <button class="small" name="source" value="${source.name()}" hx-post="/remove" hx-confirm="Remove the records of ${source.name()}?">Remove</button>
        </td>
      </tr>
    @endfor
  </table>
  @if(shown < sources.size())
    <p class="faint">The first ${shown} are shown. <a href="/api/status">The full list</a> is JSON.</p>
  @endif
</details>
