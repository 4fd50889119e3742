@template.explorer.layout(title = "Topics", section = "Topics", content = @`
  <section class="card narrow empty">
    <h1>No topics yet</h1>
    <p class="faint">A topic model finds the subjects of your papers, who writes about each, and who is cited for it.</p>
    <a class="button primary" href="/">Train one on the start page</a>
  </section>
`)
