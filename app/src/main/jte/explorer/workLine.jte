@import org.ibid.app.Display
@import org.ibid.app.web.*
@param org.ibid.api.WorkSummary work
@param String reason = ""
<div>
  <a class="title" href="${Links.work(work.id())}">${Display.title(work)}</a>
  <p class="faint">${Display.details(work)}</p>
  @if(!reason.isEmpty())
    <p class="reason">${reason}</p>
  @endif
</div>
