// Records where each character came from, in an array that is parallel to the text. The keystrokes
// saved and what may be learned both follow from it, through any edit.

/**
 * @import { Change } from "./editor.js"
 * @import { Sentence } from "./sentences.js"
 */

/**
 * @typedef {object} ProfileEntry Shared by the characters that were learned as one sentence.
 * @property {string | null} [profile] the only profile that may learn them: the server's when they
 *   were typed. Null for none, and undefined until the server has first answered.
 * @property {string} text what that profile holds for them now, if anything
 *
 * @typedef {{ source: string, entry: ProfileEntry }} CharInfo
 * @typedef {object} StoredProvenance
 * @property {ProfileEntry[]} entries
 * @property {[length: number, source: string, entry: number][]} runs
 */

const TYPED = "t";
const SUGGESTED = "s";
const PASTED = "p";
/** @type {CharInfo} */
const PASTED_CHAR = { source: PASTED, entry: { profile: null, text: "" } };

const MAX_REMOVALS = 500;
/** A call takes only so many arguments. */
const MAX_SPLICE = 1000;

export class Provenance {
  /** Characters of the text that cost no key. */
  saved = 0;
  /** Characters of the text that were typed or suggested. */
  written = 0;
  /** @type {CharInfo[]} */
  chars = [];
  /** @type {ProfileEntry} The entry for what is typed now. */
  #entry = { text: "" };
  /** @type {{ at: number, text: string, chars: CharInfo[], cut: boolean }[]} For undo and paste. */
  #removals = [];

  /** @param {StoredProvenance} [stored] */
  constructor({ entries, runs } = { entries: [], runs: [] }) {
    const chars = runs.flatMap(([length, source, i]) =>
      repeat({ source, entry: entries[i] }, length),
    );
    this.#splice(0, 0, chars);
  }

  /** @returns {StoredProvenance} */
  toJSON() {
    /** @type {Map<ProfileEntry, number>} */
    const indexes = new Map();
    /** @type {StoredProvenance["runs"]} */
    const runs = [];
    const { chars } = this;
    for (let start = 0, end = 0; start < chars.length; start = end) {
      const { source, entry } = chars[start];
      while (end < chars.length && chars[end].source === source && chars[end].entry === entry)
        end++;
      const index = indexes.get(entry) ?? indexes.size;
      indexes.set(entry, index);
      runs.push([end - start, source, index]);
    }
    return { entries: [...indexes.keys()], runs };
  }

  /** @param {string | null} profile the one that may learn what is typed from now on */
  setProfile(profile) {
    if (this.#entry.profile === undefined) this.#entry.profile = profile;
    else if (this.#entry.profile !== profile) this.#entry = { profile, text: "" };
  }

  /** @param {Change} change */
  follow(change) {
    const { at, removed } = change;
    const chars = this.#charsFor(change);
    if (removed) this.#recordRemoval(change, this.chars.slice(at, at + removed.length));
    this.#splice(at, removed.length, chars);
  }

  /**
   * Notes that a key was pressed for a character that was there already.
   *
   * @param {number} at
   */
  retyped(at) {
    const char = this.chars[at];
    if (char?.source === SUGGESTED) this.#splice(at, 1, [{ ...char, source: TYPED }]);
  }

  /**
   * Notes that the profile is to hold this sentence in place of its earlier versions.
   *
   * @param {Sentence} sentence
   * @param {string} profile
   * @returns {string[]} the earlier versions
   */
  setLearned({ start, end, learnable, earlier }, profile) {
    const replaced = earlier.map(({ text }) => text).filter(Boolean);
    earlier.forEach((old) => (old.text = ""));
    const entry = { profile, text: learnable };
    for (let at = start; at < end; at++) {
      const char = this.chars[at];
      if (char.entry.profile === profile) this.chars[at] = { ...char, entry };
    }
    return replaced;
  }

  /** @param {Change} change */
  #charsFor({ removed, inserted, cause }) {
    const entry = this.#entry;
    const undone = cause.startsWith("history");
    if (!inserted || !(undone || /^insertFrom(?!Composition)/.test(cause))) {
      // Taking a suggestion costs one key, and the letters that it corrects were typed too.
      const keys = cause === "suggestion" ? removed.length + 1 : inserted.length;
      return repeat({ source: TYPED, entry }, inserted.length).fill(
        { source: SUGGESTED, entry },
        keys,
      );
    }
    const removal = this.#removals.findLast(({ text, cut }) =>
      undone ? text.includes(inserted) : cut && text === inserted,
    );
    if (!removal) return repeat(PASTED_CHAR, inserted.length);
    const start = removal.text.indexOf(inserted);
    const chars = removal.chars.slice(start, start + inserted.length);
    // Removed text keeps its provenance only the first time that it is put back.
    removal.chars.fill(PASTED_CHAR, start, start + inserted.length);
    return chars;
  }

  /**
   * Joins neighbouring removals, since one undo brings back a whole run of backspaces.
   *
   * @param {Change} change
   * @param {CharInfo[]} chars
   */
  #recordRemoval({ at, removed: text, cause }, chars) {
    const cut = cause.startsWith("deleteBy");
    const last = this.#removals.at(-1);
    const joins = last && !last.cut && !cut;
    if (joins && last.at === at + text.length) {
      Object.assign(last, { at, text: text + last.text, chars: chars.concat(last.chars) });
    } else if (joins && last.at === at && text.length === 1) {
      Object.assign(last, { text: last.text + text, chars: last.chars.concat(chars) });
    } else {
      // A slice would keep the whole of the old text alive.
      const removal = { at, text: structuredClone(text), chars, cut };
      this.#removals = [...this.#removals.slice(-MAX_REMOVALS), removal];
    }
  }

  /**
   * @param {number} at
   * @param {number} length
   * @param {CharInfo[]} chars
   */
  #splice(at, length, chars) {
    this.#count(this.chars.splice(at, length), -1);
    this.#count(chars, 1);
    if (chars.length <= MAX_SPLICE) this.chars.splice(at, 0, ...chars);
    else this.chars = this.chars.slice(0, at).concat(chars, this.chars.slice(at));
  }

  /**
   * @param {CharInfo[]} chars
   * @param {number} sign
   */
  #count(chars, sign) {
    for (const { source } of chars) {
      if (source === SUGGESTED) this.saved += sign;
      if (source !== PASTED) this.written += sign;
    }
  }
}

/** @type {(char: CharInfo, count: number) => CharInfo[]} */
function repeat(char, count) {
  return Array(count).fill(char);
}
