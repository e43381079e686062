import { d3 } from "./d3.js";
import { COLOURS, TITLE_HEIGHT } from "./figure.js";
import { textWidth } from "./text.js";

/** @import { Svg } from "./figure.js" */

/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {import("d3").ScaleContinuousNumeric<number, number>} scale
 * @property {number[]} ticks
 * @property {(value: number) => string} format
 */

/** The third is dotted too, since many people cannot tell its colour from the second's. */
export const SERIES_STYLES = [
  { colour: COLOURS.main, dashes: null },
  { colour: COLOURS.second, dashes: null },
  { colour: COLOURS.third, dashes: "2 3" },
];

const LABEL_GAP = 8;

export const PLOT_HEIGHT = 280;
const PLOT = { left: 58, top: TITLE_HEIGHT + 6, bottom: PLOT_HEIGHT - 42 };

/** @param {Svg} svg */
const plotRight = (svg) => Number(svg.attr("width")) - 16;

/**
 * An axis from 0.
 * @param {string} label
 * @param {number} highest
 * @param {(value: number) => string} format
 * @returns {Axis}
 */
export function linearAxis(label, highest, format) {
  const scale = d3.scaleLinear().domain([0, highest]);
  return { label, scale, ticks: scale.ticks(6), format };
}

/**
 * An axis from 1, with ticks at powers of ten.
 * @param {string} label
 * @param {number} highest
 * @param {(value: number) => string} format
 * @returns {Axis}
 */
export function logAxis(label, highest, format) {
  const end = Math.max(10, highest * 1.2);
  const powers = d3.range(Math.floor(Math.log10(end)) + 1).map((power) => 10 ** power);
  const ticks = end > 200 ? powers : [1, 2, 5, 10, 20, 50, 100].filter((tick) => tick <= end);
  return { label, scale: d3.scaleLog().domain([1, end]), ticks, format };
}

/**
 * Draws both axes with their grid and labels, and sets their scales to the plot's area.
 * @param {Svg} svg
 * @param {Axis} x
 * @param {Axis} y
 */
export function drawAxes(svg, x, y) {
  x.scale.range([PLOT.left, plotRight(svg)]);
  y.scale.range([PLOT.bottom, PLOT.top]);
  const left = svg.append("g").attr("transform", `translate(${PLOT.left},0)`);
  left.call(
    d3
      .axisLeft(y.scale)
      .tickValues(y.ticks)
      .tickFormat((tick) => y.format(Number(tick)))
      .tickSize(PLOT.left - plotRight(svg))
      .tickPadding(6),
  );
  left.select(".domain").remove();
  left.selectAll("line").attr("stroke", COLOURS.grid);
  const bottom = svg.append("g").attr("transform", `translate(0,${PLOT.bottom})`);
  bottom.call(
    d3
      .axisBottom(x.scale)
      .tickValues(spacedTicks(x))
      .tickFormat((tick) => x.format(Number(tick)))
      .tickSize(4)
      .tickSizeOuter(0),
  );
  for (const axis of [left, bottom]) {
    axis.attr("color", COLOURS.quiet).attr("font-size", null).attr("font-family", null);
  }
  const labels = svg.append("g").attr("text-anchor", "middle").attr("fill", COLOURS.quiet);
  labels
    .append("text")
    .attr("x", (PLOT.left + plotRight(svg)) / 2)
    .attr("y", PLOT_HEIGHT - 6)
    .text(x.label);
  labels
    .append("text")
    .attr("transform", `translate(12,${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`)
    .text(y.label);
}

/**
 * Every second tick is dropped until the labels are clear of each other.
 * @param {Axis} axis a horizontal one, with its range set
 */
function spacedTicks({ scale, ticks, format }) {
  /** @param {number} tick */
  const half = (tick) => textWidth(format(tick), "12px") / 2;
  let kept = ticks;
  while (d3.pairs(kept).some(([a, b]) => scale(b) - scale(a) < half(a) + half(b) + LABEL_GAP)) {
    kept = kept.filter((_, i) => i % 2 === 0);
  }
  return kept;
}

/**
 * Names the lines, at the end of the line below the title.
 * @param {Svg} svg
 * @param {string[]} names in the order of `SERIES_STYLES`
 */
export function drawLegend(svg, names) {
  let right = plotRight(svg);
  for (const [i, name] of [...names.entries()].reverse()) {
    const { colour, dashes } = SERIES_STYLES[i];
    right -= textWidth(name, "11px");
    svg
      .append("text")
      .attr("x", right)
      .attr("y", TITLE_HEIGHT + 1)
      .attr("font-size", 11)
      .attr("fill", COLOURS.quiet)
      .text(name);
    svg
      .append("path")
      .attr("d", `M${right - 18},${TITLE_HEIGHT - 3}h14`)
      .attr("stroke", colour)
      .attr("stroke-dasharray", dashes)
      .attr("stroke-width", 3);
    right -= 30;
  }
}
