/**
 * One row of a table, by the column names in Topic.java.
 * @typedef {Record<string, any>} Row
 */

/** @type {Record<string, { note: string, columns: string[], rows: unknown[][] }>} */
const TOPICS = JSON.parse(document.getElementById("data")?.textContent ?? "{}");

/** In the column `file`, stands for the whole corpus. */
export const ALL_FILES = "all files";

/**
 * @param {string} topic
 * @returns {Row[]}
 */
export function rowsOf(topic) {
  const { columns, rows } = TOPICS[topic];
  return rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]])));
}

/** @param {string} topic */
export function noteOn(topic) {
  return TOPICS[topic].note;
}
