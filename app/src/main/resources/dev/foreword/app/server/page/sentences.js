// Finds the finished sentences that a profile does not hold as they now stand. This only decides
// when text is sent; the server's tokenizer still decides how it is read.

import { browserStore } from "./storage.js";

/** @import { CharInfo, ProfileEntry } from "./provenance.js" */

/**
 * @typedef {object} Sentence
 * @property {number} start
 * @property {number} end
 * @property {string} learnable what the profile should hold for it
 * @property {ProfileEntry[]} earlier the earlier versions that it holds
 */

const WORD_CHARACTER = /[^\s\p{P}]/u;
const SENTENCE_END = /(?<![.])\p{Sentence_Terminal}[!?]*[\p{Pe}\p{Pf}"'“]*(?=\s|$)|\n/gu;

/** A full stop after Dr, e.g or an initial does not finish a sentence. */
const TITLE_OR_INITIAL = /(?:^|[\s.(])(?:(?!I$)\p{Lu}|(?<=\.)\p{L}|[DMS][rst]s?|Prof|vs)$/u;

/** Stored, so that a draft is split the same way before the server has answered. */
let abbreviations = new Set(browserStore.get("abbreviations")?.split(" "));

/** @param {string[]} list those of the model's language */
export function useAbbreviations(list) {
  abbreviations = new Set(list.map((word) => word.toLowerCase()));
  browserStore.set("abbreviations", [...abbreviations].join(" "));
}

/**
 * @param {string} text
 * @param {CharInfo[]} chars the provenance of each character
 * @param {string} profile
 * @returns {Generator<Sentence>}
 */
export function* unlearnedSentences(text, chars, profile) {
  for (let at = 0; at < chars.length; at++) {
    if (chars[at].entry.profile !== profile) continue;
    const lineStart = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
    const lineEnd = text.indexOf("\n", at) + 1 || text.length;
    for (const [from, to] of finishedIn(text.slice(lineStart, lineEnd))) {
      const end = lineStart + to;
      const sentence = text.slice(lineStart + from, end).trimStart();
      if (!WORD_CHARACTER.test(sentence)) continue;
      const start = end - sentence.length;
      const { learnable, earlier } = learnableIn(sentence, chars.slice(start, end), profile);
      const held = earlier.map((it) => it.text).join("\n");
      if (learnable !== held) yield { start, end, learnable, earlier };
    }
    at = lineEnd - 1;
  }
}

/**
 * A sentence that may end in an abbreviation is joined to the next one, once that is finished, so
 * that the server's tokenizer can decide.
 *
 * @param {string} line
 */
function* finishedIn(line) {
  let start = 0;
  let end = 0;
  for (const { 0: stop, index } of line.matchAll(SENTENCE_END)) {
    const before = line.slice(Math.max(start, index - 8), index);
    if (stop === "." && TITLE_OR_INITIAL.test(before)) continue;
    end = index + stop.length;
    if (stop[0] === "." && mayBeAbbreviation(before)) continue;
    yield [start, end];
    start = end;
  }
  if (end > start) yield [start, end];
}

/** @param {string} before the last few characters before a full stop */
function mayBeAbbreviation(before) {
  const word = before.toLowerCase().replace(/^.*[^\p{L}\p{M}\p{N}]/su, "");
  const endings = [...word].map((_, at) => `-${word.slice(at)}`);
  return /^\d\d?$/.test(word) || [word, ...endings].some((it) => abbreviations.has(it));
}

/**
 * The words that were written under this profile, and what it learned from their letters before.
 * A line break stands for the other words, so that no phrase spans them.
 *
 * @param {string} sentence
 * @param {CharInfo[]} chars
 * @param {string} profile
 */
function learnableIn(sentence, chars, profile) {
  /** @type {Set<ProfileEntry>} */
  const earlier = new Set();
  const own = sentence.replace(/\S+/g, (word, at) => {
    let allOwn = true;
    for (const { entry } of chars.slice(at, at + word.length)) {
      if (entry.profile !== profile) allOwn = false;
      else if (entry.text) earlier.add(entry);
    }
    return allOwn ? word : "\n";
  });
  const lines = own.split("\n").filter((line) => WORD_CHARACTER.test(line));
  return { learnable: lines.map((line) => line.trim()).join("\n"), earlier: [...earlier] };
}
