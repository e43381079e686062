// Where each character of the text came from, as an array of marks that runs beside it. The count
// of keystrokes saved and the choice of what to learn both follow from it, through any edit.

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
 * @typedef {{ origin: string, entry: ProfileEntry }} Mark
 * @typedef {object} StoredMarks
 * @property {ProfileEntry[]} entries
 * @property {[length: number, origin: string, entry: number][]} runs
 */

const TYPED = "t";
const SUGGESTED = "s";
const PASTED = "p";
/** @type {Mark} */
const PASTED_MARK = { origin: PASTED, entry: { profile: null, text: "" } };

const REMOVALS_KEPT = 500;
/** A call takes only so many arguments. */
const LARGEST_SPLICE = 1000;

export class Origins {
  /** Characters of the text that cost no key. */
  saved = 0;
  /** Characters of the text that were typed or suggested. */
  written = 0;
  /** @type {Mark[]} */
  marks = [];
  /** @type {ProfileEntry} That of what is typed now. */
  #entry = { text: "" };
  /** @type {{ at: number, text: string, marks: Mark[], cut: boolean }[]} What may come back. */
  #removals = [];

  /** @param {StoredMarks} [stored] */
  constructor({ entries, runs } = { entries: [], runs: [] }) {
    const marks = runs.flatMap(([length, origin, i]) =>
      repeat({ origin, entry: entries[i] }, length),
    );
    this.#splice(0, 0, marks);
  }

  /** @returns {StoredMarks} */
  toJSON() {
    /** @type {Map<ProfileEntry, number>} */
    const indexes = new Map();
    /** @type {StoredMarks["runs"]} */
    const runs = [];
    const { marks } = this;
    for (let start = 0, end = 0; start < marks.length; start = end) {
      const { origin, entry } = marks[start];
      while (end < marks.length && marks[end].origin === origin && marks[end].entry === entry)
        end++;
      const index = indexes.get(entry) ?? indexes.size;
      indexes.set(entry, index);
      runs.push([end - start, origin, index]);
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
    const marks = this.#marksFor(change);
    if (removed) this.#keep(change, this.marks.slice(at, at + removed.length));
    this.#splice(at, removed.length, marks);
  }

  /**
   * Notes that a key was pressed for a character that was there already.
   *
   * @param {number} at
   */
  retyped(at) {
    const mark = this.marks[at];
    if (mark?.origin === SUGGESTED) this.#splice(at, 1, [{ ...mark, origin: TYPED }]);
  }

  /**
   * Notes that the profile is to hold this sentence in place of its earlier versions.
   *
   * @param {Sentence} sentence
   * @param {string} profile
   * @returns {string[]} the earlier versions
   */
  setLearned({ start, end, lesson, earlier }, profile) {
    const replaced = earlier.map(({ text }) => text).filter(Boolean);
    earlier.forEach((old) => (old.text = ""));
    const entry = { profile, text: lesson };
    for (let at = start; at < end; at++) {
      const mark = this.marks[at];
      if (mark.entry.profile === profile) this.marks[at] = { ...mark, entry };
    }
    return replaced;
  }

  /** @param {Change} change */
  #marksFor({ removed, inserted, cause }) {
    const entry = this.#entry;
    const undone = cause.startsWith("history");
    if (!inserted || !(undone || /^insertFrom(?!Composition)/.test(cause))) {
      // Taking a suggestion costs one key, and the letters that it corrects were typed too.
      const keys = cause === "suggestion" ? removed.length + 1 : inserted.length;
      return repeat({ origin: TYPED, entry }, inserted.length).fill(
        { origin: SUGGESTED, entry },
        keys,
      );
    }
    const removal = this.#removals.findLast(({ text, cut }) =>
      undone ? text.includes(inserted) : cut && text === inserted,
    );
    if (!removal) return repeat(PASTED_MARK, inserted.length);
    const start = removal.text.indexOf(inserted);
    const marks = removal.marks.slice(start, start + inserted.length);
    // Text comes back as itself only once. After that it is a copy.
    removal.marks.fill(PASTED_MARK, start, start + inserted.length);
    return marks;
  }

  /**
   * Joins neighbouring removals, since one undo brings back a whole run of backspaces.
   *
   * @param {Change} change
   * @param {Mark[]} marks
   */
  #keep({ at, removed: text, cause }, marks) {
    const cut = cause.startsWith("deleteBy");
    const last = this.#removals.at(-1);
    const joins = last && !last.cut && !cut;
    if (joins && last.at === at + text.length) {
      Object.assign(last, { at, text: text + last.text, marks: marks.concat(last.marks) });
    } else if (joins && last.at === at && text.length === 1) {
      Object.assign(last, { text: last.text + text, marks: last.marks.concat(marks) });
    } else {
      // A slice would keep the whole of the old text alive.
      const removal = { at, text: structuredClone(text), marks, cut };
      this.#removals = [...this.#removals.slice(-REMOVALS_KEPT), removal];
    }
  }

  /**
   * @param {number} at
   * @param {number} length
   * @param {Mark[]} marks
   */
  #splice(at, length, marks) {
    this.#count(this.marks.splice(at, length), -1);
    this.#count(marks, 1);
    if (marks.length <= LARGEST_SPLICE) this.marks.splice(at, 0, ...marks);
    else this.marks = this.marks.slice(0, at).concat(marks, this.marks.slice(at));
  }

  /**
   * @param {Mark[]} marks
   * @param {number} sign
   */
  #count(marks, sign) {
    for (const { origin } of marks) {
      if (origin === SUGGESTED) this.saved += sign;
      if (origin !== PASTED) this.written += sign;
    }
  }
}

/** @type {(mark: Mark, count: number) => Mark[]} */
function repeat(mark, count) {
  return Array(count).fill(mark);
}
