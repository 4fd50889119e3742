@import org.ibid.api.WorkSummary
@import org.ibid.api.topic.Topic
@import org.ibid.app.Display
@import org.ibid.app.report.Report
@param Report report
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <title>Literature report</title>
  @template.report.style()
</head>
<body>
<header>
  <h1>Literature report</h1>
  <dl class="figures">
    <div><dt>papers</dt><dd>${Display.number(report.holdings().papers())}</dd></div>
    <div><dt>works, with those cited</dt><dd>${Display.number(report.holdings().works())}</dd></div>
    <div><dt>authors</dt><dd>${Display.number(report.holdings().authors())}</dd></div>
    <div><dt>citations</dt><dd>${Display.number(report.holdings().citations())}</dd></div>
  </dl>
  <p class="note">Every count and ranking here comes from these papers alone, not from the literature at large.</p>
  @for(String warning : report.warnings())
    <p class="warning">${warning}</p>
  @endfor
</header>
<main>
  @if(!report.map().dots().isEmpty())
    @template.report.map(report.map())
  @endif
  <section>
    <h2>Most cited works</h2>
    @if(report.mostCited().isEmpty())
      <p class="note">The papers came without their references.</p>
    @else
      <table>
        <thead><tr><th class="number">Cited by</th><th>Work</th><th class="number">Year</th></tr></thead>
        <tbody>
        @for(WorkSummary work : report.mostCited())
          <tr>
            <td class="number">${Display.number(work.citations())}</td>
            <td>${Display.title(work)} <span class="note">${work.byline()}</span></td>
            <td class="number">${work.year()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    @endif
  </section>
  <section>
    <h2>Topics</h2>
    @if(report.topics().isEmpty())
      <p class="note">No topic model had been trained. After <code>ibid train</code>, the report shows each topic with its authors.</p>
    @else
      <p class="note">Each topic has its share of all words, its trend over the years and its most probable words.</p>
      <div class="cards">
        @for(Topic topic : report.topics())
          @template.report.topic(topic)
        @endfor
      </div>
    @endif
  </section>
</main>
<footer class="note">Made with Ibid.</footer>
</body>
</html>
