// Shows the suggestions, and applies the one that the user accepts.

import { Bar } from "./bar.js";
import { find, setText } from "./dom.js";
import { drawGhost } from "./ghost.js";
import { bindKeys } from "./keys.js";
import { Suggester } from "./suggester.js";

/**
 * @import { Connection } from "./connection.js"
 * @import { Editor } from "./editor.js"
 * @import { Choice } from "./offer.js"
 * @import { Panel } from "./panel.js"
 */

/** A key that is pressed at most this long before the reply applies to that reply. */
const MAX_REPLY_WAIT_MS = 150;
/** A screen reader hears the suggestion only when the typing pauses. */
const SPEAK_AFTER_MS = 700;

const spoken = find("#spoken", HTMLElement);

export class Assistant {
  #editor;
  #panel;
  #suggester;
  #bar = new Bar((index) => this.#pick(index));
  /** No ghost, so that Tab moves on: after Escape, and on arriving in the text, until it is used. */
  #ghostHidden = false;
  #speech = 0;

  /**
   * @param {Editor} editor
   * @param {Connection} connection
   * @param {Panel} panel
   */
  constructor(editor, connection, panel) {
    const { area } = editor;
    this.#editor = editor;
    this.#panel = panel;
    editor.onChange(() => (this.#ghostHidden = false));
    this.#suggester = new Suggester(editor, connection, () => this.#draw());

    bindKeys(area, {
      accept: () => this.#accept(),
      dismiss: () => this.#hideGhost(true),
      pick: (index) => this.#pick(index),
    });
    area.addEventListener("blur", () => this.#hideGhost(document.hasFocus()));
    area.addEventListener("click", () => this.#hideGhost(false));
    area.addEventListener("keyup", ({ key }) => {
      if (/^(Arrow|Page|Home|End)/.test(key)) this.#hideGhost(false);
    });
    for (const type of ["focus", "scroll", "compositionstart", "compositionend"]) {
      area.addEventListener(type, () => this.#draw());
    }
    new ResizeObserver(() => this.#draw()).observe(area);
  }

  refresh() {
    this.#suggester.refresh();
  }

  get #mayShowGhost() {
    const { area, composing, text } = this.#editor;
    return !this.#ghostHidden && !composing && text !== "" && document.activeElement === area;
  }

  /** @param {boolean} hidden */
  #hideGhost(hidden) {
    const changed = hidden !== this.#ghostHidden;
    this.#ghostHidden = hidden;
    this.#draw();
    return changed;
  }

  #accept() {
    this.#suggester.followCaret();
    const { best, waiting } = this.#suggester;
    if (!this.#mayShowGhost || !(best || waiting)) return false;
    if (best) this.#take(best);
    else this.#takeOnReply(() => this.#suggester.best);
    return true;
  }

  /** @param {number} index */
  #pick(index) {
    const suggester = this.#suggester;
    this.#editor.endComposition();
    suggester.followCaret();
    if (!suggester.waiting) return this.#take(suggester.offer?.choices[index]);
    this.#takeOnReply(() => suggester.offer?.choices[index]);
    return true;
  }

  /** @param {() => Choice | null | undefined} chosen */
  async #takeOnReply(chosen) {
    const { text, caret } = this.#editor;
    const deadline = performance.now() + MAX_REPLY_WAIT_MS;
    await this.#suggester.waiting;
    const unchanged = text === this.#editor.text && caret === this.#editor.caret;
    if (unchanged && !this.#suggester.waiting && performance.now() < deadline) this.#take(chosen());
  }

  /** @param {Choice | null | undefined} choice */
  #take(choice) {
    if (choice) this.#editor.apply(choice.edit, "suggestion");
    return Boolean(choice);
  }

  #draw() {
    // Scrolling and key events can come before the selectionchange event.
    this.#suggester.followCaret();
    const { offer, best, waiting } = this.#suggester;
    const ghost = this.#mayShowGhost ? best : null;
    drawGhost(this.#editor, ghost);
    this.#bar.show(offer?.choices ?? [], waiting !== null);
    this.#panel.show(offer);
    clearTimeout(this.#speech);
    const speech = ghost ? `Suggestion: ${ghost.word}` : "";
    this.#speech = setTimeout(() => setText(spoken, speech), SPEAK_AFTER_MS);
  }
}
