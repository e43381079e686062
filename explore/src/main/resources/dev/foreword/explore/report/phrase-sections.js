import { barChart } from "./charts.js";
import { d3 } from "./d3.js";
import { ALL_FILES, rowsOf } from "./data.js";
import { addPanels, forEachFile, section } from "./layout.js";
import { table } from "./table.js";
import { decimals, element, hundredths, percent, whole } from "./text.js";

/** @import { Column } from "./table.js" */

/** @param {number} n */
function ngramName(n) {
  return ["Words", "Bigrams", "Trigrams", "4-grams"][n - 1];
}

export function showTopNgrams() {
  const byFile = d3.group(rowsOf("top-ngrams"), (row) => String(row.file));
  const parent = section("top-ngrams");
  /** @type {Column[]} */
  const columns = [
    ["Words", "words"],
    ["Count", "count", whole],
    ["Share", "percent", percent],
  ];
  /**
   * @param {Element} place
   * @param {string} file
   */
  const draw = (place, file) => {
    const block = place.appendChild(element("div", { className: "file" }));
    if (byFile.size > 1) {
      block.append(element("h3", {}, file === ALL_FILES ? "All files" : file));
    }
    const panels = addPanels(block);
    for (const [n, rows] of d3.group(byFile.get(file) ?? [], (row) => Number(row.n))) {
      const title = byFile.size > 1 ? `${ngramName(n)}, ${file}` : ngramName(n);
      barChart(panels, { title, rows, columns });
    }
  };
  draw(parent, ALL_FILES);
  const place = parent.appendChild(element("div", {}));
  forEachFile(parent, place, [...byFile.keys()].slice(1), (file) => draw(place, file));
}

export function showOnce() {
  const rows = rowsOf("once")
    .filter((row) => row.total > 0)
    .map((row) => ({ ...row, name: ngramName(row.n) }));
  const panels = addPanels(section("once"));
  /** @type {Column[]} */
  const columns = [
    ["Length", "name"],
    ["In all", "total", whole],
    ["Different", "different", whole],
    ["Once", "once", whole],
    ["Share", "percent", percent],
  ];
  panels.append(table("N-grams by length", columns, rows));
  const title = "Share of different n-grams that occur once";
  barChart(panels, { title, rows, columns: [columns[0], columns[4], columns[3]] }, 100);
}

export function showCollocations() {
  const rows = rowsOf("collocations");
  if (rows.length === 0) {
    return;
  }
  /** @type {Column[]} */
  const columns = [
    ["Pair", "words"],
    ["NPMI", "npmi", decimals(3)],
    ["Count", "count", whole],
    ["PMI in bits", "pmi", hundredths],
  ];
  const panels = addPanels(section("collocations"));
  barChart(panels, { title: "Strongest collocations (NPMI)", rows, columns }, 1);
  const counts = [columns[0], columns[2], columns[1]];
  barChart(panels, { title: "How often they occur", rows, columns: counts });
}
