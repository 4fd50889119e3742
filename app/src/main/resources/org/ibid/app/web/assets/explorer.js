import { drawMap } from "./map.js";
import { drawStandings, drawTrend } from "./plots.js";

/** @type {Record<string, (figure: HTMLElement, data: never) => void>} */
const CHARTS = { map: drawMap, standings: drawStandings, trend: drawTrend };

/** Draws each chart that has not been drawn at its present width. */
function drawCharts() {
  for (const figure of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-chart]"))) {
    const { chart = "", values = "", width } = figure.dataset;
    if (width !== String(figure.clientWidth)) {
      figure.dataset.width = String(figure.clientWidth);
      figure.replaceChildren();
      CHARTS[chart](figure, /** @type {never} */ (JSON.parse(values)));
    }
  }
}

/**
 * The arrow keys walk a type-ahead's list, Enter picks its first item where there is no search page, and Escape
 * closes it.
 *
 * @param {KeyboardEvent} event
 */
function walkCompletions(event) {
  const box = event.target instanceof Element && event.target.closest(".typeahead");
  if (!box) {
    return;
  }
  const stops = /** @type {HTMLElement[]} */ ([...box.querySelectorAll("input, a, button")]);
  const here = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    stops.at((here + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
  } else if (event.key === "Enter" && here === 0 && !(box instanceof HTMLFormElement)) {
    stops[1]?.click();
  } else if (event.key === "Escape") {
    stops[0].focus();
    box.querySelector(".completions")?.replaceChildren();
  }
}

/** @param {string} [message] */
function setAlert(message) {
  const alert = d3.select("#alert").text("");
  if (message) {
    alert.append("p").attr("class", "error").text(message);
  }
}

document.addEventListener("keydown", walkCompletions);
document.addEventListener("htmx:afterSwap", drawCharts);
document.addEventListener("htmx:sendError", () => setAlert("Ibid does not answer. Is it still running?"));
document.addEventListener("htmx:afterRequest", (event) => {
  // The polling of a job must not wipe a message that the user has yet to read.
  const { successful, elt } = /** @type {CustomEvent} */ (event).detail;
  if (successful && elt instanceof HTMLFormElement) {
    setAlert();
  }
});
window.addEventListener("resize", drawCharts);
drawCharts();
