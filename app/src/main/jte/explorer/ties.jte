@import org.ibid.api.topic.AuthorProfile.Tie
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param String heading
@param java.util.List<Tie> ties
@if(!ties.isEmpty())
  <p class="row">
    <span class="faint">${heading}</span>
    @for(Tie tie : ties)
      <a class="chip" href="${Links.author(tie.id())}">${tie.name()} <span class="faint">${Display.number(Math.max(1, Math.round(tie.citations())))}</span></a>
    @endfor
  </p>
@endif
