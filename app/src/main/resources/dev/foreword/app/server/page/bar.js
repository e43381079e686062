// The row of suggestions. Its buttons are reused, so a press or the focus outlasts an update.

import { find, setText, appendCopies } from "./dom.js";
import { MODIFIER } from "./keys.js";
import { CHOICES } from "./offer.js";

/** @import { Choice } from "./offer.js" */

const bar = find("#bar", HTMLElement);

export class Bar {
  #buttons = appendCopies(bar, "#choice", CHOICES);

  /** @param {(index: number) => void} onPick */
  constructor(onPick) {
    // The text keeps the focus, and a phone its keyboard.
    bar.addEventListener("mousedown", (event) => event.preventDefault());
    this.#buttons.forEach((button, i) => {
      find("kbd", HTMLElement, button).textContent = String(i + 1);
      button.setAttribute("aria-keyshortcuts", `${MODIFIER}+${i + 1}`);
      button.addEventListener("click", () => onPick(i));
    });
    this.show([], true);
  }

  /**
   * @param {Choice[]} choices
   * @param {boolean} stale whether newer ones are on their way
   */
  show(choices, stale) {
    bar.ariaBusy = String(stale);
    this.#buttons.forEach((button, i) => {
      const choice = choices.at(i);
      button.hidden = !choice;
      setText(find("span", HTMLElement, button), choice?.word ?? "");
      button.ariaLabel = choice?.following ? `${choice.word}, as the next word` : null;
      button.classList.toggle("following", choice?.following ?? false);
      button.classList.toggle("optional", choice?.optional ?? false);
    });
  }
}
