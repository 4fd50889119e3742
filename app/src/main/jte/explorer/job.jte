@import org.ibid.api.source.Notice
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param Job.State job
@if(job.running())
  <section id="job" class="card" hx-get="/job" hx-trigger="load delay:400ms" hx-swap="outerHTML" aria-label="Progress">
    <h2>${job.stage()}…</h2>
    @if(job.total() > 0)
      <progress value="${job.steps()}" max="${job.total()}"></progress>
    @else
      <progress></progress>
    @endif
    <p class="faint">${job.remark()} You can go on exploring meanwhile.</p>
  </section>
@else
  <section id="job" class="card stack" aria-label="Report">
    <h2>${job.failure().isEmpty() ? "Done" : "That did not work"}</h2>
    @if(!job.failure().isEmpty())<p class="error">${job.failure()}</p>@endif
    @if(job.report() != null)
      <p>
        Read ${Display.count(job.report().recordsRead(), "record")} from ${Display.count(job.report().filesRead(), "file")}.
        @if(job.report().filesUnchanged() > 0)Had ${Display.count(job.report().filesUnchanged(), "file")} already.@endif
        @if(job.report().filesSkipped() > 0)Skipped ${Display.count(job.report().filesSkipped(), "file")}.@endif
      </p>
      @for(Notice notice : job.report().advice())<p class="notice">${notice.place()}: ${notice.message()}</p>@endfor
      @if(job.report().problemCount() > 0)
        <details open="${job.report().problemCount() <= 10}">
          <summary>${Display.count(job.report().problemCount(), "problem")}</summary>
          <ul>@for(Notice notice : job.report().problems())<li><b>${notice.place()}</b>: ${notice.message()}</li>@endfor</ul>
        </details>
      @endif
    @endif
    @template.explorer.notices(notices = job.notices())
  </section>
@endif
