// Forgetting a word, undoing that, and the panel's list of forgotten and blocked words.

import * as api from "./api.js";
import { find, setText, appendCopies } from "./dom.js";
import { dismiss, toast, toastWithUndo } from "./toast.js";

/** @import { Connection } from "./connection.js" */

const MAX_LISTED = 100;

const count = new Intl.NumberFormat("en");
const section = find("#rules", HTMLElement);
const list = find("ul", HTMLElement, section);
const note = find("p", HTMLElement, section);
const form = find("form", HTMLFormElement, section);

export class Rules {
  #connection;
  #onChange;
  /** @type {{ word: string, message: Element } | null} The message that offers Undo. */
  #latest = null;
  #busy = false;
  #drawn = "";

  /**
   * @param {Connection} connection
   * @param {() => void} onChange is called when the profile has changed
   */
  constructor(connection, onChange) {
    this.#connection = connection;
    this.#onChange = onChange;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#unblock(find("input", HTMLInputElement, form).value.trim());
      form.reset();
    });
    // Another tab or a command may have changed the list.
    addEventListener("focus", () => this.refresh());
  }

  /** @param {string} word */
  forget(word) {
    this.#change(async () => {
      const { uses } = await api.forget(word);
      const erased = uses > 0 ? `, and erased ${usesOf(uses)} from your profile` : "";
      const message = toastWithUndo(`Forgot “${word}”${erased}. It will not be suggested.`, () =>
        this.#unblock(word),
      );
      // Another word is about to move under the button, where a second Enter would forget it too.
      message.focus();
      this.#latest = { word, message };
    });
  }

  async refresh() {
    const { model, profileId } = this.#connection;
    section.hidden = !profileId;
    if (!model?.profileId) return;
    try {
      this.#draw(await api.rules());
    } catch (error) {
      this.#connection.failed(error);
    }
  }

  /** @param {string} word */
  #unblock(word) {
    this.#change(async () => {
      const before = await api.rules();
      const { restored, uses } = await api.unblock(word);
      const after = await api.rules();
      if (this.#latest?.word === word) dismiss(this.#latest.message);
      if (restored) {
        toast(`“${word}” is back${uses > 0 ? `, with ${usesOf(uses)}` : ""}.`);
      } else if (after.forgottenCount < before.forgottenCount) {
        toast(`“${word}” can be learned again. What was erased does not come back.`);
      } else if (after.blocked.length < before.blocked.length) {
        toast(`“${word}” is off your blocked list.`);
      } else {
        toast(`“${word}” was not on the list.`);
      }
    });
  }

  /**
   * Makes one change at a time. A press that comes during it is a repeat, and is ignored.
   *
   * @param {() => Promise<void>} change
   */
  async #change(change) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await change();
    } catch (error) {
      this.#connection.failed(error);
    }
    this.#busy = false;
    this.#onChange();
    this.refresh();
  }

  /** @param {api.Rules} rules */
  #draw({ forgotten, restorable, forgottenCount, blocked }) {
    // Those that can be restored come first, so that a long list does not hide them.
    const older = forgotten.filter((word) => !restorable.includes(word));
    const rows = [
      ...restorable.map((word) => ({ word, kind: "forgotten", action: "Restore" })),
      ...older.map((word) => ({ word, kind: "forgotten", action: "Unblock" })),
      ...blocked.map((word) => ({ word, kind: "blocked", action: "Unblock" })),
    ].slice(0, MAX_LISTED);
    const unlisted = forgottenCount + blocked.length - rows.length;
    form.hidden = unlisted <= 0;
    setText(note, unlisted > 0 ? unlistedNote(unlisted, rows.length) : rows.length ? "" : "None.");

    // Drawing the same again would lose a click or the focus.
    if (JSON.stringify(rows) === this.#drawn) return;
    this.#drawn = JSON.stringify(rows);
    if (list.contains(document.activeElement)) section.focus();
    list.replaceChildren();
    appendCopies(list, "#listed", rows.length).forEach((item, i) => {
      const { word, kind, action } = rows[i];
      find(".word", HTMLElement, item).textContent = word;
      find(".context", HTMLElement, item).textContent = kind;
      const button = find("button", HTMLElement, item);
      button.textContent = action;
      button.ariaLabel = `${action} ${word}`;
      button.addEventListener("click", ({ detail: clicks }) => clicks > 1 || this.#unblock(word));
    });
  }
}

/** @param {number} uses */
function usesOf(uses) {
  return `${count.format(uses)} ${uses === 1 ? "use" : "uses"} of it`;
}

/**
 * @param {number} unlisted
 * @param {number} listed
 */
function unlistedNote(unlisted, listed) {
  const words = unlisted === 1 ? "1 word is" : `${count.format(unlisted)} words are`;
  const why = listed < MAX_LISTED ? ", since a forgotten word's spelling is not kept" : "";
  return `${words} not shown${why}.`;
}
