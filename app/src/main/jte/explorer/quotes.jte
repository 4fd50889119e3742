@import org.ibid.api.topic.AuthorProfile.Quote
@import org.ibid.app.web.*
@param java.util.List<Quote> quotes
@for(Quote quote : quotes)
  <blockquote>
    ${quote.sentence()}
    <footer>
      <a href="${Links.work(quote.citing().id())}">${quote.citing().shortName()}</a>, citing
      <a href="${Links.work(quote.cited().id())}">${quote.cited().shortName()}</a>
    </footer>
  </blockquote>
@endfor
