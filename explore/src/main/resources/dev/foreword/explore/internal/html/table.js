import { csvFile, saveButton } from "./save.js";
import { element } from "./text.js";

/** @import { Row } from "./data.js" */

/**
 * The heading, the name in the data, and for numbers their format.
 * @typedef {[heading: string, key: string, format?: (value: number) => string]} Column
 */

const ROWS_WITHOUT_SCROLLING = 18;

/**
 * A table with a button that saves it.
 * @param {string} label what a screen reader calls it, and the name of the saved file
 * @param {Column[]} columns
 * @param {Row[]} rows
 */
export function table(label, columns, rows) {
  const save = saveButton("CSV", label, () => csvFile(columns, rows));
  const tools = element("div", { className: "saving" }, save);
  return element("div", { className: "table" }, bareTable(label, columns, rows), tools);
}

/**
 * @param {string} label what a screen reader calls it
 * @param {Column[]} columns
 * @param {Row[]} rows
 */
export function bareTable(label, columns, rows) {
  const headings = columns.map(([heading, , format], i) =>
    element("th", { scope: "col", className: format && i > 0 ? "number" : "" }, heading),
  );
  const body = element("tbody", {});
  for (const row of rows) {
    body.append(element("tr", {}, ...columns.map((column, i) => cell(row, column, i === 0))));
  }
  const className = rows.length > ROWS_WITHOUT_SCROLLING ? "scroll long" : "scroll";
  const head = element("thead", {}, element("tr", {}, ...headings));
  return element(
    "div",
    { className, tabIndex: 0, role: "group", ariaLabel: label },
    element("table", {}, head, body),
  );
}

/**
 * @param {Row} row
 * @param {Column} column
 * @param {boolean} namesRow
 */
function cell(row, [, key, format], namesRow) {
  const value = row[key];
  const text = format && value !== "" ? format(value) : String(value);
  return namesRow
    ? element("th", { scope: "row" }, text)
    : element("td", { className: format ? "number" : "" }, text);
}
