import { d3 } from "./d3.js";
import { table } from "./table.js";
import { FONT, element, shortened } from "./text.js";

/** @import { Row } from "./data.js" */
/** @import { Column } from "./table.js" */
/** @typedef {import("d3").Selection<SVGSVGElement, undefined, null, undefined>} Svg */

/**
 * What every chart has.
 * @typedef {object} Chart
 * @property {string} title
 * @property {Row[]} rows
 * @property {Column[]} columns for its table, and for the values shown on hovering
 */

export const WIDTH = 440;
export const TITLE_HEIGHT = 30;
export const COLOURS = {
  ink: "#1c2530",
  quiet: "#55616e",
  grid: "#e3e7eb",
  main: "#3575a8",
  pale: "#a9c6de",
  dark: "#17456b",
  second: "#b8500f",
  third: "#3d7a4a",
};

/**
 * Adds a figure with an empty chart to draw in. It is styled by attributes alone, so that it looks
 * the same when it is saved.
 * @param {Element} parent
 * @param {Chart} chart
 * @param {number} height
 * @returns {Svg}
 */
export function addFigure(parent, chart, height) {
  const svg = d3
    .create("svg")
    .attr("viewBox", `0 0 ${WIDTH} ${height}`)
    .attr("width", WIDTH)
    .attr("height", height)
    .attr("role", "img")
    .attr("aria-label", chart.title)
    .attr("font-family", FONT)
    .attr("font-size", 12)
    .attr("text-rendering", "geometricPrecision")
    .attr("fill", COLOURS.ink);
  svg.append("rect").attr("width", WIDTH).attr("height", height).attr("fill", "white");
  svg
    .append("text")
    .attr("y", 16)
    .attr("font-size", 14)
    .attr("font-weight", "bold")
    .text(shortened(chart.title, "bold 14px", WIDTH));
  const node = /** @type {SVGSVGElement} */ (svg.node());
  const details = element("details", {}, element("summary", {}, "Table"));
  details.append(table(chart.title, chart.columns, chart.rows));
  const save = element("button", { type: "button" }, "Save as SVG");
  save.addEventListener("click", () => download(node, chart.title));
  parent.append(element("figure", {}, node, element("div", { className: "tools" }, details, save)));
  return svg;
}

/**
 * All of a row's values, one to a line.
 * @param {Chart} chart
 * @param {Row} row
 */
export function tipFor(chart, row) {
  return chart.columns
    .map(([heading, key, format]) => `${heading}: ${format ? format(row[key]) : row[key]}`)
    .join("\n");
}

/** Shows the tip of whichever mark is under the pointer. */
export function showTips() {
  const tooltip = /** @type {HTMLElement} */ (document.getElementById("tooltip"));
  /** @param {PointerEvent} event */
  const follow = ({ target, clientX, clientY }) => {
    const tip = target instanceof Element ? target.closest("[data-tip]") : null;
    tooltip.hidden = !tip;
    if (tip) {
      tooltip.textContent = tip.getAttribute("data-tip");
      tooltip.style.left = "0";
      const { clientWidth, clientHeight } = document.documentElement;
      tooltip.style.left = `${Math.min(clientX + 14, clientWidth - tooltip.offsetWidth - 4)}px`;
      tooltip.style.top = `${Math.min(clientY + 14, clientHeight - tooltip.offsetHeight - 4)}px`;
    }
  };
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerdown", follow);
  document.addEventListener("scroll", () => (tooltip.hidden = true));
}

/**
 * @param {SVGSVGElement} chart
 * @param {string} title
 */
function download(chart, title) {
  const copy = /** @type {SVGSVGElement} */ (chart.cloneNode(true));
  for (const mark of copy.querySelectorAll("[data-tip]")) {
    d3.select(mark).append("title").text(mark.getAttribute("data-tip"));
    mark.removeAttribute("data-tip");
  }
  // XML cannot hold these characters at all, though a file name can.
  const xml = new XMLSerializer()
    .serializeToString(copy)
    .replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, "\ufffd");
  const href = URL.createObjectURL(new Blob([xml], { type: "image/svg+xml" }));
  const name = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["chart"];
  element("a", { href, download: `${name.join("-").slice(0, 80)}.svg` }).click();
  URL.revokeObjectURL(href);
}
