// Where each character of the text came from, as a string of marks that runs beside it. The count
// of keystrokes saved and the choice of what to learn both follow from it, through any edit.

/** @import { Change } from "./editor.js" */

// A mark becomes a capital once its character has been learned.
const TYPED = "t";
const SUGGESTED = "s";
const PASTED = "p";

/** The marks of characters that were written here and are still to be learned. */
export const FRESH = /[ts]/;

const REMOVALS_KEPT = 500;

export class Origins {
  /** Characters of the text that cost no key. */
  saved = 0;
  /** Characters of the text that were typed or suggested. */
  written = 0;
  marks = "";
  /** @type {{ at: number, text: string, marks: string }[]} What undo or paste may bring back. */
  #removals = [];

  /** @param {string} marks */
  constructor(marks) {
    this.#splice(0, 0, marks);
  }

  /** @param {Change} change */
  follow(change) {
    const { at, removed } = change;
    const marks = this.#marksFor(change);
    if (removed) this.#keep(at, removed, this.marks.slice(at, at + removed.length));
    this.#splice(at, removed.length, marks);
  }

  /**
   * Notes that a key was pressed for a character that was there already.
   *
   * @param {number} at
   */
  retyped(at) {
    if (this.marks[at] === SUGGESTED) this.#splice(at, 1, TYPED);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {boolean} learned
   */
  setLearned(start, end, learned) {
    const marks = this.marks.slice(start, end);
    this.#splice(start, marks.length, learned ? marks.toUpperCase() : marks.toLowerCase());
  }

  /** @param {Change} change */
  #marksFor({ removed, inserted, cause }) {
    if (cause === "suggestion") {
      // Taking a suggestion costs one key, and the letters that it corrects were typed too.
      const typed = Math.min(inserted.length, removed.length + 1);
      return TYPED.repeat(typed).padEnd(inserted.length, SUGGESTED);
    }
    if (!inserted || !/^history|^insertFrom(?!Composition)/.test(cause)) {
      return TYPED.repeat(inserted.length);
    }
    const removal = this.#removals.findLast(({ text }) => text.includes(inserted));
    if (!removal) return PASTED.repeat(inserted.length);
    const start = removal.text.indexOf(inserted);
    const end = start + inserted.length;
    const { marks } = removal;
    // Text comes back as itself only once. After that it is a copy.
    removal.marks = marks.slice(0, start).padEnd(end, PASTED) + marks.slice(end);
    return marks.slice(start, end);
  }

  /**
   * Joins neighbouring removals, since one undo brings back a whole run of backspaces.
   *
   * @param {number} at
   * @param {string} text
   * @param {string} marks
   */
  #keep(at, text, marks) {
    const last = this.#removals.at(-1);
    if (last?.at === at + text.length) {
      Object.assign(last, { at, text: text + last.text, marks: marks + last.marks });
    } else if (last?.at === at && text.length === 1) {
      Object.assign(last, { text: last.text + text, marks: last.marks + marks });
    } else {
      // A slice would keep the whole of the old text alive.
      const removal = structuredClone({ at, text, marks });
      this.#removals = [...this.#removals.slice(-REMOVALS_KEPT), removal];
    }
  }

  /**
   * @param {number} at
   * @param {number} length
   * @param {string} marks
   */
  #splice(at, length, marks) {
    this.#count(this.marks.slice(at, at + length), -1);
    this.#count(marks, 1);
    this.marks = this.marks.slice(0, at) + marks + this.marks.slice(at + length);
  }

  /**
   * @param {string} marks
   * @param {number} sign
   */
  #count(marks, sign) {
    for (const mark of marks.toLowerCase()) {
      if (mark === SUGGESTED) this.saved += sign;
      if (mark !== PASTED) this.written += sign;
    }
  }
}
