import { d3 } from "./d3.js";
import { SAVED_MARGIN, csvFile, pngFile, saveButton, svgFile } from "./save.js";
import { bareTable } from "./table.js";
import { FONT, element, wrapped } from "./text.js";

/** @import { Row } from "./data.js" */
/** @import { Column } from "./table.js" */
/** @typedef {import("d3").Selection<SVGSVGElement, undefined, null, undefined>} Svg */

/**
 * What every chart has.
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} [file] the text that it describes, where a report has several
 * @property {number} [width] if not `WIDTH`
 * @property {Row[]} rows
 * @property {Column[]} columns for its table, and for the values shown on hovering
 */

/** Charts are drawn narrower on a phone, since scaling them down would make their text tiny. */
export const WIDTH = Math.max(300, Math.min(440, document.documentElement.clientWidth - 40));
export const TITLE_HEIGHT = 30;
const LINE_HEIGHT = 17;

/** The page's dark theme sets the variables. Print and saved charts use the fallbacks. */
export const COLOURS = {
  paper: "var(--chart-paper, #ffffff)",
  ink: "var(--chart-ink, #1c2530)",
  quiet: "var(--chart-quiet, #55616e)",
  grid: "var(--chart-grid, #e3e7eb)",
  main: "var(--chart-main, #3575a8)",
  pale: "var(--chart-pale, #a9c6de)",
  strong: "var(--chart-strong, #17456b)",
  second: "var(--chart-second, #b8500f)",
  third: "var(--chart-third, #3d7a4a)",
};

/**
 * Adds a figure with an empty chart to draw in, from `TITLE_HEIGHT` down. A heading of several
 * lines grows upwards. It is styled by attributes alone, so that it looks the same when it is saved.
 * @param {Element} parent
 * @param {Chart} chart
 * @param {number} height
 * @returns {Svg}
 */
export function addFigure(parent, chart, height) {
  const { title, file, columns, rows, width = WIDTH } = chart;
  const name = file === undefined ? title : `${title}, ${file}`;
  const titleLines = wrapped(title, "bold 14px", width);
  const lines = [...titleLines, ...(file === undefined ? [] : wrapped(file, "13px", width))];
  const top = -LINE_HEIGHT * (lines.length - 1);
  const svg = d3
    .create("svg")
    .attr("viewBox", `0 ${top} ${width} ${height - top}`)
    .attr("width", width)
    .attr("height", height - top)
    .attr("role", "img")
    .attr("aria-label", name)
    .attr("font-family", FONT)
    .attr("font-size", 12)
    .attr("text-rendering", "geometricPrecision")
    .attr("fill", COLOURS.ink);
  svg
    .append("rect")
    .attr("x", -SAVED_MARGIN)
    .attr("y", top - SAVED_MARGIN)
    .attr("width", width + 2 * SAVED_MARGIN)
    .attr("height", height - top + 2 * SAVED_MARGIN)
    .attr("fill", COLOURS.paper);
  svg
    .append("g")
    .attr("class", "heading")
    .selectAll("text")
    .data(lines)
    .join("text")
    .attr("y", (_, i) => top + 16 + i * LINE_HEIGHT)
    .attr("font-size", (_, i) => (i < titleLines.length ? 14 : 13))
    .attr("font-weight", (_, i) => (i < titleLines.length ? "bold" : null))
    .text((line) => line);
  const node = /** @type {SVGSVGElement} */ (svg.node());
  const details = element("details", {}, element("summary", {}, "Table"));
  details.append(bareTable(name, columns, rows));
  const saving = element(
    "div",
    { className: "saving" },
    saveButton("SVG", name, () => svgFile(node)),
    saveButton("PNG", name, () => pngFile(node)),
    saveButton("CSV", name, () => csvFile(columns, rows)),
  );
  parent.append(
    element("figure", {}, node, element("div", { className: "tools" }, details, saving)),
  );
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

/** Shows the tooltip of whichever mark is under the pointer. */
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
