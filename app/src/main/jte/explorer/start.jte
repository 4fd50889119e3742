@import org.ibid.api.catalog.Status
@import org.ibid.app.web.*
@param Status status
@param Job.State job = null
@template.explorer.layout(title = "Start", section = "Start", content = @`
  <div class="stack narrow">
    @if(job != null)
      @template.explorer.job(job = job)
    @else
      <div id="job" hidden></div>
    @endif
    @if(status.holdings().papers() == 0)
      <section class="card empty">
        <h1>Give Ibid some papers</h1>
        <p class="faint">It tells you what to read next, who matters in each topic, what a draft should cite and who could review it.</p>
        <button class="primary" hx-post="/sample">Try the fictional sample</button>
      </section>
    @else
      @template.explorer.holdings(status = status)
    @endif
    <div class="columns">
      <form class="card stack" hx-post="/import" hx-encoding="multipart/form-data">
        <h2>Add files</h2>
        <label class="field drop">
          <span>Drop Web of Science, Scopus, PubMed or OpenAlex exports, BibTeX, RIS, CSV, TEI, JATS, or an archive of them</span>
          <input type="file" name="file" multiple required>
        </label>
        <details>
          <summary>PDFs</summary>
          <label class="field"><span>Your GROBID server, which turns them into text</span><input name="grobid" type="url" placeholder="http://localhost:8070"></label>
        </details>
        <div class="row"><button class="primary">Import</button><span class="busy" role="status">Uploading…</span></div>
      </form>
      <form class="card stack" hx-post="/fetch">
        <h2>Or paste DOIs</h2>
        <label class="field">
          <span>Ibid asks OpenAlex for these works, what they cite and what cites them</span>
          <textarea name="dois" rows="5" required placeholder="One on each line"></textarea>
        </label>
        <div class="row"><button>Fetch</button></div>
      </form>
    </div>
    @if(!status.sources().isEmpty())
      @template.explorer.sources(sources = status.sources())
    @endif
  </div>
`)
