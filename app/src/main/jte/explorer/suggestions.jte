@import org.ibid.api.draft.Suggestions
@import org.ibid.api.export.ListFormat
@import org.ibid.app.Display
@import org.ibid.app.web.*
@param Suggestions suggestions
@template.explorer.draftSummary(draft = suggestions.draft(), warnings = suggestions.warnings())
@if(!suggestions.sentences().isEmpty())
  <details class="card" open="${suggestions.sentences().size() <= 10}">
    <summary><span class="title">Sentence by sentence (${suggestions.sentences().size()})</span></summary>
    @for(Suggestions.Sentence sentence : suggestions.sentences())
      <div class="passage">
        <p>${sentence.text()}</p>
        <ol class="list">
          @for(Suggestions.Citation citation : sentence.works())
            <li>
              <div>
                @template.explorer.workLine(work = citation.ranked().work(), reason = citation.example() == null ? citation.ranked().reason() : "")
                @if(citation.example() != null)
                  <blockquote class="faint">
                    ${citation.example().text()}
                    <footer><a href="${Links.work(citation.example().paper().id())}">${citation.example().paper().shortName()}</a></footer>
                  </blockquote>
                @endif
              </div>
            </li>
          @endfor
        </ol>
      </div>
    @endfor
  </details>
@endif
<div class="columns">
  <section class="card" aria-label="Missing works">
    <div class="row apart heading">
      <h2>Missing works</h2>
      <p class="faint">Export
        @for(ListFormat format : ListFormat.values())
          <button class="small" form="draft" formaction="/export/suggestions" name="format" value="${format}">${Display.name(format)}</button>
        @endfor
      </p>
    </div>
    @template.explorer.rankedWorks(works = suggestions.works(), otherwise = "Nothing in the workspace is near this draft.")
  </section>
  <section class="card">
    <h2>Missing authors</h2>
    @if(suggestions.authors().isEmpty())<p class="faint">None.</p>@endif
    <ol class="list">
      @for(Suggestions.Author author : suggestions.authors())
        <li><div><a class="title" href="${Links.author(author.person().id())}">${author.person().name()}</a><p class="reason">${author.reason()}</p></div></li>
      @endfor
    </ol>
  </section>
</div>
