@import org.ibid.api.PersonSummary
@import org.ibid.api.topic.AuthorProfile
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param AuthorProfile author
@template.explorer.layout(title = author.name(), content = @`
  <div class="stack">
    <section class="card">
      <h1>${author.name()}</h1>
      @if(!author.institutions().isEmpty())
        <details class="faint"><summary>Institutions on their papers</summary>${String.join(" · ", author.institutions())}</details>
      @endif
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
        <p class="faint">${author.interests().isEmpty() ? "No topic model has read a paper of theirs." : "With the share of each topic that they wrote. Open one for the evidence."}</p>
        !{double mostWritten = author.interests().stream().mapToDouble(AuthorProfile.Interest::score).max().orElse(1);}
        @for(AuthorProfile.Interest interest : author.interests())
          <details class="theme">
            <summary><span>${Display.percent(interest.score())} <meter value="${interest.score()}" max="${mostWritten}" aria-hidden="true"></meter></span>${interest.label()}</summary>
            <p class="faint">${Display.percent(interest.theta())} of their writing is on <a href="${Links.topic(interest.topic())}">topic ${interest.topic()}</a>.</p>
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
            <summary><span>${Display.percent(influence.score())} <meter value="${influence.score()}" max="${most}" aria-hidden="true"></meter></span>${influence.label()}</summary>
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
