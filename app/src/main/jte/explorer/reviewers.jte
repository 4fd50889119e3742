@import org.ibid.api.draft.*
@param Reviewers found
@template.explorer.draftSummary(draft = found.draft(), warnings = found.warnings())
<section class="card" aria-label="Reviewers">
  <div class="row apart heading">
    <h2>Reviewers</h2>
    <p class="faint">Export <button class="small" form="draft" formaction="/export/reviewers">CSV</button></p>
  </div>
  @if(found.reviewers().isEmpty())<p class="empty faint">Nobody in the workspace has written on this subject.</p>
  @elseif(found.proposed().isEmpty())<p class="empty faint">Everyone listed has a conflict.</p>@endif
  @for(Reviewers.Reviewer reviewer : found.proposed())
    @template.explorer.reviewer(reviewer = reviewer)
  @endfor
</section>
@if(!found.flagged().isEmpty())
  <section class="card" aria-label="Set aside for a conflict">
    <div class="heading"><h2>Set aside for a conflict</h2></div>
    @for(Reviewers.Reviewer reviewer : found.flagged())
      @template.explorer.reviewer(reviewer = reviewer)
    @endfor
  </section>
@endif
