// The spaces around an accepted word, and what becomes of them when punctuation follows.

/** @import { Edit, Editor } from "./editor.js" */

/** Punctuation with no space before it, and one after. */
const CLOSING = /^[.,;:!?…)\]}”]$/;
/** Punctuation with no space on either side. */
const JOINING = /^['’\-/]$/;
/** Text after which a word needs no space. */
const OPEN = [
  /(?:^|[\s([{„¿¡])$/,
  // A dash or a slash has a space on both sides or on neither.
  /[^\s/–—-][/–—-]+$/,
  /(?:^|[\s([{])["']$/,
  // In German these close a quotation.
  /(?<![\p{L}\p{N}.,!?…])[“‘«]$/u,
];

/**
 * The edit that puts a word in place of a range of the text, properly spaced.
 *
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {string} word
 * @returns {Edit}
 */
export function spaced(text, start, end, word) {
  const before = text.slice(Math.max(0, start - 4), start);
  const open = start < end || OPEN.some((pattern) => pattern.test(before));
  return withSpaceAfter(text, start, end, open ? word : ` ${word}`);
}

/**
 * The edit that adds a word after the one that ends here.
 *
 * @param {string} text
 * @param {number} end
 * @param {string} word
 */
export function spacedAfter(text, end, word) {
  return withSpaceAfter(text, end, end, ` ${word}`);
}

/** @type {(text: string, start: number, end: number, word: string) => Edit} */
function withSpaceAfter(text, start, end, word) {
  const after = text.charAt(end);
  if (JOINING.test(after) || closes(after, text, end)) return { start, end, text: word };
  return { start, end: after === " " ? end + 1 : end, text: `${word} ` };
}

/**
 * @param {string} mark
 * @param {string} text
 * @param {number} at where the mark stands
 */
function closes(mark, text, at) {
  if (mark !== '"') return CLOSING.test(mark);
  const quotesBefore = text.slice(text.lastIndexOf("\n", at - 1) + 1, at).split('"').length - 1;
  return quotesBefore % 2 === 1;
}

/** Watches the key that follows an accepted word's space. */
export class AutomaticSpace {
  #editor;
  #onRetyped;
  /** @type {number | null} The caret's place just after that space. */
  #after = null;
  /** @type {number | null} The caret's place just after a mark that took that space away. */
  #joined = null;

  /**
   * @param {Editor} editor
   * @param {(at: number) => void} onRetyped gets a space that was typed though it was there
   */
  constructor(editor, onRetyped) {
    this.#editor = editor;
    this.#onRetyped = onRetyped;
    editor.onChange(({ cause }) => {
      const { caret, text } = editor;
      const automatic = cause === "suggestion" || cause === "punctuation";
      this.#after = automatic && caret !== null && text[caret - 1] === " " ? caret : null;
      this.#joined = null;
    });
    editor.area.addEventListener("beforeinput", (event) => this.#beforeInput(event));
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    const editor = this.#editor;
    const end = this.#after ?? this.#joined;
    if (end === null || end !== editor.caret || event.isComposing || !event.cancelable) return;
    const typed = event.inputType === "insertText" ? (event.data ?? "") : "";
    const start = end - 1;
    if (this.#joined !== null) {
      // A space shows that the mark was to stand between two words, and not to join them.
      const mark = editor.text[start];
      if (typed !== " " || !/[-/]/.test(mark)) return;
      editor.apply(withSpaceAfter(editor.text, start, end, ` ${mark}`), "insertText");
    } else if (typed === " ") {
      this.#after = null;
      this.#onRetyped(start);
    } else if (closes(typed, editor.text, start)) {
      editor.apply({ start, end, text: `${typed} ` }, "punctuation");
    } else if (JOINING.test(typed) && /[\p{L}\p{M}]/u.test(editor.text[start - 1])) {
      const wordFollows = /\S/.test(editor.text.charAt(end));
      editor.apply({ start, end, text: wordFollows ? `${typed} ` : typed }, "insertText");
      editor.area.setSelectionRange(end, end);
      this.#joined = end;
    } else if (event.inputType === "insertLineBreak") {
      editor.apply({ start, end, text: "\n" }, "insertText");
    } else {
      return;
    }
    event.preventDefault();
  }
}
