@import gg.jte.Content
@import java.util.List
@param String title
@param String section = ""
@param String query = ""
@param Content content
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <%-- No history cache, so that the browser stores no draft. Errors are swapped in like any answer. --%>
  <meta name="htmx-config" content='{"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,"attributesToSettle":[],"historyCacheSize":0,"refreshOnHistoryMiss":true,"disableInheritance":true,"responseHandling":[{"code":"[23]..","swap":true},{"code":"[45]..","swap":true,"error":true,"ignoreTitle":true}]}'>
  <title>${title} · Ibid</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/explorer.css">
  <script defer src="/assets/htmx.min.js"></script>
  <script defer src="/assets/d3.min.js"></script>
  <script type="module" src="/assets/explorer.js"></script>
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header class="masthead">
  <a class="brand" href="/">Ibid</a>
  <nav aria-label="Sections">
    @for(String name : List.of("Start", "Related", "Topics", "Draft"))
      <a href="/${name.equals("Start") ? "" : name.toLowerCase(java.util.Locale.ROOT)}" aria-current="${name.equals(section) ? "page" : null}">${name}</a>
    @endfor
  </nav>
  <form class="typeahead" action="/search" role="search">
    <input type="search" name="q" value="${query}" placeholder="Search works and people" aria-label="Search works and people"
           autocomplete="off" hx-get="/complete" hx-trigger="input changed delay:120ms" hx-target="next .completions" hx-sync="this:replace">
    <div class="completions"></div>
  </form>
</header>
<main id="main">
  <div id="alert" role="alert"></div>
  ${content}
</main>
</body>
</html>
