import { PLOT_HEIGHT, drawAxes, drawLegend } from "./axes.js";
import { d3 } from "./d3.js";
import { COLOURS, TITLE_HEIGHT, WIDTH, addFigure, tipFor } from "./figure.js";
import { shortened, textWidth, whole } from "./text.js";

/** @import { Axis } from "./axes.js" */
/** @import { Row } from "./data.js" */
/** @import { Chart, Svg } from "./figure.js" */

const BAR_STEP = 17;

/**
 * A bar for each row: the first column names it, and the second is its length.
 * @param {Element} parent
 * @param {Chart} chart
 * @param {number} [full] the value of a bar of full length, if not the highest
 */
export function barChart(parent, chart, full) {
  barCharts(parent, [chart], full);
}

/**
 * Bar charts with the same columns and width, in which equal values have bars of equal length.
 * @param {Element} parent
 * @param {Chart[]} charts
 * @param {number} [full]
 */
export function barCharts(parent, charts, full) {
  const { columns, width = WIDTH } = charts[0];
  const [[, name], [, value, format = whole]] = columns;
  const rows = charts.flatMap((chart) => chart.rows);
  /** @param {Row} row */
  const label = (row) => shortened(String(row[name]), "12px", width * 0.52);
  /** @param {string[]} texts */
  const widest = (texts) => Math.max(...texts.map((text) => textWidth(text, "12px")));
  const left = widest(rows.map(label)) + 8;
  const length = d3
    .scaleLinear()
    .domain([0, full ?? (Math.max(...rows.map((row) => row[value])) || 1)])
    .range([0, width - left - widest(rows.map((row) => format(row[value]))) - 8]);
  for (const chart of charts) {
    drawBars(parent, chart, label, left, length);
  }
}

/**
 * @param {Element} parent
 * @param {Chart} chart
 * @param {(row: Row) => string} label
 * @param {number} left where the bars start
 * @param {(value: number) => number} length
 */
function drawBars(parent, chart, label, left, length) {
  const { rows } = chart;
  const [, [, value, format = whole]] = chart.columns;
  const svg = addFigure(parent, chart, TITLE_HEIGHT + rows.length * BAR_STEP + 4);
  const bars = svg
    .append("g")
    .selectAll("g")
    .data(rows)
    .join("g")
    .attr("transform", (_, i) => `translate(${left},${TITLE_HEIGHT + i * BAR_STEP})`)
    .attr("data-tip", (row) => tipFor(chart, row));
  bars.append("text").attr("x", -6).attr("y", 11).attr("text-anchor", "end").text(label);
  bars
    .append("rect")
    .attr("width", (row) => length(row[value]))
    .attr("height", BAR_STEP - 4)
    .attr("fill", COLOURS.main);
  bars
    .append("text")
    .attr("x", (row) => length(row[value]) + 5)
    .attr("y", 11)
    .attr("fill", COLOURS.quiet)
    .text((row) => format(row[value]));
}

/**
 * A line through the first two columns, and a dashed one through `fitted` where rows have it.
 * @param {Element} parent
 * @param {Chart} chart
 * @param {Axis} x
 * @param {Axis} y
 * @param {{ row: Row, label: string }[]} [marks] points to label
 */
export function curve(parent, chart, x, y, marks = []) {
  const { rows } = chart;
  const [[, across], [, up]] = chart.columns;
  const svg = addFigure(parent, chart, PLOT_HEIGHT);
  drawAxes(svg, x, y);
  const [lowest, highest] = y.scale.domain();
  const fitted = rows.filter((row) => row.fitted >= lowest && row.fitted <= highest);
  if (fitted.length > 1) {
    const points = fitted.map((row) => [x.scale(row[across]), y.scale(row.fitted)]);
    drawLine(svg, points, COLOURS.second).attr("stroke-dasharray", "5 4").attr("stroke-width", 1.5);
    drawLegend(svg, ["counted", "fitted"]);
  }
  /** @param {Row} row */
  const place = (row) => [x.scale(row[across]), y.scale(row[up])];
  drawLine(svg, rows.map(place), COLOURS.main);
  for (const { row, label } of marks) {
    drawMark(svg, place(row), label);
  }
  svg
    .append("g")
    .attr("fill", COLOURS.strong)
    .attr("fill-opacity", rows.length === 1 ? 1 : 0)
    .selectAll("circle")
    .data(rows)
    .join("circle")
    .attr("class", "spot")
    .attr("cx", (row) => place(row)[0])
    .attr("cy", (row) => place(row)[1])
    .attr("r", 5)
    .attr("stroke", "white")
    .attr("stroke-opacity", 0)
    .attr("stroke-width", 8)
    .attr("data-tip", (row) => tipFor(chart, row));
}

/**
 * @param {Svg} svg
 * @param {number[][]} points
 * @param {string} colour
 */
export function drawLine(svg, points, colour) {
  return svg
    .append("path")
    .attr("d", d3.line()(points.map(([x, y]) => [x, y])))
    .attr("fill", "none")
    .attr("stroke", colour)
    .attr("stroke-width", 2)
    .attr("stroke-linejoin", "round");
}

/**
 * Labels a point of a rising curve: below it to the right or, with no room, above it to the left.
 * @param {Svg} svg
 * @param {number[]} point
 * @param {string} label
 */
function drawMark(svg, [x, y], label) {
  const fits = x + 10 + textWidth(label, "12px") < WIDTH;
  svg.append("circle").attr("cx", x).attr("cy", y).attr("r", 4).attr("fill", COLOURS.second);
  svg
    .append("text")
    .attr("x", fits ? x + 8 : x - 8)
    .attr("y", fits ? y + 15 : y - 5)
    .attr("text-anchor", fits ? "start" : "end")
    .attr("fill", COLOURS.second)
    .text(label);
}
