@import java.util.List
@import org.ibid.api.*
@import org.ibid.api.catalog.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param WorkDetails details
@param String all
!{WorkSummary work = details.work();}
@template.explorer.layout(title = Display.title(work), content = @`
  <div class="stack">
    <section class="card">
      <h1>${Display.title(work)}</h1>
      <p class="row">@for(PersonSummary person : details.people())<a href="${Links.author(person.id())}">${person.name()}</a>@endfor</p>
      <p class="faint">
        @if(!work.venue().isEmpty())${work.venue()} · @endif
        @if(work.year() != null)${work.year()} · @endif
        ${work.id()}${details.paper() ? "" : " · known only from reference lists"}
        @if(!work.doi().isEmpty()) · <a href="${work.doiUrl()}" rel="noreferrer">doi:${work.doi()}</a>@endif
      </p>
      @if(!details.abstractText().isEmpty())<p class="abstract">${details.abstractText()}</p>@endif
      <a class="button primary" href="${Links.related(List.of(work.id()))}">Find related works</a>
    </section>
    @template.explorer.notices(notices = details.warnings())
    <div class="columns">
      @if(!details.passages().isEmpty())
        <section class="card">
          <h2>How it is cited</h2>
          <p class="faint">The words that go with each citation are highlighted.</p>
          @for(Passage passage : details.passages())
            <blockquote>
              @for(Fragment part : Fragment.of(passage))<span class="${part.inWindow() ? "window" : ""} ${part.isMarker() ? "marker" : ""}">${part.text()}</span>@endfor
              <footer><a href="${Links.work(passage.citing().id())}">${passage.citing().shortName()}</a></footer>
            </blockquote>
          @endfor
        </section>
      @endif
      <section class="card">
        <h2>Cited by ${Display.count(work.citations(), "paper")}</h2>
        @template.explorer.works(works = details.citers(), otherwise = "No paper in the workspace cites it.")
        @if(details.citers().size() < work.citations())<a href="${all}">Show all</a>@endif
      </section>
      @if(details.paper())
        <section class="card">
          <h2>${Display.count(details.referenceCount(), "reference")}</h2>
          @template.explorer.works(works = details.references(), otherwise = "Its source gave no references.")
          @if(details.references().size() < details.referenceCount())<a href="${all}">Show all</a>@endif
        </section>
      @endif
    </div>
  </div>
`)
