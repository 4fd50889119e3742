@param String message
@template.explorer.layout(title = "That did not work", content = @`
  <section class="card narrow">
    <h1>That did not work</h1>
    <p class="error">${message}</p>
    <p>Search above, or go to the <a href="/">start page</a> to see what the workspace holds.</p>
  </section>
`)
