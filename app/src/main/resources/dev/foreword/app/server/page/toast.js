import { find } from "./dom.js";

const SHOWN_MS = 4000;
const element = find("#toast", HTMLElement);
let timer = 0;

/**
 * Shows a short message for a moment.
 *
 * @param {string} message
 */
export function toast(message) {
  element.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), SHOWN_MS);
}
