import { barChart } from "./charts.js";
import { WHOLE_CORPUS, addRow, compareFiles } from "./comparison.js";
import { d3 } from "./d3.js";
import { ALL_FILES, rowsOf } from "./data.js";
import { histograms } from "./histogram.js";
import { addPanels, section } from "./layout.js";
import { table } from "./table.js";
import { counted, decimals, fileSize, hundredths, percent, tenths, whole } from "./text.js";

/** @import { Row } from "./data.js" */
/** @import { Column } from "./table.js" */

const LONGEST_SUBTITLE = 80;

/**
 * A table whose last row is for all files, which is left out if there is just one.
 * @param {string} label
 * @param {Column[]} columns
 * @param {Row[]} rows
 */
function fileTable(label, columns, rows) {
  const made = table(label, columns, rows.length === 2 ? rows.slice(0, 1) : rows);
  made.classList.toggle("totalled", rows.length > 2);
  return made;
}

export function showStatistics() {
  const rows = rowsOf("statistics");
  const files = rows.slice(0, -1).map((row) => row.file);
  const subject =
    files.length > 1 && files.join().length > LONGEST_SUBTITLE
      ? `${files[0]} and ${counted(files.length - 1, "other file")}`
      : new Intl.ListFormat("en-GB").format(files);
  section("subtitle").textContent = subject;
  document.title = `Corpus report: ${subject}`;
  /** @type {Column[]} */
  const columns = [
    ["File", "file"],
    ["Size", "bytes", fileSize],
    ["Lines", "lines", whole],
    ["Words", "words", whole],
    ["Characters", "characters", whole],
    ["Longest line", "longestLine", whole],
    ["Mean line", "meanLine", tenths],
    ["SD of line", "sdLine", tenths],
  ];
  section("statistics").append(fileTable("Statistics", columns, rows));
}

export function showLineLengths() {
  const byFile = d3.group(rowsOf("line-lengths"), (row) => String(row.file));
  const ofAll = byFile.get(ALL_FILES) ?? [];
  /** @type {Column[]} */
  const columns = [
    ["From", "from", whole],
    ["To", "to", whole],
    ["Lines", "lines", whole],
    ["Share", "percent", percent],
  ];
  if (ofAll[0].samplePercent !== "") {
    columns.push(["Share of sample", "samplePercent", percent]);
  }
  const title = "Line lengths";
  const parent = section("line-lengths");
  histograms(addPanels(parent), [{ title, file: WHOLE_CORPUS, rows: ofAll, columns }]);
  compareFiles(parent, (place, files) => {
    const { panels, width } = addRow(place, files.length);
    histograms(
      panels,
      files.map((file) => ({ title, file, width, rows: byFile.get(file) ?? [], columns })),
    );
  });
}

export function showSample() {
  const rows = rowsOf("sample");
  if (rows.length === 0) {
    section("sample").remove();
    return;
  }
  /** @type {Column[]} */
  const columns = [
    ["File", "file"],
    ["Lines", "lines", whole],
    ["Sampled", "sampleLines", whole],
    ["Share", "percent", percent],
    ["Words a line", "wordsPerLine", hundredths],
    ["In sample", "sampleWordsPerLine", hundredths],
    ["Mean line", "meanLine", tenths],
    ["In sample", "sampleMeanLine", tenths],
    ["SD of line", "sdLine", tenths],
    ["In sample", "sampleSdLine", tenths],
    ["Distance", "distance", decimals(3)],
  ];
  section("sample").append(fileTable("Sample against source", columns, rows));
}

export function showCleaning() {
  const rows = rowsOf("cleaning");
  if (rows.length === 0) {
    return;
  }
  const panels = addPanels(section("cleaning"));
  /** @type {Column[]} */
  const columns = [
    ["Step", "step"],
    ["Removed", "removed", whole],
    ["Changed", "changed", whole],
    ["Of all tokens", "percent", percent],
  ];
  panels.append(table("Steps of cleaning", columns, rows));
  const removing = rows.filter((row) => row.removed > 0).sort((a, b) => b.removed - a.removed);
  if (removing.length > 0) {
    barChart(panels, { title: "Tokens removed", rows: removing, columns: columns.slice(0, 2) });
  }
}
