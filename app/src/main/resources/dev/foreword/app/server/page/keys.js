// The keys that act on suggestions.

import { find } from "./dom.js";

/** On a Mac, Option with a digit types a character. */
export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Control" : "Alt";

/**
 * @param {HTMLTextAreaElement} area
 * @param {object} actions each says whether it used the key
 * @param {() => boolean} actions.accept
 * @param {() => boolean} actions.dismiss
 * @param {(index: number) => boolean} actions.pick
 */
export function bindKeys(area, { accept, dismiss, pick }) {
  find("#modifier", HTMLElement).textContent = MODIFIER;

  /** @param {KeyboardEvent} event */
  function handle(event) {
    // Safari ends a composition before it reports the key that ended it, as code 229.
    if (event.isComposing || event.keyCode === 229) return false;
    const held = ["Alt", "AltGraph", "Control", "Meta", "Shift"]
      .filter((key) => event.getModifierState(key))
      .join("+");
    const digit = event.code.match(/^Digit([1-9])$/);
    if (held === MODIFIER && digit) return pick(Number(digit[1]) - 1);
    if (held === "" && event.key === "Tab") return accept();
    if (held === "" && event.key === "Escape") return dismiss();
    return false;
  }

  area.addEventListener("keydown", (event) => {
    if (handle(event)) event.preventDefault();
  });
}
