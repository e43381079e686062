import { rowsOf } from "./data.js";

/** @typedef {"with" | "without"} Way whether a text has its stop words */

/** @type {Way} */
export const AS_CLEANED = rowsOf("settings")[0].stopWords === "kept" ? "with" : "without";

/**
 * A title that says whether stop words were counted.
 * @param {string} subject
 * @param {Way} [way]
 */
export function titled(subject, way = AS_CLEANED) {
  return `${subject}, ${way} stop words`;
}
