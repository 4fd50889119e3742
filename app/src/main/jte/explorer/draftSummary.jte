@import org.ibid.app.Display
@import org.ibid.app.web.*
@param org.ibid.api.draft.DraftSummary draft
@param java.util.List<String> warnings
<section class="card">
  <h2>${draft.title().isEmpty() ? draft.name() : draft.title()}</h2>
  <p class="faint">${draft.authors().isEmpty() ? "No authors named" : String.join("; ", draft.authors())} · ${Display.count(draft.references(), "reference")}</p>
  @if(!draft.notFound().isEmpty())
    <details>
      <summary>${Display.count(draft.notFound().size(), "reference")} not in the workspace</summary>
      <ul>@for(String reference : draft.notFound())<li>${reference}</li>@endfor</ul>
    </details>
  @endif
</section>
@template.explorer.notices(notices = warnings)
