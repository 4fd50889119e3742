@import org.ibid.api.PersonSummary
@import org.ibid.api.topic.AuthorProfile
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param AuthorProfile author
@template.explorer.layout(title = author.name(), content = @`
  <div class="stack">
    <section class="card">
      <h1>${author.name()}</h1>
      <p class="faint">${String.join(" · ", author.institutions().stream().limit(4).toList())}</p>
      <dl class="figures">
        <div><dt>Papers here</dt><dd>${Display.number(author.paperCount())}</dd></div>
        <div><dt>Works</dt><dd>${Display.number(author.workCount())}</dd></div>
        <div><dt>Citations</dt><dd>${Display.number(author.citations())}</dd></div>
        <div><dt>Self-cited</dt><dd>${Display.percent(author.selfCitation())}</dd></div>
      </dl>
      @template.explorer.ties(heading = "Influenced by", ties = author.influencedBy())
      @template.explorer.ties(heading = "Influences", ties = author.influenced())
      @if(!author.namesakes().isEmpty())
        <p class="row">
          <span class="faint">Others of this name</span>
          @for(PersonSummary other : author.namesakes())<a href="${Links.author(other.id())}">${other.name()}</a>@endfor
        </p>
      @endif
    </section>
    @template.explorer.notices(notices = author.warnings())
    <div class="columns">
      <section class="card">
        <h2>Writes about</h2>
        <p class="faint">${author.interests().isEmpty() ? "No topic model has read a paper of theirs." : "By share of their writing. Open a topic for the evidence."}</p>
        @for(AuthorProfile.Interest interest : author.interests())
          <details class="theme">
            <summary>${interest.label()} <span>${Display.percent(interest.theta())} <meter value="${interest.theta()}" aria-hidden="true"></meter></span></summary>
            <p class="faint">Wrote ${Display.percent(interest.score())} of <a href="${Links.topic(interest.topic())}">topic ${interest.topic()}</a>.</p>
            @template.explorer.ties(heading = "Influenced by", ties = interest.influencedBy())
            @template.explorer.rankedWorks(works = interest.papers())
          </details>
        @endfor
      </section>
      <section class="card">
        <h2>Is cited for</h2>
        <p class="faint">${author.influences().isEmpty() ? "No topic model has seen a citation of theirs." : "With their share of each topic's citations."}</p>
        !{double most = author.influences().stream().mapToDouble(AuthorProfile.Influence::score).max().orElse(1);}
        @for(AuthorProfile.Influence influence : author.influences())
          <details class="theme">
            <summary>${influence.label()} <span>${Display.percent(influence.score())} <meter value="${influence.score()}" max="${most}" aria-hidden="true"></meter></span></summary>
            <p class="faint">In <a href="${Links.topic(influence.topic())}">topic ${influence.topic()}</a>, ${Display.percent(influence.selfCitation())} of this is self-citation.</p>
            @template.explorer.ties(heading = "Influences", ties = influence.influenced())
            @template.explorer.rankedWorks(works = influence.works())
            @template.explorer.quotes(quotes = influence.quotes())
          </details>
        @endfor
      </section>
    </div>
    <div class="columns">
      <section class="card"><h2>Most cited works</h2>@template.explorer.works(works = author.works())</section>
      <section class="card">
        <h2>How they are cited</h2>
        @if(author.quotes().isEmpty())<p class="faint">No full text in the workspace cites them.</p>@endif
        @template.explorer.quotes(quotes = author.quotes())
      </section>
    </div>
  </div>
`)
