// Draws the best choice as ghost text. A text area cannot say where its caret is, so a hidden copy
// of the text, the mirror, is measured instead.

import { find, setText } from "./dom.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Choice } from "./offer.js"
 */

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MARGIN = 6;

const sheet = find("#sheet", HTMLElement);
const earlier = find("#earlier", HTMLElement);
const paragraph = find("#paragraph", HTMLElement);
const ghost = find("#ghost", HTMLElement);

let earlierText = "";

/**
 * Where the choice simply continues the line, it is drawn as its next letters. Where it would cover
 * text, correct it or run off the sheet, it floats as a whole word below the caret.
 *
 * @param {Editor} editor
 * @param {Choice | null} choice
 */
export function drawGhost({ text, caret, area }, choice) {
  ghost.hidden = choice === null || caret === null;
  if (choice === null || caret === null) return;

  const { edit, word } = choice;
  const lineEnd = (text.indexOf("\n", caret) + 1 || text.length + 1) - 1;
  const typed = text.slice(edit.start, caret);
  const continues =
    edit.text.startsWith(typed) &&
    !/\S/.test(text.slice(caret, lineEnd)) &&
    !RIGHT_TO_LEFT.test(word);

  const measure = layOut(text, caret, lineEnd);
  const bounds = sheet.getBoundingClientRect();
  const at = measure(caret);
  const top = at.top - bounds.top - area.scrollTop;
  if (continues) {
    const left = at.left - bounds.left;
    show(edit.text.slice(typed.length).trimEnd(), false, `${at.height}px`);
    if (left + ghost.offsetWidth <= area.clientWidth) return moveTo(left, top);
  }
  show(word, true, "");
  const { offsetWidth: width, offsetHeight: height } = ghost;
  const left = measure(edit.start).left - bounds.left - MARGIN;
  const below = top + at.height + 2;
  const fitsBelow = below + height <= bounds.height || top > bounds.height;
  moveTo(
    Math.max(MARGIN, Math.min(left, area.clientWidth - width - MARGIN)),
    fitsBelow ? below : top - height - 2,
  );
}

/**
 * Copies the text to the mirror. Earlier paragraphs have a block of their own, which typing leaves
 * alone, so a key press lays out one paragraph however long the text is.
 *
 * @param {string} text
 * @param {number} caret
 * @param {number} lineEnd
 * @returns {(at: number) => DOMRect} the place of an offset in the caret's paragraph
 */
function layOut(text, caret, lineEnd) {
  const lineStart = caret === 0 ? 0 : text.lastIndexOf("\n", caret - 1) + 1;
  const before = text.slice(0, lineStart);
  if (before !== earlierText) {
    const lines = before.split("\n").slice(0, -1);
    while (earlier.childElementCount > lines.length) earlier.lastChild?.remove();
    let block = earlier.firstElementChild;
    for (const line of lines) {
      block ??= earlier.appendChild(document.createElement("div"));
      setText(block, `${line}\n`);
      block = block.nextElementSibling;
    }
    earlierText = before;
  }
  // The word joiner gives an empty line something to measure.
  setText(paragraph, `${text.slice(lineStart, lineEnd)}\u2060`);
  return (at) => {
    const range = new Range();
    range.setStart(paragraph.childNodes[0], Math.max(0, at - lineStart));
    range.collapse(true);
    return range.getBoundingClientRect();
  };
}

/**
 * @param {string} text
 * @param {boolean} floating
 * @param {string} lineHeight
 */
function show(text, floating, lineHeight) {
  setText(ghost, text);
  ghost.classList.toggle("floating", floating);
  ghost.style.lineHeight = lineHeight;
}

/**
 * @param {number} left
 * @param {number} top
 */
function moveTo(left, top) {
  ghost.style.left = `${left}px`;
  ghost.style.top = `${top}px`;
}
