import { barChart } from "./charts.js";
import { FILES, WHOLE_CORPUS, compareBars, compareFiles } from "./comparison.js";
import { d3 } from "./d3.js";
import { ALL_FILES, rowsOf } from "./data.js";
import { addPanels, section } from "./layout.js";
import { AS_CLEANED, titled } from "./stop-words.js";
import { table } from "./table.js";
import { decimals, element, hundredths, input, percent, whole } from "./text.js";

/** @import { Variant } from "./stop-words.js" */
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

/** @param {Variant} variant */
function topNgrams(variant) {
  return d3.group(
    rowsOf(`top-ngrams-${variant}-stop-words`),
    (row) => String(row.file),
    (row) => Number(row.n),
  );
}

export function showTopNgrams() {
  const byVariant = { with: topNgrams("with"), without: topNgrams("without") };
  const variants = /** @type {Variant[]} */ (["with", "without"]).filter(
    (variant) => byVariant[variant].size > 0,
  );
  const parent = section("top-ngrams");
  const { words, count, share } = NGRAM_COLUMNS;
  const panels = addPanels(parent);
  for (const n of LENGTHS) {
    for (const variant of variants) {
      const rows = byVariant[variant].get(ALL_FILES)?.get(n);
      if (rows) {
        const title = titled(ngramName(n), variant);
        barChart(panels, { title, file: WHOLE_CORPUS, rows, columns: [words, count, share] });
      } else if (variants.length > 1) {
        panels.append(element("p", {}, `${titled(ngramName(n), variant)}: none.`));
      }
    }
  }
  let variant = variants.length > 1 ? AS_CLEANED : variants[0];
  const redraw = compareFiles(parent, (place, files) => {
    if (variants.length > 1) {
      const other = variant === "with" ? "without" : "with";
      const note = `This printout leaves out each file’s n-grams ${other} stop words.`;
      place.append(element("p", { className: "print-only" }, note));
    }
    for (const n of LENGTHS) {
      // The bars are shares, since the files differ in size.
      const chart = { title: titled(ngramName(n), variant), columns: [words, share, count] };
      compareBars(place, files, chart, (file) => byVariant[variant].get(file)?.get(n));
    }
  });
  if (variants.length > 1 && FILES.length > 0) {
    const choice = variantChoice(variants, (chosen) => {
      variant = chosen;
      redraw();
    });
    panels.after(choice);
  }
}

/**
 * @param {Variant[]} variants
 * @param {(variant: Variant) => void} choose
 */
function variantChoice(variants, choose) {
  const labels = variants.map((variant) => {
    const radio = input("radio", { name: "variant", checked: variant === AS_CLEANED });
    radio.addEventListener("change", () => choose(variant));
    return element("label", {}, radio, `${variant} stop words`);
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
  barChart(panels, {
    title: titled("Counts of the strongest collocations"),
    rows,
    columns: counts,
  });
}
