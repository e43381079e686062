// Puts the offer before the writer, and takes the choice that they make.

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

/** A key that beats the reply by less than this was meant for it. */
const RACE_MS = 150;
/** A screen reader hears the suggestion only when the typing pauses. */
const SPEAK_AFTER_MS = 700;

const spoken = find("#spoken", HTMLElement);

export class Assistant {
  #editor;
  #panel;
  #suggester;
  #bar = new Bar((index) => this.#pick(index));
  /** No ghost, so that Tab moves on: after Escape, and on arriving in the text, until it is used. */
  #quiet = false;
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
    editor.onChange(() => (this.#quiet = false));
    this.#suggester = new Suggester(editor, connection, () => this.#draw());

    bindKeys(area, {
      accept: () => this.#accept(),
      dismiss: () => this.#setQuiet(true),
      pick: (index) => this.#pick(index),
    });
    area.addEventListener("blur", () => this.#setQuiet(document.hasFocus()));
    area.addEventListener("click", () => this.#setQuiet(false));
    area.addEventListener("keyup", ({ key }) => {
      if (/^(Arrow|Page|Home|End)/.test(key)) this.#setQuiet(false);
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
    return !this.#quiet && !composing && text !== "" && document.activeElement === area;
  }

  /** @param {boolean} quiet */
  #setQuiet(quiet) {
    const changed = quiet !== this.#quiet;
    this.#quiet = quiet;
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
    const deadline = performance.now() + RACE_MS;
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
    // Scrolling and key events can come before the news that the caret has moved.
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
