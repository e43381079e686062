import { d3 } from "./d3.js";
import { COLOURS, TITLE_HEIGHT, WIDTH, addFigure, tipFor } from "./figure.js";
import { shortened } from "./text.js";

/** @import { Chart } from "./figure.js" */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const CLOUD_HEIGHT = 360;
const ROOM = { width: WIDTH - 4, height: CLOUD_HEIGHT - TITLE_HEIGHT - 4 };
const PADDING = { x: 2, y: 0.5 };

/**
 * Draws every word, none overlapping another. Each takes the first free place on a spiral with no
 * end, and the whole is then scaled to the chart.
 * @param {Element} parent must be in the page, where text can be measured
 * @param {Chart} chart with the columns word and count, the most frequent first
 */
export function wordCloud(parent, chart) {
  const { rows } = chart;
  const cloud = addFigure(parent, chart, CLOUD_HEIGHT).append("g").attr("class", "cloud");
  const size = d3
    .scaleSqrt()
    .domain([rows[rows.length - 1].count, rows[0].count])
    .range([14, 54]);
  const words = cloud
    .selectAll("text")
    .data(rows)
    .join("text")
    .attr("font-size", (row) => size(row.count).toFixed(1))
    .attr("font-weight", (_, rank) => (rank < 10 ? "bold" : null))
    .attr("fill", (_, rank) =>
      rank < 10 ? COLOURS.strong : rank < 40 ? COLOURS.main : COLOURS.quiet,
    )
    .attr("data-tip", (row) => tipFor(chart, row))
    .text((row) => shortened(row.word, `${size(row.count)}px`, WIDTH * 0.7));
  const outlines = words.nodes().map((word) => /** @type {SVGTextElement} */ (word).getBBox());
  /** @type {Box[]} */
  const boxes = [];
  for (const outline of outlines) {
    boxes.push(freePlace(outline.width + 2 * PADDING.x, outline.height + 2 * PADDING.y, boxes));
  }
  words
    .attr("x", (_, i) => boxes[i].left + PADDING.x - outlines[i].x)
    .attr("y", (_, i) => boxes[i].top + PADDING.y - outlines[i].y);
  cloud.attr("transform", fitting(boxes));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Box[]} taken
 * @returns {Box}
 */
function freePlace(width, height, taken) {
  for (let angle = 0; ; angle += 3 / Math.max(10, angle / 3)) {
    const left = ((angle / 3) * Math.cos(angle) * ROOM.width) / ROOM.height - width / 2;
    const top = (angle / 3) * Math.sin(angle) - height / 2;
    const box = { left, top, right: left + width, bottom: top + height };
    if (!taken.some((other) => overlap(box, other))) {
      return box;
    }
  }
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * The transform that centres the boxes under the title, as large as they fit.
 * @param {Box[]} boxes
 */
function fitting(boxes) {
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  const scale = Math.min(1.25, ROOM.width / (right - left), ROOM.height / (bottom - top));
  const centre = `translate(${WIDTH / 2},${(TITLE_HEIGHT + CLOUD_HEIGHT) / 2})`;
  return `${centre} scale(${scale}) translate(${-(left + right) / 2},${-(top + bottom) / 2})`;
}
