@import java.util.List
@import org.ibid.api.*
@import org.ibid.app.web.*
@param List<WorkSummary> seeds
@param List<WorkSummary> rejected
@param List<Basket> baskets
<section id="basket" class="card stack" aria-label="Basket">
  <%-- Enter presses the form's first button, which must not be one that drops a seed. --%>
  <button type="submit" form="query" hidden aria-hidden="true"></button>
  <div class="row">
    <h1>Related</h1>
    @for(String field : List.of("seed", "not"))
      @for(WorkSummary work : field.equals("seed") ? seeds : rejected)
        <span class="chip ${field.equals("seed") ? "seed" : "rejected"}">
          <input type="hidden" form="query" name="${field}" value="${work.id()}">
          <a href="${Links.work(work.id())}" title="${work.title()}">${work.shortName()}</a>
          <button type="submit" form="query" name="drop" value="${work.id()}" aria-label="Take ${work.shortName()} out of the basket">×</button>
        </span>
      @endfor
    @endfor
  </div>
  <div class="row">
    <div class="typeahead grow">
      <input id="add-seed" type="search" name="q" placeholder="Add a seed by title, author or DOI" aria-label="Add a seed" autocomplete="off"
             hx-get="/complete/seeds" hx-trigger="input changed delay:120ms" hx-target="next .completions" hx-sync="this:replace">
      <div class="completions"></div>
    </div>
    <label class="button">Add a library (.bib, .ris, .csv)
      <input id="library" class="unseen" type="file" name="file" multiple hx-post="/related" hx-encoding="multipart/form-data" hx-include="#query"
             hx-target="#answer" hx-select="#answer" hx-select-oob="#basket" hx-swap="outerHTML">
    </label>
    @if(!seeds.isEmpty())
      <form class="row" hx-post="/baskets" hx-include="#query" hx-target="#basket" hx-select="#basket" hx-swap="outerHTML">
        <input id="basket-name" name="name" required maxlength="${Basket.LONGEST_NAME}" size="14" placeholder="Basket's name" aria-label="Basket's name">
        <button id="save-basket">Save</button>
      </form>
    @endif
  </div>
  @if(!baskets.isEmpty())
    <div class="row">
      <span class="faint">Saved</span>
      @for(Basket basket : baskets)
        <span class="chip">
          <a href="${Links.basket(basket)}">${basket.name()}</a>
          <button name="name" value="${basket.name()}" aria-label="Delete the basket ${basket.name()}" hx-post="/baskets/delete" hx-include="#query"
                  hx-confirm="Delete the basket ${basket.name()}?" hx-target="#basket" hx-select="#basket" hx-swap="outerHTML">×</button>
        </span>
      @endfor
    </div>
  @endif
</section>
