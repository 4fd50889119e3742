@param String section
@template.explorer.layout(title = section, section = section, content = @`
  <section class="card narrow empty">
    <h1>No papers yet</h1>
    <p class="faint">Ibid answers from the papers that you give it.</p>
    <a class="button primary" href="/">Add some, or try the sample</a>
  </section>
`)
