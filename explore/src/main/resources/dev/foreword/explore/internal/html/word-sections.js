import { linearAxis, logAxis } from "./axes.js";
import { barChart, curve } from "./charts.js";
import { wordCloud } from "./cloud.js";
import { compareBars, compareFiles } from "./comparison.js";
import { d3 } from "./d3.js";
import { rowsOf } from "./data.js";
import { addPanels, section } from "./layout.js";
import { titled } from "./stop-words.js";
import { table } from "./table.js";
import { compact, counted, element, percent, tenths, whole } from "./text.js";

/** @import { Column } from "./table.js" */

/** @type {Column[]} */
const WORD_AND_COUNT = [
  ["Word", "word"],
  ["Count", "count", whole],
];

export function showClouds() {
  const panels = addPanels(section("clouds"));
  for (const variant of /** @type {const} */ (["with", "without"])) {
    const rows = rowsOf(`cloud-${variant}-stop-words`);
    if (rows.length > 0) {
      wordCloud(panels, { title: titled("Word cloud", variant), rows, columns: WORD_AND_COUNT });
    }
  }
}

export function showCoverage() {
  const rows = rowsOf("coverage");
  const vocabulary = rowsOf("once")[0].different;
  const needed = rowsOf("coverage-needed");
  /** @type {Column[]} */
  const columns = [
    ["Top words", "words", whole],
    ["Share of the text", "percent", percent],
  ];
  const marks = rows.flatMap((row) => {
    const target = needed.findLast((each) => each.words === row.words);
    return target ? [{ row, label: `${target.percent}% with ${counted(row.words, "word")}` }] : [];
  });
  const panels = addPanels(section("coverage"));
  curve(
    panels,
    { title: titled("Coverage"), rows: rows.filter((row) => row.words <= vocabulary), columns },
    logAxis("Most frequent words (log scale)", vocabulary, compact),
    linearAxis("Share of the text", 100, (tick) => `${tick}%`),
    marks,
  );
  const chosen = rows.filter((row) => [10, 50, 250, 1000, 5000].includes(row.words));
  /** @type {Column[]} */
  const neededColumns = [
    ["To cover", "percent", (share) => `${share}%`],
    ["Words needed", "words", whole],
  ];
  panels.append(
    element(
      "div",
      {},
      table(titled("Share of the top words"), columns, chosen),
      table(titled("Words needed"), neededColumns, needed),
    ),
  );
}

export function showLaws() {
  const panels = addPanels(section("laws"));
  const ranks = rowsOf("zipf");
  /** @type {Column[]} */
  const rankColumns = [
    ["Rank", "rank", whole],
    ["Count", "count", whole],
    ["Word", "word"],
  ];
  curve(
    panels,
    { title: titled("Count by rank"), rows: ranks, columns: rankColumns },
    logAxis("Rank (log scale)", ranks[ranks.length - 1].rank, compact),
    logAxis("Count (log scale)", ranks[0].count, compact),
  );
  const growth = rowsOf("growth");
  const end = growth[growth.length - 1];
  /** @type {Column[]} */
  const growthColumns = [
    ["Words read", "words", whole],
    ["Different words", "different", whole],
  ];
  const x = linearAxis("Words read", end.words, compact);
  const y = linearAxis("Different words", end.different * 1.08, compact);
  for (const axis of [x, y]) {
    axis.ticks = axis.ticks.filter(Number.isInteger);
  }
  curve(panels, { title: titled("Vocabulary growth"), rows: growth, columns: growthColumns }, x, y);
}

export function showMatrix() {
  /** @type {Column[]} */
  const columns = [
    ["Sparsity limit", "sparse", (limit) => (limit === 1 ? "none" : String(limit))],
    ["Documents", "documents", whole],
    ["Terms", "terms", whole],
    ["Cells that are not zero", "entries", whole],
    ["Sparsity", "sparsity", percent],
  ];
  section("matrix").append(table(titled("Document-term matrix"), columns, rowsOf("matrix")));
}

export function showDistinctive() {
  const byFile = d3.group(rowsOf("distinctive"), (row) => String(row.file));
  /** @type {Column[]} */
  const columns = [
    ["Word", "word"],
    ["G²", "logLikelihood", (score) => (score < 100 ? tenths(score) : whole(score))],
    ["Count", "count", whole],
    ["In a million words", "perMillion", tenths],
    ["In other files", "perMillionElsewhere", tenths],
  ];
  if (byFile.size > 0) {
    const chart = { title: titled("Typical words (G²)", "without"), columns };
    compareFiles(section("distinctive"), (place, files) =>
      compareBars(place, files, chart, (file) => byFile.get(file)),
    );
  }
}

export function showForeign() {
  const scripts = rowsOf("scripts");
  /** @type {Column[]} */
  const scriptColumns = [
    ["Script", "script"],
    ["Words", "words", whole],
    ["Share", "percent", percent],
    ["Different words", "different", whole],
    ["Most frequent", "examples"],
  ];
  if (scripts.length > 0) {
    section("foreign").append(table(titled("Scripts"), scriptColumns, scripts));
  }
  const shares = rowsOf("dictionary");
  if (shares.length === 0) {
    return;
  }
  const panels = addPanels(section("foreign"));
  /** @type {Column[]} */
  const shareColumns = [
    ["Counting", "unit"],
    ["Words", "words", whole],
    ["Outside the dictionary", "outside", whole],
    ["Share", "percent", percent],
  ];
  panels.append(table(titled("Words outside the dictionary"), shareColumns, shares));
  const rows = rowsOf("outside-dictionary");
  if (rows.length > 0) {
    const title = titled("Top words outside the dictionary");
    barChart(panels, { title, rows, columns: WORD_AND_COUNT });
  }
}
