// Turns the server's reply into what the page offers at the caret.

import { spaced, spacedAfter } from "./spacing.js";

/**
 * @import { Completions, Suggestion } from "./api.js"
 * @import { Change, Edit } from "./editor.js"
 */

/**
 * @typedef {object} Choice
 * @property {string} word
 * @property {Edit} edit what taking it does
 * @property {boolean} following whether it comes after the word at the caret, and leaves that alone
 * @property {boolean} optional whether a narrow bar leaves it out
 *
 * @typedef {object} Offer
 * @property {Choice | null} best what the ghost shows
 * @property {Choice[]} choices best first
 * @property {string} title what the ranking is of
 * @property {Suggestion[]} ranking
 */

export const CHOICES = 5;
/** Beside a word that looks complete, a longer one needs this fraction of its probability. */
const MIN_ALTERNATIVE_RATIO = 0.01;

/**
 * The word at the caret may be whole or not, so completions and next words are both offered.
 *
 * @param {string} text
 * @param {number} caret
 * @param {Completions} reply with its span as offsets into this text
 * @returns {Offer}
 */
export function offerFor(text, caret, { suggestions, replace: { start, end }, next }) {
  const typed = text.slice(start, caret);
  const present = normalized(text.slice(start, end));
  const isTyped = (/** @type {Suggestion} */ { word }) => normalized(word) === present;
  const curly = text.slice(Math.max(0, start - 500), end).includes("’");
  /** @type {(suggestion: Suggestion, following: boolean) => Choice} */
  const choice = ({ word }, following) => {
    const written = curly ? word.replaceAll("'", "’") : word;
    const edit = following ? spacedAfter(text, end, written) : spaced(text, start, end, written);
    return { word, edit, following, optional: false };
  };

  const known = suggestions.some(isTyped);
  const others = suggestions.filter((it) => !isTyped(it));
  const replacing = others.map((it) => choice(it, false));
  const following = /[\p{L}\p{N}]/u.test(text.charAt(end))
    ? []
    : next.map((it) => choice(it, true));
  if (following.length > 0 && (suggestions.length === 0 || isTyped(suggestions[0]))) {
    const alternatives = others.filter(
      (it) => it.probability >= MIN_ALTERNATIVE_RATIO * suggestions[0].probability,
    );
    const choices = merge(following, replacing.slice(0, alternatives.length), 2);
    return { best: choices[0], choices, title: "Next word", ranking: next };
  }
  // With no context behind it, a next word only says that the letters so far are not a word.
  const choices = merge(replacing, known || next[0]?.contextLength ? following : [], 1);
  // A caret that passes through a good word is no reason to propose another.
  const best = known && caret < end ? null : (choices[0] ?? null);
  return typed
    ? { best, choices, title: `Words for “${typed}”`, ranking: renormalized(suggestions) }
    : { best, choices, title: "Next word", ranking: suggestions };
}

/**
 * Once letters are typed, what matters is how the words that fit them compare.
 *
 * @param {Suggestion[]} suggestions
 */
function renormalized(suggestions) {
  const total = suggestions.reduce((sum, { probability }) => sum + probability, 0) || 1;
  return suggestions.map((it) => ({ ...it, probability: it.probability / total }));
}

/**
 * The best choice, if the change only typed more of it. It then stays in view until the reply comes.
 *
 * @param {Choice} best
 * @param {number} caret before the change
 * @param {Change} change
 * @param {string} text after the change
 * @returns {Choice | null}
 */
export function carriedOver(best, caret, { at, removed, inserted }, text) {
  if (removed || at !== caret) return null;
  const typed = text.slice(best.edit.start, at + inserted.length);
  const continues =
    best.edit.text.startsWith(typed) && best.edit.text.trimEnd() !== typed.trimEnd();
  return continues
    ? { ...best, edit: { ...best.edit, end: best.edit.end + inserted.length } }
    : null;
}

/**
 * @param {Choice[]} first
 * @param {Choice[]} second
 * @param {number} maxSecond the most to take from the second list
 */
function merge(first, second, maxSecond) {
  const kept = first.slice(0, CHOICES - Math.min(maxSecond, second.length));
  const choices = [...kept, ...second].slice(0, CHOICES);
  const optional = kept.length === CHOICES - 1 ? kept.length - 1 : CHOICES - 1;
  return choices.map((choice, i) => ({ ...choice, optional: i === optional }));
}

/** @param {string} word */
function normalized(word) {
  return word.normalize().replaceAll("’", "'");
}
