// Calls to the server. openapi.json describes them.

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Suggestion
 * @property {string} word
 * @property {number} probability
 * @property {string} context
 * @property {number} contextLength
 * @property {boolean} fromProfile
 *
 * @typedef {{ start: number, end: number }} Span
 * @typedef {{ suggestions: Suggestion[], replace: Span, next: Suggestion[] }} Completions
 * @typedef {object} Facts
 * @property {string} name
 * @property {number} order
 * @property {string} smoothing
 * @property {string} language
 * @property {number} words
 * @property {number} ngrams
 * @property {number} bytes
 * @property {boolean} profile
 */

const PATIENCE_MS = 5000;
const WRITING_PATIENCE_MS = 60_000;

/** The server answered, and the answer is no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

let token = recall("token");

/** @param {string} value */
export function useToken(value) {
  token = value;
  remember("token", value);
}

/**
 * @param {string} route
 * @param {object} [body]
 */
async function call(route, body, patience = PATIENCE_MS) {
  const reply = await fetch(`api/${route}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  });
  const answer = await reply.json();
  if (reply.status >= 300) throw new Refusal(reply.status, answer.error);
  return answer;
}

/** @returns {Promise<Facts>} */
export const model = () => call("model");

/** @type {(text: string, caret: number, k: number) => Promise<Completions>} */
export const complete = (text, caret, k) =>
  call("complete", { text, caret, k, next: true, explain: true });

/** @param {string} text */
export const learn = (text) => call("learn", { text }, WRITING_PATIENCE_MS);

/** @param {string} word */
export const forget = (word) => call("forget", { word }, WRITING_PATIENCE_MS);
