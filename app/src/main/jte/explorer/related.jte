@import java.util.List
@import org.ibid.api.*
@import org.ibid.api.export.ListFormat
@import org.ibid.api.related.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param Params request
@param List<WorkSummary> seeds
@param List<WorkSummary> rejected
@param List<RelatedWorks> lists
@param String map
@param List<org.ibid.api.topic.Topic> topics
@param List<Basket> baskets
@param List<String> notices
@template.explorer.layout(title = seeds.isEmpty() ? "Related" : "Related to " + seeds.getFirst().shortName(), section = "Related", content = @`
  <div class="stack">
    @template.explorer.basket(seeds = seeds, rejected = rejected, baskets = baskets)
    @template.explorer.relatedControls(request = request, topics = topics)
    <div id="answer" class="stack">
      @template.explorer.notices(notices = notices)
      @if(lists.isEmpty())
        <section class="card empty">
          <h2>Start with a paper that you like</h2>
          <p class="faint">Add it above by title or author, or add a whole library. Ibid lists what to read next, and says why.</p>
        </section>
      @endif
      <div class="columns">
        @for(RelatedWorks list : lists)
          <section class="card" aria-label="Results by ${list.method().label()}">
            <div class="row apart heading">
              <h2>${lists.size() == 1 ? "What to read next" : "By " + list.method().label()}</h2>
              <p class="faint">Export
                @for(ListFormat format : ListFormat.values())
                  <a class="button small" href="${request.with("method", list.method().label()).with("format", format).at("/export/related")}">${Display.name(format)}</a>
                @endfor
              </p>
            </div>
            @if(list.results().isEmpty())
              <p class="empty faint">Nothing is related in this way. Try the blend, or loosen the topic and the year.</p>
            @endif
            <ol class="list">
              @for(int i = 0; i < list.results().size(); i++)
                !{RankedWork result = list.results().get(i); String key = lists.indexOf(list) + "-" + i;}
                <li data-work="${result.work().id()}">
                  <span class="rank">${i + 1}</span>
                  @template.explorer.workLine(work = result.work(), reason = result.reason())
                  <div class="verdicts">
                    <button id="accept-${key}" class="small" type="submit" form="query" name="accept" value="${result.work().id()}" title="Add to the seeds">Accept</button>
                    <button id="reject-${key}" class="small" type="submit" form="query" name="reject" value="${result.work().id()}" title="Steer away from this">Reject</button>
                  </div>
                </li>
              @endfor
            </ol>
          </section>
        @endfor
        @if(!map.isEmpty())
          <figure class="card map">
            <div data-chart="map" data-values="${map}" role="group" aria-label="Map of the seeds and results"></div>
            <figcaption class="faint">Seeds are ringed. Larger works are cited more, and near ones share citers or references.</figcaption>
          </figure>
        @endif
      </div>
    </div>
  </div>
`)
