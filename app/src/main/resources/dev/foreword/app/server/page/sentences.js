// Finds the finished sentences that a profile does not hold as they now stand. This only decides
// when text is sent; the server's tokenizer still decides how it is read.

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

/** A full stop after Dr, e.g or an initial may well not end the sentence. */
const ABBREVIATION = /(?:^|[\s.(])(?:(?!I$)\p{Lu}|(?<=\.)\p{L}|[DMS][rst]s?|Prof|vs)$/u;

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
      if (learnable !== earlier.map((it) => it.text).join("\n"))
        yield { start, end, learnable, earlier };
    }
    at = lineEnd - 1;
  }
}

/** @param {string} line */
function* finishedIn(line) {
  let start = 0;
  for (const { 0: stop, index } of line.matchAll(SENTENCE_END)) {
    const before = line.slice(Math.max(start, index - 8), index);
    if (stop === "." && ABBREVIATION.test(before)) continue;
    yield [start, index + stop.length];
    start = index + stop.length;
  }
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
