@import org.ibid.api.topic.Topic
@import org.ibid.app.Display
@param Topic topic
<article>
  <h3><span class="note">${topic.id()}</span> ${topic.label()}</h3>
  <p class="trend note">
    <strong>${Display.percent(topic.share())}</strong>
    @if(topic.years().size() > 1)
      ${topic.years().getFirst().year()}
      <svg viewBox="0 -1 100 32" role="img" aria-label="Share by year"><polyline points="${Display.sparkline(topic.years())}"></polyline></svg>
      ${topic.years().getLast().year()}
    @endif
  </p>
  <p>${String.join(", ", topic.words().stream().map(Topic.Word::word).toList())}</p>
  <dl>
    @if(!topic.interested().isEmpty())
      <dt>Who writes about it</dt>
      <dd>${String.join(", ", topic.interested().stream().limit(5).map(Topic.Interested::name).toList())}</dd>
    @endif
    @if(!topic.influential().isEmpty())
      <dt>Who is cited for it</dt>
      <dd>${String.join(", ", topic.influential().stream().limit(5).map(Topic.Influential::name).toList())}</dd>
    @endif
  </dl>
</article>
