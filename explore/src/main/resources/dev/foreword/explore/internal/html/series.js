import { PLOT_HEIGHT, SERIES_STYLES, drawAxes, drawLegend } from "./axes.js";
import { drawLine } from "./charts.js";
import { d3 } from "./d3.js";
import { COLOURS, addFigure, tipFor } from "./figure.js";

/** @import { Axis } from "./axes.js" */
/** @import { Row } from "./data.js" */
/** @import { Chart } from "./figure.js" */

/**
 * A line for each value of the first column, through the second and the third. A row that is
 * `chosen` gets a ring.
 * @param {Element} parent
 * @param {Chart} chart
 * @param {Axis} x
 * @param {Axis} y
 */
export function seriesChart(parent, chart, x, y) {
  const [[, name], [, across], [, up]] = chart.columns;
  const svg = addFigure(parent, chart, PLOT_HEIGHT);
  drawAxes(svg, x, y);
  /** @param {Row} row */
  const place = (row) => [x.scale(row[across]), y.scale(row[up])];
  const series = d3.groups(chart.rows, (row) => String(row[name]));
  drawLegend(
    svg,
    series.map(([label]) => label),
  );
  // The first is drawn last, so that it stays on top where they meet.
  for (const [i, [, rows]] of [...series.entries()].reverse()) {
    const { colour, dashes } = SERIES_STYLES[i];
    drawLine(svg, rows.map(place), colour).attr("stroke-dasharray", dashes);
    svg
      .append("g")
      .attr("fill", colour)
      .selectAll("circle")
      .data(rows)
      .join("circle")
      .attr("cx", (row) => place(row)[0])
      .attr("cy", (row) => place(row)[1])
      .attr("r", 3.5)
      .attr("stroke", "white")
      .attr("stroke-opacity", 0)
      .attr("stroke-width", 8)
      .attr("data-tip", (row) => tipFor(chart, row));
  }
  for (const [cx, cy] of chart.rows.filter((row) => row.chosen).map(place)) {
    const ring = svg.append("circle").attr("cx", cx).attr("cy", cy).attr("r", 8);
    ring.attr("fill", "none").attr("stroke", COLOURS.ink).attr("stroke-width", 1.5);
    // A saved chart has no caption to explain the ring.
    svg
      .append("text")
      .attr("x", cx)
      .attr("y", cy < PLOT_HEIGHT / 2 ? cy + 21 : cy - 13)
      .attr("text-anchor", cx < 100 ? "start" : "middle")
      .attr("font-size", 11)
      .attr("stroke", COLOURS.paper)
      .attr("stroke-width", 3)
      .attr("paint-order", "stroke")
      .attr("pointer-events", "none")
      .text("chosen");
  }
}

/**
 * An axis that spans the values and a margin, and need not start at 0.
 * @param {string} label
 * @param {number[]} values percentages
 * @returns {Axis}
 */
export function percentSpanAxis(label, values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0.5, (high - low) * 0.08);
  const scale = d3.scaleLinear().domain([Math.max(0, low - margin), high + margin]);
  const ticks = scale.ticks(6).filter((tick) => tick <= 100);
  return { label, scale, ticks, format: (tick) => `${tick}%` };
}

/**
 * A logarithmic axis that spans the values and a margin.
 * @param {string} label
 * @param {number[]} values
 * @param {(value: number) => string} format
 * @returns {Axis}
 */
export function logSpanAxis(label, values, format) {
  const [low, high] = [Math.min(...values) / 1.6, Math.max(...values) * 1.6];
  const steps = high / low > 2000 ? [1] : high / low > 100 ? [1, 3] : [1, 2, 5];
  const ticks = d3
    .range(Math.floor(Math.log10(high)) + 1)
    .flatMap((power) => steps.map((step) => step * 10 ** power))
    .filter((tick) => tick >= low && tick <= high);
  return { label, scale: d3.scaleLog().domain([low, high]), ticks, format };
}
