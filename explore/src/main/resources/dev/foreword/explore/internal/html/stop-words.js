import { rowsOf } from "./data.js";

/** @typedef {"with" | "without"} Variant whether a text has its stop words */

/** @type {Variant} */
export const AS_CLEANED = rowsOf("settings")[0].stopWords === "kept" ? "with" : "without";

/**
 * A title that says whether stop words were counted.
 * @param {string} subject
 * @param {Variant} [variant]
 */
export function titled(subject, variant = AS_CLEANED) {
  return `${subject}, ${variant} stop words`;
}
