// Calls to the server. openapi.json describes them.

import { browserStore } from "./storage.js";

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
 * @typedef {object} ModelInfo
 * @property {string} name
 * @property {number} order
 * @property {string} smoothing
 * @property {string} language
 * @property {number} words
 * @property {number} ngrams
 * @property {number} bytes
 * @property {string | null} profileId
 * @property {string[]} abbreviations
 *
 * @typedef {{ id: string, profileId: string, text: string, replaces: string }} LearnRequest
 * @typedef {object} Rules
 * @property {string[]} blocked
 * @property {string[]} forgotten
 * @property {string[]} restorable
 * @property {number} forgottenCount
 */

const TIMEOUT_MS = 5000;
const PROFILE_TIMEOUT_MS = 60_000;

/** The server answered with an error status. */
export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @type {string | null} A token from the address or the form. It overrides the stored one. */
let givenToken = null;

/** @param {string} value */
export function useToken(value) {
  givenToken = value;
}

/** Keeps a token that the server has accepted, for every tab and for later visits. */
export function keepToken() {
  if (givenToken && browserStore.set("token", givenToken)) givenToken = null;
}

export function tokenSource() {
  if (givenToken) return "given";
  return browserStore.get("token") ? "kept" : "none";
}

/**
 * @param {string} route
 * @param {object} [body]
 */
async function call(route, body, timeout = TIMEOUT_MS) {
  const token = givenToken ?? browserStore.get("token");
  const reply = await fetch(`api/${route}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  });
  const answer = await reply.json();
  if (reply.status >= 300) throw new HttpError(reply.status, answer.error);
  return answer;
}

/** @returns {Promise<ModelInfo>} */
export const model = () => call("model");

/** @type {(text: string, caret: number, k: number) => Promise<Completions>} */
export const complete = (text, caret, k) =>
  call("complete", { text, caret, k, next: true, explain: true });

/** @type {(request: LearnRequest) => Promise<{ dropped: number }>} */
export const learn = (request) =>
  call("learn", { ...request, dropOldest: true }, PROFILE_TIMEOUT_MS);

/** @type {(word: string) => Promise<{ uses: number }>} */
export const forget = (word) => call("forget", { word }, PROFILE_TIMEOUT_MS);

/** @type {(word: string) => Promise<{ restored: boolean, uses: number }>} */
export const unblock = (word) => call("unblock", { word }, PROFILE_TIMEOUT_MS);

/** @returns {Promise<Rules>} */
export const rules = () => call("rules", undefined, PROFILE_TIMEOUT_MS);
