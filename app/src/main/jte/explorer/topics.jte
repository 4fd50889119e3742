@import java.util.stream.Collectors
@import org.ibid.api.topic.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param TopicOverview overview
@template.explorer.layout(title = "Topics", section = "Topics", content = @`
  <div class="stack">
    <div>
      <h1>${Display.count(overview.topics().size(), "topic")} in ${Display.count(overview.model().papers(), "paper")}</h1>
      <p class="faint">The largest come first. Each line shows a topic's share of the papers, year by year.</p>
    </div>
    @template.explorer.notices(notices = overview.warnings())
    <div class="tiles">
      @for(Topic topic : overview.topics())
        <article class="card">
          <div class="tile-head">
            <h2><a href="${Links.topic(topic.id())}">${topic.label()}</a></h2>
            @if(topic.years().size() > 1)
              <svg class="spark" viewBox="0 0 100 30" preserveAspectRatio="none" role="img"
                   aria-label="From ${Display.percent(topic.years().getFirst().share())} in ${topic.years().getFirst().year()} to ${Display.percent(topic.years().getLast().share())} in ${topic.years().getLast().year()}">
                <polyline class="trend" points="${Display.sparkline(topic.years())}"></polyline>
              </svg>
            @endif
          </div>
          <p class="faint">Topic ${topic.id()} · ${Display.percent(topic.share())} of the text</p>
          <p>${topic.words().stream().map(Topic.Word::word).collect(Collectors.joining(", "))}</p>
          @if(!topic.interested().isEmpty())
            <p class="faint"><b>Interested</b> ${topic.interested().stream().limit(3).map(Topic.Interested::name).collect(Collectors.joining(", "))}</p>
          @endif
          @if(!topic.influential().isEmpty())
            <p class="faint"><b>Influential</b> ${topic.influential().stream().limit(3).map(Topic.Influential::name).collect(Collectors.joining(", "))}</p>
          @endif
        </article>
      @endfor
    </div>
  </div>
`)
