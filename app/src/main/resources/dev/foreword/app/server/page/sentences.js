// Finds the finished sentences that have something to teach. This only decides when text is sent;
// the server's tokenizer still decides how it is read.

import { FRESH } from "./origins.js";

/** @typedef {{ start: number, end: number, lesson: string }} Sentence */

const ENDS = /(?<![.])\p{Sentence_Terminal}[!?]*[\p{Pe}\p{Pf}"'“]*(?=\s|$)|\n/gu;

/** A full stop after Dr, e.g or an initial may well not end the sentence. */
const ABBREVIATION = /(?:^|[\s.(])(?:(?!I$)\p{Lu}|(?<=\.)\p{L}|[DMS][rst]s?|Prof|vs)$/u;

/**
 * @param {string} text
 * @param {string} marks the origin of each character
 * @returns {Generator<Sentence>}
 */
export function* unlearnedSentences(text, marks) {
  const fresh = new RegExp(FRESH, "g");
  for (let found; (found = fresh.exec(marks));) {
    const start = found.index === 0 ? 0 : text.lastIndexOf("\n", found.index - 1) + 1;
    const end = text.indexOf("\n", found.index) + 1 || text.length;
    for (const [from, to] of finishedIn(text.slice(start, end))) {
      const span = { start: start + from, end: start + to };
      const lesson = lessonOf(text.slice(span.start, span.end), marks.slice(span.start, span.end));
      if (lesson) yield { ...span, lesson };
    }
    fresh.lastIndex = end;
  }
}

/** @param {string} line */
function* finishedIn(line) {
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(ENDS)) {
    const before = line.slice(Math.max(start, index - 8), index);
    if (mark === "." && ABBREVIATION.test(before)) continue;
    yield [start, index + mark.length];
    start = index + mark.length;
  }
}

/**
 * The words that are new. A line break stands for each one that was pasted or learned before, so
 * that no phrase spans it. A sentence that was only touched up teaches nothing.
 *
 * @param {string} sentence
 * @param {string} marks
 */
function lessonOf(sentence, marks) {
  if (!FRESH.test(marks)) return "";
  let balance = 0;
  const lesson = sentence.replace(/\S+/g, (word, at) => {
    const isNew = [...marks.slice(at, at + word.length)].every((mark) => FRESH.test(mark));
    balance += isNew ? 1 : -1;
    return isNew ? word : "\n";
  });
  return balance > 0 ? lesson.trim() : "";
}
