/** @typedef {{x: number, y: number, radius: number, text: string}} Mark */

const LINE_HEIGHT = 13;
const GAP = 3;

/**
 * Writes each mark's label on the side where it covers the fewest marks, and never over an earlier label.
 *
 * @param {d3.Selection<SVGSVGElement, unknown, null, undefined>} svg
 * @param {Mark[]} marks the most important first
 * @param {[number, number]} span how far left and right a label may reach
 */
export function placeLabels(svg, marks, [from, to]) {
  /** @type {{left: number, top: number, length: number}[]} */
  const taken = [];
  for (const { x, y, radius, text } of marks) {
    const label = svg.append("text").attr("class", "label").text(text);
    const length = label.node()?.getComputedTextLength() ?? 0;
    const free = [
      { left: x - length / 2, top: y - radius - LINE_HEIGHT, length },
      { left: x - length / 2, top: y + radius, length },
      { left: x + radius + GAP, top: y - LINE_HEIGHT / 2, length },
      { left: x - radius - GAP - length, top: y - LINE_HEIGHT / 2, length },
    ].filter(
      ({ left, top }) =>
        left >= from &&
        top >= 0 &&
        left + length <= to &&
        taken.every(
          (other) =>
            Math.abs(other.top - top) >= LINE_HEIGHT ||
            left > other.left + other.length + GAP ||
            other.left > left + length + GAP,
        ),
    );
    const place = d3.least(free, (box) => marks.filter((mark) => covers(box, mark)).length);
    if (place) {
      taken.push(place);
      label.attr("x", place.left).attr("y", place.top + LINE_HEIGHT - GAP);
    } else {
      label.remove();
    }
  }
}

/**
 * @param {{left: number, top: number, length: number}} box
 * @param {Mark} mark
 */
function covers({ left, top, length }, { x, y, radius }) {
  const reach = radius - 1;
  return x + reach > left && x - reach < left + length && y + reach > top && y - reach < top + LINE_HEIGHT;
}
