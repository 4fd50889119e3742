@import org.ibid.api.topic.*
@import org.ibid.app.Json
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param TopicDetails details
!{Topic topic = details.topic();}
@template.explorer.layout(title = topic.label(), section = "Topics", content = @`
  <div class="stack">
    <div class="row apart">
      <div>
        <h1>${topic.label()}</h1>
        <p class="faint">Topic ${topic.id()} · ${Display.percent(topic.share())} of the text · coherence ${Display.decimal(topic.coherence())}</p>
      </div>
      <form class="row" method="post" action="${Links.topic(topic.id())}">
        <input name="name" placeholder="Your name for this topic" aria-label="Your name for this topic">
        <button>Rename</button>
      </form>
    </div>
    @template.explorer.notices(notices = details.warnings())
    <div class="columns">
      @if(!details.authors().isEmpty())
        <section class="card">
          <h2>Who writes, and who is cited</h2>
          <div data-chart="standings" data-values="${Json.write(details.authors())}" role="group" aria-label="Interest against influence"></div>
        </section>
      @endif
      <div class="stack">
        <section class="card">
          <h2>Words</h2>
          <p class="row">
            @for(Topic.Word word : topic.words())
              <span class="chip">${word.word()} <span class="faint">${Display.percent(word.probability())}</span></span>
            @endfor
          </p>
          <p class="faint">Most distinctive: ${String.join(", ", topic.distinctiveWords())}</p>
        </section>
        @if(topic.years().size() > 1)
          <section class="card">
            <h2>Trend</h2>
            <div data-chart="trend" data-values="${Json.write(topic.years())}" role="img" aria-label="The topic's share by year"></div>
          </section>
        @endif
      </div>
    </div>
    <div class="columns">
      @if(!topic.interested().isEmpty())
        <section class="card">
          <h2>Interested authors</h2>
          <table>
            <tr><th>Author</th><th class="number">Of the topic</th><th class="number">Of their writing</th></tr>
            @for(Topic.Interested person : topic.interested())
              <tr>
                <td><a href="${Links.author(person.id())}">${person.name()}</a></td>
                <td class="number">${Display.percent(person.score())}</td>
                <td class="number">${Display.percent(person.theta())}</td>
              </tr>
            @endfor
          </table>
        </section>
      @endif
      @if(!topic.influential().isEmpty())
        <section class="card">
          <h2>Influential authors</h2>
          <table>
            <tr><th>Author</th><th class="number">Of its citations</th><th class="number">Self-cited</th></tr>
            @for(Topic.Influential person : topic.influential())
              <tr>
                <td><a href="${Links.author(person.id())}">${person.name()}</a></td>
                <td class="number">${Display.percent(person.score())}</td>
                <td class="number">${Display.percent(person.selfCitation())}</td>
              </tr>
            @endfor
          </table>
        </section>
      @endif
    </div>
    <div class="columns">
      <section class="card"><h2>Papers</h2>@template.explorer.rankedWorks(works = details.papers())</section>
      <section class="card">
        <h2>Most cited works</h2>
        @template.explorer.rankedWorks(works = details.citedWorks(), otherwise = "This model has no citations.")
      </section>
    </div>
  </div>
`)
