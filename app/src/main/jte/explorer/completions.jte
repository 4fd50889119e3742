@import org.ibid.api.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param org.ibid.api.catalog.Completions found
@param boolean seeds
@if(!seeds)
  @for(PersonSummary person : found.people().stream().limit(3).toList())
    <a href="${Links.author(person.id())}">${person.name()} <span class="faint">person</span></a>
  @endfor
@endif
@for(WorkSummary work : found.works())
  @if(seeds)
    <button type="submit" form="query" name="accept" value="${work.id()}">${Display.title(work)} <span class="faint">${Display.details(work)}</span></button>
  @else
    <a href="${Links.work(work.id())}">${Display.title(work)} <span class="faint">${Display.details(work)}</span></a>
  @endif
@endfor
@if(found.works().isEmpty() && (seeds || found.people().isEmpty()))
  <p class="faint">No title or name has these words.</p>
@endif
