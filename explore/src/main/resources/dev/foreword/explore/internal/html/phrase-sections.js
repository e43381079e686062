import { barChart } from "./charts.js";
import { FILES, WHOLE_CORPUS, compareBars, compareFiles } from "./comparison.js";
import { d3 } from "./d3.js";
import { ALL_FILES, rowsOf } from "./data.js";
import { addPanels, section } from "./layout.js";
import { AS_CLEANED, titled } from "./stop-words.js";
import { table } from "./table.js";
import { decimals, element, hundredths, input, percent, whole } from "./text.js";

/** @import { Way } from "./stop-words.js" */
/** @import { Column } from "./table.js" */

const LENGTHS = [1, 2, 3, 4];

/** @param {number} n */
function ngramName(n) {
  return ["Words", "Bigrams", "Trigrams", "4-grams"][n - 1];
}

/** @type {Record<string, Column>} */
const NGRAM_COLUMNS = {
  words: ["Words", "words"],
  count: ["Count", "count", whole],
  share: ["Share", "percent", percent],
};

/** @param {Way} way */
function topNgrams(way) {
  return d3.group(
    rowsOf(`top-ngrams-${way}-stop-words`),
    (row) => String(row.file),
    (row) => Number(row.n),
  );
}

export function showTopNgrams() {
  const tops = { with: topNgrams("with"), without: topNgrams("without") };
  const ways = /** @type {Way[]} */ (["with", "without"]).filter((way) => tops[way].size > 0);
  const parent = section("top-ngrams");
  const { words, count, share } = NGRAM_COLUMNS;
  const panels = addPanels(parent);
  for (const n of LENGTHS) {
    for (const way of ways) {
      const rows = tops[way].get(ALL_FILES)?.get(n);
      if (rows) {
        const title = titled(ngramName(n), way);
        barChart(panels, { title, file: WHOLE_CORPUS, rows, columns: [words, count, share] });
      } else if (ways.length > 1) {
        panels.append(element("p", {}, `${titled(ngramName(n), way)}: none.`));
      }
    }
  }
  let way = ways.length > 1 ? AS_CLEANED : ways[0];
  const redraw = compareFiles(parent, (place, files) => {
    if (ways.length > 1) {
      const other = way === "with" ? "without" : "with";
      const note = `This printout leaves out each file’s n-grams ${other} stop words.`;
      place.append(element("p", { className: "print-only" }, note));
    }
    for (const n of LENGTHS) {
      // The bars are shares, since the files differ in size.
      const chart = { title: titled(ngramName(n), way), columns: [words, share, count] };
      compareBars(place, files, chart, (file) => tops[way].get(file)?.get(n));
    }
  });
  if (ways.length > 1 && FILES.length > 0) {
    const choice = wayChoice(ways, (chosen) => {
      way = chosen;
      redraw();
    });
    panels.after(choice);
  }
}

/**
 * @param {Way[]} ways
 * @param {(way: Way) => void} choose
 */
function wayChoice(ways, choose) {
  const labels = ways.map((way) => {
    const radio = input("radio", { name: "way", checked: way === AS_CLEANED });
    radio.addEventListener("change", () => choose(way));
    return element("label", {}, radio, `${way} stop words`);
  });
  return element("fieldset", {}, element("legend", {}, "Show each file’s n-grams"), ...labels);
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
  panels.append(table(titled("N-grams by length"), columns, rows));
  const title = titled("Share of n-grams that occur once");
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
  barChart(panels, { title: titled("Strongest collocations (NPMI)"), rows, columns }, 1);
  const counts = [columns[0], columns[2], columns[1]];
  barChart(panels, { title: titled("Counts of those collocations"), rows, columns: counts });
}
