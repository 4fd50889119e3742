@import org.ibid.api.draft.*
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param Reviewers found
@template.explorer.draftSummary(draft = found.draft(), warnings = found.warnings())
<section class="card" aria-label="Reviewers">
  <div class="row apart heading">
    <h2>Reviewers</h2>
    <p class="faint">Export <button class="small" form="draft" formaction="/export/reviewers">CSV</button></p>
  </div>
  @if(found.reviewers().isEmpty())<p class="empty faint">Nobody in the workspace has written on this subject.</p>@endif
  @for(Reviewers.Reviewer reviewer : found.reviewers())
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
  @endfor
</section>
