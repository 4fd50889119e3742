@import java.util.List
@import org.ibid.api.related.*
@import org.ibid.api.topic.Topic
@param org.ibid.app.web.Params request
@param List<Topic> topics
<form id="query" class="card row ends" action="/related" hx-get="/related" hx-trigger="submit, input delay:80ms" hx-sync="this:replace"
      hx-target="#answer" hx-select="#answer" hx-select-oob="#basket" hx-swap="outerHTML">
  <label class="field dial">
    <span><span>Related</span><span>Important</span></span>
    <input type="range" name="importance" min="0" max="1" step="0.05" aria-label="From related to important"
           value="${request.text("importance").isEmpty() ? String.valueOf(RelatedQuery.USUAL_IMPORTANCE) : request.text("importance")}">
  </label>
  @for(String field : List.of("method", "versus"))
    <label class="field"><span>${field.equals("method") ? "Method" : "Compare with"}</span>
      <select name="${field}">
        @if(field.equals("versus"))<option value="">nothing</option>@endif
        @for(Method method : Method.values())
          <option selected="${method.label().equalsIgnoreCase(request.text(field))}">${method.label()}</option>
        @endfor
      </select>
    </label>
  @endfor
  @if(!topics.isEmpty())
    <label class="field"><span>Topic</span>
      <select name="topic">
        <option value="">any</option>
        @for(Topic topic : topics)
          <option value="${topic.id()}" selected="${request.text("topic").equals(String.valueOf(topic.id()))}">${topic.id()} ${topic.label()}</option>
        @endfor
      </select>
    </label>
    <label class="field"><span>Colour</span>
      <select name="colour">
        <option value="">by topic</option>
        <option value="year" selected="${request.text("colour").equals("year")}">by year</option>
      </select>
    </label>
  @endif
  <label class="field"><span>Since</span><input type="number" name="since" value="${request.text("since")}" placeholder="year"></label>
  <label class="field"><span>Works</span><input type="number" name="top" min="0" value="${request.text("top")}"></label>
</form>
