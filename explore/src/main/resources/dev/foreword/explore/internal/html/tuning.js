import { d3 } from "./d3.js";
import { noteOn, rowsOf } from "./data.js";
import { showTips } from "./figure.js";
import { addPanels, listContents, section } from "./layout.js";
import { logSpanAxis, percentSpanAxis, seriesChart } from "./series.js";
import { table } from "./table.js";
import { compact, hundredths, tenths, whole } from "./text.js";

/** @import { Row } from "./data.js" */
/** @import { Column } from "./table.js" */

/** The close-up leaves out the orders below this one, which are far behind the rest. */
const CLOSE_UP_FROM = 3;

/** @type {Row[]} */
const candidates = rowsOf("candidates").map((row) => ({
  ...row,
  chosen: row.verdict.includes("chosen"),
}));

/** @param {number} value */
const accuracy = (value) => `${hundredths(value)}%`;

/** @type {Record<string, Column>} */
const COLUMNS = {
  smoothing: ["Smoothing", "smoothing"],
  order: ["Order", "order", whole],
  bytes: ["Bytes as tested", "bytes", whole],
  top1: ["Top-1", "top1", accuracy],
  top3: ["Top-3", "top3", accuracy],
};

/** @param {Row[]} rows */
const top3Axis = (rows) =>
  percentSpanAxis(
    "Top-3 accuracy",
    rows.map((row) => row.top3),
  );

function showOrders() {
  const panels = addPanels(section("orders"));
  const { smoothing, order, top1, top3 } = COLUMNS;
  for (const lowest of [1, CLOSE_UP_FROM]) {
    const rows = candidates.filter((row) => row.order >= lowest);
    const ticks = [...new Set(rows.map((row) => row.order))];
    const scale = d3.scaleLinear().domain([lowest - 0.3, Math.max(...ticks) + 0.3]);
    const title = lowest === 1 ? "Accuracy by order" : `Accuracy from order ${lowest} up`;
    seriesChart(
      panels,
      { title, rows, columns: [smoothing, order, top3, top1] },
      { label: "Order", scale, ticks, format: whole },
      top3Axis(rows),
    );
  }
}

function showSizes() {
  const { smoothing, order, bytes, top3 } = COLUMNS;
  const rows = candidates;
  seriesChart(
    addPanels(section("sizes")),
    { title: "Accuracy by size", rows, columns: [smoothing, bytes, top3, order] },
    logSpanAxis(
      "Bytes as tested (log scale)",
      rows.map((row) => row.bytes),
      compact,
    ),
    top3Axis(rows),
  );
}

function showAmounts() {
  const amounts = rowsOf("amounts");
  const rows = ["top3", "top1"].flatMap((key) =>
    amounts.map((row) => ({ ...row, measure: COLUMNS[key][0], share: row[key] })),
  );
  /** @type {Column[]} */
  const columns = [
    ["Measure", "measure"],
    ["Words", "words", whole],
    ["Accuracy", "share", accuracy],
    COLUMNS.bytes,
  ];
  seriesChart(
    addPanels(section("amounts")),
    { title: "Accuracy by amount of text", rows, columns },
    logSpanAxis(
      "Words of training text (log scale)",
      amounts.map((row) => row.words),
      compact,
    ),
    percentSpanAxis(
      "Accuracy",
      rows.map((row) => row.share),
    ),
  );
}

function showCandidates() {
  /** @type {Column[]} */
  const columns = [
    ...Object.values(COLUMNS),
    ["Gap", "gap", hundredths],
    ["Interval from", "gapLow", hundredths],
    ["To", "gapHigh", hundredths],
    ["Perplexity", "perplexity", tenths],
    ["Verdict", "verdict"],
  ];
  section("candidates").append(table("Every candidate", columns, candidates));
}

section("subtitle").textContent = noteOn("candidates");
showOrders();
showSizes();
showAmounts();
showCandidates();
listContents();
showTips();
