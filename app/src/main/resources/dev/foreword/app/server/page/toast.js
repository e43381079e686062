// Short messages over the text. One that offers Undo is not pushed out by one that does not.

import { create, find } from "./dom.js";

const SHOWN_MS = 5000;
const UNDO_SHOWN_MS = 20_000;
const container = find("#toast", HTMLElement);

/**
 * Shows a short message for a moment.
 *
 * @param {string} message
 */
export function toast(message) {
  show(create("p", message), "plain", SHOWN_MS);
}

/**
 * Says what was done, and offers to undo it.
 *
 * @param {string} message
 * @param {() => void} undo
 */
export function toastWithUndo(message, undo) {
  const element = create("p", `${message} `);
  element.tabIndex = -1;
  element.appendChild(create("button", "Undo")).addEventListener("click", () => {
    dismiss(element);
    undo();
  });
  show(element, "undoable", UNDO_SHOWN_MS);
  return element;
}

/** @param {Element} element a message */
export function dismiss(element) {
  if (element.contains(document.activeElement)) find("#text", HTMLElement).focus();
  element.remove();
}

/**
 * @param {HTMLElement} element
 * @param {string} kind
 * @param {number} duration
 */
function show(element, kind, duration) {
  container.querySelector(`.${kind}`)?.remove();
  element.className = kind;
  container.append(element);
  const expire = () => {
    if (element.matches(":hover, :focus-within")) setTimeout(expire, SHOWN_MS);
    else element.remove();
  };
  setTimeout(expire, duration);
}
