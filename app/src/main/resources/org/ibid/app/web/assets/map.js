import { placeLabels } from "./labels.js";

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} url
 * @property {string} label
 * @property {string} title
 * @property {number | null} year
 * @property {number} citations
 * @property {string | null} topic
 * @property {boolean} seed
 *
 * @typedef {Work & d3.SimulationNodeDatum & {x: number, y: number}} Node
 * @typedef {{source: string, target: string, cites: boolean, similarity: number}} Link
 * @typedef {{source: Node, target: Node, cites: boolean, similarity: number}} Edge
 */

const MARGIN = 36;
const NO_COLOUR = "#9aa3ad";

/**
 * Where each work was last drawn, so that the map holds still while the dial moves.
 *
 * @type {Map<string, {x: number, y: number}>}
 */
const lastPlaces = new Map();

/**
 * @param {HTMLElement} figure
 * @param {{works: Work[], links: Link[], byYear: boolean}} map
 */
export function drawMap(figure, { works, links, byYear }) {
  const width = figure.clientWidth;
  const height = Math.max(340, Math.min(width * 0.8, window.innerHeight - 200));
  const radius = d3.scaleSqrt([0, d3.max(works, (work) => work.citations) || 1], [4, width / 28]);
  const { nodes, edges } = layOut(works, links, (work) => radius(work.citations), width, height);
  const { colour, legend } = byYear ? yearColours(works) : topicColours(works);

  const svg = d3.select(figure).append("svg").attr("class", "chart").attr("viewBox", [0, 0, width, height]);
  const lines = svg
    .selectAll("line")
    .data(edges)
    .join("line")
    .attr("class", "link")
    .attr("x1", (edge) => edge.source.x)
    .attr("y1", (edge) => edge.source.y)
    .attr("x2", (edge) => edge.target.x)
    .attr("y2", (edge) => edge.target.y);
  const marks = svg
    .selectAll("a")
    .data(nodes)
    .join("a")
    .attr("href", (node) => node.url)
    .classed("seed", (node) => node.seed);
  marks.append("title").text((node) => `${node.title}\n${node.label}, cited ${node.citations} times`);
  marks
    .append("circle")
    .attr("cx", (node) => node.x)
    .attr("cy", (node) => node.y)
    .attr("r", (node) => radius(node.citations))
    .attr("fill", colour);
  placeLabels(
    svg,
    nodes.map((node) => ({ x: node.x, y: node.y, radius: radius(node.citations), text: node.label })),
    [0, width],
  );

  const keys = d3.select(figure).append("div").attr("class", "legend").selectAll("span").data(legend).join("span");
  keys.append("i").style("background", (key) => key.colour);
  keys.append("span").text((key) => key.name);

  const rows = /** @type {d3.Selection<HTMLElement, unknown, HTMLElement, unknown>} */ (d3.selectAll("[data-work]"));
  /** @param {string | undefined} id */
  const light = (id) => {
    marks.classed("lit", (node) => node.id === id);
    rows.classed("lit", (_, i, all) => all[i].dataset.work === id);
    lines.attr("stroke-opacity", (edge) =>
      edge.source.id === id || edge.target.id === id ? 0.9 : 0.07 + 0.5 * edge.similarity,
    );
  };
  marks.on("pointerenter focus", (_, node) => light(node.id)).on("pointerleave blur", () => light(undefined));
  rows
    .on("pointerenter focusin", function () {
      light(this.dataset.work);
    })
    .on("pointerleave focusout", () => light(undefined));
  light(undefined);
}

/**
 * Pulls similar works together, then stretches the result over the picture and parts the circles.
 *
 * @param {Work[]} works
 * @param {Link[]} links
 * @param {(work: Work) => number} radius
 * @param {number} width
 * @param {number} height
 */
function layOut(works, links, radius, width, height) {
  const nodes = /** @type {Node[]} */ (works.map((work) => ({ ...work, ...lastPlaces.get(work.id) })));
  const byId = d3.index(nodes, (node) => node.id);
  const edges = /** @type {Edge[]} */ (
    links.map((link) => ({ ...link, source: byId.get(link.source), target: byId.get(link.target) }))
  );
  d3.forceSimulation(nodes)
    .stop()
    .alpha(nodes.filter((node) => lastPlaces.has(node.id)).length > nodes.length / 2 ? 0.3 : 1)
    .force(
      "link",
      d3
        .forceLink(edges)
        .distance(40)
        .strength((edge) => 0.03 + edge.similarity),
    )
    .force("apart", d3.forceManyBody().strength(-220))
    .force("x", d3.forceX().strength(0.2))
    .force("y", d3.forceY().strength(0.2))
    .tick(200);

  const spanX = /** @type {[number, number]} */ (d3.extent(nodes, (node) => node.x));
  const spanY = /** @type {[number, number]} */ (d3.extent(nodes, (node) => node.y));
  const toX = d3.scaleLinear(spanX, [MARGIN, width - MARGIN]);
  const toY = d3.scaleLinear(spanY, [MARGIN, height - MARGIN]);
  for (const node of nodes) {
    lastPlaces.set(node.id, { x: node.x, y: node.y });
    Object.assign(node, { x: toX(node.x), y: toY(node.y) });
  }
  d3.forceSimulation(nodes)
    .stop()
    .force(
      "collide",
      d3.forceCollide((/** @type {Node} */ node) => radius(node) + width / 50),
    )
    .tick(40);
  for (const node of nodes) {
    node.x = Math.max(radius(node), Math.min(width - radius(node), node.x));
    node.y = Math.max(radius(node), Math.min(height - radius(node), node.y));
  }
  return { nodes, edges };
}

/** @param {Work[]} works */
function topicColours(works) {
  const commonest = d3
    .groupSort(
      works.filter((work) => work.topic !== null),
      (group) => -group.length,
      (work) => String(work.topic),
    )
    .slice(0, 8);
  const scale = d3.scaleOrdinal(commonest, d3.schemeTableau10).unknown(NO_COLOUR);
  return {
    colour: (/** @type {Work} */ work) => scale(String(work.topic)),
    legend: commonest.map((name) => ({ name, colour: scale(name) })),
  };
}

/** @param {Work[]} works */
function yearColours(works) {
  const [first = 0, last = 0] = d3.extent(works, (work) => work.year);
  const scale = d3.scaleSequential([first, last], d3.interpolateViridis);
  const years = first ? [...new Set([first, Math.round((first + last) / 2), last])] : [];
  return {
    colour: (/** @type {Work} */ work) => (work.year === null ? NO_COLOUR : scale(work.year)),
    legend: years.map((year) => ({ name: String(year), colour: scale(year) })),
  };
}
