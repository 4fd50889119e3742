@import org.ibid.api.draft.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param Reviewers.Reviewer reviewer
<article class="passage">
  <div>
    <h3><a href="${Links.author(reviewer.person().id())}">${reviewer.person().name()}</a></h3>
    <p class="faint">
      Cited by ${Display.count(reviewer.influence(), "paper")} · last active ${reviewer.lastActive() == null ? "unknown" : reviewer.lastActive().toString()}
      @for(String institution : reviewer.institutions().stream().limit(2).toList()) · ${institution}@endfor
    </p>
    <p class="reason">${reviewer.reason()}</p>
    <p class="row">
      @if(reviewer.conflicts().isEmpty())<span class="chip">No conflict found</span>@endif
      @for(Conflict conflict : reviewer.conflicts())
        <span class="chip ${conflict.status() == Conflict.Status.FOUND ? "found" : "unknown"}">${conflict.describe()}</span>
      @endfor
    </p>
  </div>
  @template.explorer.works(works = reviewer.papers())
</article>
