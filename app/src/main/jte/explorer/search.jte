@import java.util.List
@import org.ibid.api.*
@import org.ibid.app.web.*
@param Params request
@param int top
@param List<RankedWork> works
@param List<PersonSummary> people
@template.explorer.layout(title = "Search", query = request.text("q"), content = @`
  <form class="card narrow stack" action="/related">
    <div class="row apart">
      <h1>${request.text("q").isEmpty() ? "Search" : "Results for “" + request.text("q") + "”"}</h1>
      @if(!works.isEmpty())<button class="primary">Find works related to the ticked ones</button>@endif
    </div>
    @if(!people.isEmpty())
      <p class="row">
        <span class="faint">People</span>
        @for(PersonSummary person : people)<a class="chip" href="${Links.author(person.id())}">${person.name()}</a>@endfor
      </p>
    @endif
    @if(works.isEmpty())
      <p class="empty faint">No work matches. Search for words of a title or an abstract, an author or a DOI.</p>
    @endif
    <ol class="list">
      @for(RankedWork result : works)
        <li>
          <input type="checkbox" name="seed" value="${result.work().id()}" aria-label="Use ${result.work().shortName()} as a seed">
          @template.explorer.workLine(work = result.work())
          <a class="button small" href="${Links.related(List.of(result.work().id()))}">Related</a>
        </li>
      @endfor
    </ol>
    @if(top > 0 && works.size() == top)<a href="${request.with("top", 4L * top).at("/search")}">More results</a>@endif
  </form>
`)
