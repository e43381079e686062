import { PLOT_HEIGHT, drawAxes, drawLegend, linearAxis } from "./axes.js";
import { drawLine } from "./charts.js";
import { d3 } from "./d3.js";
import { COLOURS, TITLE_HEIGHT, addFigure, tipFor } from "./figure.js";
import { compact, whole } from "./text.js";

/** @import { Axis } from "./axes.js" */
/** @import { Row } from "./data.js" */
/** @import { Chart } from "./figure.js" */

/**
 * Histograms with the same bins and axes, each with the sample's shares as a line.
 * @param {Element} parent
 * @param {Chart[]} charts each with the rows of one file in the topic line-lengths
 */
export function histograms(parent, charts) {
  const steps = charts.map(({ rows }) => rows[0].to + 1);
  const widest = Math.max(...steps);
  // They are from 1, 2, 5, 10, 25, 50 and so on, so all divide the widest or twice that.
  const step = steps.every((each) => widest % each === 0) ? widest : 2 * widest;
  const binned = charts.map((chart) => ({ ...chart, rows: rebinned(chart.rows, step) }));
  const rows = binned.flatMap((chart) => chart.rows);
  const end = Math.max(...rows.map((row) => row.from)) + step;
  const highest = Math.max(...rows.map((row) => Math.max(row.percent, row.samplePercent)));
  const x = linearAxis("Characters in the line", end, end < 10_000 ? whole : compact);
  x.ticks = x.ticks.filter(Number.isInteger);
  const y = linearAxis("Share of lines", Math.min(100, highest * 1.08), (tick) => `${tick}%`);
  for (const chart of binned) {
    drawHistogram(parent, chart, step, x, y);
  }
}

/**
 * @param {Row[]} rows
 * @param {number} step a multiple of their own
 * @returns {Row[]}
 */
function rebinned(rows, step) {
  return d3
    .groups(rows, (row) => row.from - (row.from % step))
    .map(([from, parts]) => {
      /** @param {string} key */
      const sum = (key) => Number(d3.sum(parts, (row) => row[key]).toPrecision(7));
      return {
        from,
        to: Math.max(from + step - 1, parts[parts.length - 1].to),
        lines: d3.sum(parts, (row) => row.lines),
        percent: Math.min(100, sum("percent")),
        samplePercent: parts[0].samplePercent === "" ? "" : Math.min(100, sum("samplePercent")),
      };
    });
}

/**
 * @param {Element} parent
 * @param {Chart} chart
 * @param {number} step
 * @param {Axis} x
 * @param {Axis} y
 */
function drawHistogram(parent, chart, step, x, y) {
  const { rows } = chart;
  const svg = addFigure(parent, chart, PLOT_HEIGHT);
  drawAxes(svg, x, y);
  const width = x.scale(step) - x.scale(0);
  svg
    .append("g")
    .selectAll("rect")
    .data(rows)
    .join("rect")
    .attr("x", (row) => x.scale(row.from) + 0.5)
    .attr("y", (row) => y.scale(row.percent))
    .attr("width", width - 1)
    .attr("height", (row) => y.scale(0) - y.scale(row.percent))
    .attr("fill", (row) => (row.to - row.from >= step ? COLOURS.pale : COLOURS.main));
  if (rows[0].samplePercent !== "") {
    const points = rows.map((row) => [x.scale(row.from) + width / 2, y.scale(row.samplePercent)]);
    drawLine(svg, points, COLOURS.second);
    drawLegend(svg, ["source", "sample"]);
  }
  // A low bar is hard to point at, so its whole column shows the tooltip.
  svg
    .append("g")
    .attr("fill-opacity", 0)
    .selectAll("rect")
    .data(rows)
    .join("rect")
    .attr("x", (row) => x.scale(row.from))
    .attr("y", TITLE_HEIGHT + 6)
    .attr("width", width)
    .attr("height", y.scale(0) - TITLE_HEIGHT - 6)
    .attr("data-tip", (row) => tipFor(chart, row));
}
