@template.explorer.layout(title = "Draft", section = "Draft", content = @`
  <div class="stack">
    <form id="draft" class="card stack" method="post" enctype="multipart/form-data" hx-post="/draft/suggest" hx-encoding="multipart/form-data"
          hx-trigger="none">
      <div>
        <h1>Draft</h1>
        <p class="faint">Find what a manuscript should cite, and who could review it. It is read in memory, and never stored or sent anywhere.</p>
      </div>
      <div class="columns">
        <label class="field"><span>Paste the text, with its title on the first line</span><textarea name="text" rows="8"></textarea></label>
        <div class="stack">
          <label class="field drop">
            <span>Or drop its files: text, Markdown, LaTeX with .bib or .bbl, PDF, TEI, JATS</span>
            <input type="file" name="file" multiple>
          </label>
          <div class="row">
            <label class="field grow"><span>Its authors</span><input name="authors" placeholder="Separate names with ;"></label>
            <label class="field grow"><span>Reviewers to flag</span><input name="block" placeholder="Separate names with ;"></label>
          </div>
        </div>
      </div>
      <div class="row">
        <input type="hidden" name="sentences" value="3">
        <button class="primary" hx-post="/draft/suggest" hx-encoding="multipart/form-data" hx-target="#answer" hx-indicator="#draft" hx-sync="#draft:replace">Suggest citations</button>
        <button hx-post="/draft/reviewers" hx-encoding="multipart/form-data" hx-target="#answer" hx-indicator="#draft" hx-sync="#draft:replace">Find reviewers</button>
        <button type="reset">Clear</button>
        <span class="busy" role="status">Reading the draft…</span>
      </div>
    </form>
    <div id="answer" class="stack" aria-live="polite"></div>
  </div>
`)
