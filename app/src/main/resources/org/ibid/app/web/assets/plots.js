import { placeLabels } from "./labels.js";

const LEFT = 52;
const BOTTOM = 40;
const EDGE = 18;
const PERCENT = d3.format(".2~p");

/**
 * Plots interest against influence. The scales are square roots, because a few people hold most of each.
 *
 * @param {HTMLElement} figure
 * @param {{id: string, name: string, interest: number, influence: number}[]} people
 */
export function drawStandings(figure, people) {
  const x = d3.scaleSqrt([0, d3.max(people, (person) => person.interest) || 1], [0, 1]).nice();
  const y = d3.scaleSqrt([0, d3.max(people, (person) => person.influence) || 1], [0, 1]).nice();
  const svg = frame(figure, 420, x, y, d3.axisBottom(x).ticks(5).tickFormat(PERCENT), [
    "Interest: share of the topic written",
    "Influence: share of its citations",
  ]);
  const points = svg
    .selectAll("a")
    .data(people)
    .join("a")
    .attr("href", (person) => `/author?${new URLSearchParams({ id: person.id })}`);
  points
    .append("title")
    .text((person) => `${person.name}: interest ${PERCENT(person.interest)}, influence ${PERCENT(person.influence)}`);
  points
    .append("circle")
    .attr("class", "point")
    .attr("r", 5)
    .attr("cx", (person) => x(person.interest))
    .attr("cy", (person) => y(person.influence));
  const marks = people.map((person) => ({
    x: x(person.interest),
    y: y(person.influence),
    radius: 5,
    text: person.name,
  }));
  const outermost = d3.sort(marks, (mark) => -Math.hypot(mark.x - x(0), (mark.y - y(0)) * 1.5));
  placeLabels(svg, outermost.slice(0, figure.clientWidth / 24), [LEFT, figure.clientWidth]);
}

/**
 * @param {HTMLElement} figure
 * @param {{year: number, share: number}[]} years
 */
export function drawTrend(figure, years) {
  const x = d3.scaleLinear([years[0].year, years[years.length - 1].year], [0, 1]);
  const y = d3.scaleLinear([0, d3.max(years, (year) => year.share) || 1], [0, 1]).nice();
  const wholeYears = x.ticks(6).filter(Number.isInteger);
  frame(figure, 190, x, y, d3.axisBottom(x).tickValues(wholeYears).tickFormat(String), ["Year", "Share of papers"])
    .append("path")
    .attr("class", "trend")
    .attr("d", d3.line()(years.map((year) => [x(year.year), y(year.share)])));
}

/**
 * Fits the scales to a new picture, and draws its axes.
 *
 * @param {HTMLElement} figure
 * @param {number} height
 * @param {d3.ScaleContinuousNumeric<number, number>} x
 * @param {d3.ScaleContinuousNumeric<number, number>} y
 * @param {d3.Axis<d3.NumberValue>} xAxis
 * @param {[string, string]} titles
 */
function frame(figure, height, x, y, xAxis, titles) {
  const width = figure.clientWidth;
  x.range([LEFT + 8, width - EDGE]);
  y.range([height - BOTTOM - 8, EDGE]);
  const svg = d3.select(figure).append("svg").attr("class", "chart").attr("viewBox", [0, 0, width, height]);
  const axes = svg.append("g").attr("class", "axis").attr("text-anchor", "middle");
  axes
    .append("g")
    .attr("transform", `translate(0,${height - BOTTOM})`)
    .call(xAxis);
  axes.append("g").attr("transform", `translate(${LEFT},0)`).call(d3.axisLeft(y).ticks(4).tickFormat(PERCENT));
  axes
    .append("text")
    .attr("x", (LEFT + width) / 2)
    .attr("y", height - 4)
    .text(titles[0]);
  axes
    .append("text")
    .attr("transform", `translate(10,${(height - BOTTOM) / 2}) rotate(-90)`)
    .text(titles[1]);
  return svg;
}
