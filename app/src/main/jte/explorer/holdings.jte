@import org.ibid.api.catalog.Status
@import org.ibid.api.source.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param Status status
!{Holdings holdings = status.holdings();}
<section class="card stack">
  <div>
    <h1>Your workspace</h1>
    <dl class="figures">
      <div><dt>Papers</dt><dd>${Display.number(holdings.papers())}</dd></div>
      <div><dt>Works</dt><dd>${Display.number(holdings.works())}</dd></div>
      <div><dt>Authors</dt><dd>${Display.number(holdings.authors())}</dd></div>
      <div><dt>Citations</dt><dd>${Display.number(holdings.citations())}</dd></div>
      <div><dt>Mentions</dt><dd>${Display.number(holdings.mentions())}</dd></div>
    </dl>
  </div>
  @if(status.fictional())<p class="notice">The sample's papers and people are fictional.</p>@endif
  @template.explorer.notices(notices = holdings.warnings())
  @for(Feature feature : holdings.features())
    @if(!feature.available())<p class="notice">No ${feature.name()}: ${feature.remedy()}.</p>@endif
  @endfor
  <div class="row">
    <a class="button primary" href="/related">Find related papers</a>
    <a class="button" href="/topics">Browse the topics</a>
    <a class="button" href="/draft">Check a draft</a>
  </div>
  <form class="row ends apart" hx-post="/train">
    <p class="grow">Topic model: ${status.model().description()}</p>
    <label class="field"><span>Topics</span><input type="number" name="topics" min="1" placeholder="auto"></label>
    <button>Train</button>
  </form>
  <p class="faint">
    Export a <a href="/export/report">report for a colleague</a>, a <a href="/export/vosviewer">VOSviewer map</a>,
    <a href="/export/graphml">GraphML for Gephi</a> or <a href="/export/tables">tables</a>.
  </p>
</section>
