// The text area. It reports each change, and makes its own so that the browser can undo them.

/**
 * @typedef {object} Change
 * @property {number} at
 * @property {string} removed
 * @property {string} inserted
 * @property {string} cause the input event's type, or "suggestion"
 *
 * @typedef {{ start: number, end: number, text: string }} Edit
 */

export class Editor {
  composing = false;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** @type {string | null} */
  #cause = null;
  /** @type {Map<string, number>} Where the caret was before each replacement. */
  #carets = new Map();
  /** Where the selection starts that the next change replaces, if it replaces one. */
  #replacedFrom = Infinity;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.area = area;
    this.text = area.value;
    area.addEventListener("beforeinput", ({ inputType }) => {
      const replaces = this.caret === null && /^insert(?!FromDrop)/.test(inputType);
      this.#replacedFrom = replaces ? area.selectionStart : Infinity;
    });
    area.addEventListener("input", (event) => this.#changed(event));
    area.addEventListener("compositionstart", () => (this.composing = true));
    area.addEventListener("compositionend", () => (this.composing = false));
  }

  /** The caret's place, or null while text is selected. */
  get caret() {
    const { selectionStart, selectionEnd } = this.area;
    return selectionStart === selectionEnd ? selectionEnd : null;
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Makes the input method commit what it holds. */
  endComposition() {
    if (this.composing) {
      this.area.blur();
      this.area.focus();
      this.composing = false;
    }
  }

  /**
   * Applies an edit as one step of undo, and leaves the caret after it.
   *
   * @param {Edit} edit
   * @param {string} cause
   */
  apply({ start, end, text }, cause) {
    const { area } = this;
    area.focus();
    this.#carets.set(`${start} ${this.text.slice(start, end)}`, area.selectionEnd);
    this.#select(start, end);
    this.#cause = cause;
    // Deprecated, yet the only edit that browsers put on their undo stack.
    if (!document.execCommand("insertText", false, text)) {
      area.setRangeText(text, start, end, "end");
      area.dispatchEvent(new InputEvent("input"));
    }
    this.#cause = null;
    this.#select(area.selectionEnd, area.selectionEnd);
  }

  undo() {
    this.area.focus();
    document.execCommand("undo");
  }

  /**
   * Moves the selection away first, which ends the step of undo that typing keeps open.
   *
   * @param {number} start
   * @param {number} end
   */
  #select(start, end) {
    this.area.setSelectionRange(Math.max(0, start - 1), end + 1);
    this.area.setSelectionRange(start, end);
  }

  /** @param {Event} event */
  #changed(event) {
    const { area } = this;
    const cause = this.#cause ?? (event instanceof InputEvent ? event.inputType : "");
    const before = this.text;
    this.text = area.value;
    const change = {
      ...difference(before, this.text, this.#replacedFrom, area.selectionEnd),
      cause,
    };
    this.#replacedFrom = Infinity;
    if (cause === "historyUndo") this.#restoreCaret();
    this.#listeners.forEach((listener) => listener(change));
  }

  /** Undo selects what a suggestion had replaced, and the next key would wipe it out. */
  #restoreCaret() {
    const { selectionStart: start, selectionEnd: end } = this.area;
    const caret = this.#carets.get(`${start} ${this.text.slice(start, end)}`);
    if (caret !== undefined && start < end) this.area.setSelectionRange(caret, caret);
  }
}

/**
 * The one range in which two texts differ. Where repeats make that ambiguous, it ends at the caret.
 *
 * @param {string} before
 * @param {string} after
 * @param {number} latestStart letters typed over a selection are new, even if they are the same
 * @param {number} caret
 */
function difference(before, after, latestStart, caret) {
  const tail = longest(
    Math.min(before.length, after.length - caret),
    (length) => after.slice(after.length - length) === before.slice(before.length - length),
  );
  const at = longest(
    Math.min(latestStart, Math.min(before.length, after.length) - tail),
    (length) => after.slice(0, length) === before.slice(0, length),
  );
  return {
    at,
    removed: before.slice(at, before.length - tail),
    inserted: after.slice(at, after.length - tail),
  };
}

/**
 * The greatest length that matches. After a key press it is the limit, so that is tried first.
 *
 * @param {number} limit
 * @param {(length: number) => boolean} matches
 */
function longest(limit, matches) {
  let [low, high] = [0, limit];
  for (let length = limit; low < high; length = Math.ceil((low + high) / 2)) {
    if (matches(length)) low = length;
    else high = length - 1;
  }
  return low;
}
