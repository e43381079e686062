// Keeps the offer in step with the text and the caret.

import * as api from "./api.js";
import { carriedOver, offerFor } from "./offer.js";

/**
 * @import { Connection } from "./connection.js"
 * @import { Editor } from "./editor.js"
 * @import { Choice, Offer } from "./offer.js"
 */

export const TOP_K = 10;
/** How many characters are sent from before the caret, and from after it. */
const CHARS_BEFORE = 1500;
const CHARS_AFTER = 120;

export class Suggester {
  /** @type {Offer | null} What the bar and the panel show. While waiting, it is out of date. */
  offer = null;
  /** @type {Choice | null} The best choice for the text as it is now. */
  best = null;
  /** @type {Promise<void> | null} The reply that is awaited. */
  waiting = null;
  #editor;
  #connection;
  #onUpdate;
  #latest = 0;
  /** @type {number | null} */
  #caret = null;

  /**
   * @param {Editor} editor
   * @param {Connection} connection
   * @param {() => void} onUpdate
   */
  constructor(editor, connection, onUpdate) {
    this.#editor = editor;
    this.#connection = connection;
    this.#onUpdate = onUpdate;
    editor.onChange((change) => {
      const { best } = this;
      const caret = this.#caret;
      this.refresh(best && caret !== null ? carriedOver(best, caret, change, editor.text) : null);
    });
    document.addEventListener("selectionchange", () => this.followCaret());
  }

  followCaret() {
    if (this.#editor.caret !== this.#caret) this.refresh();
  }

  /** @param {Choice | null} meanwhile the best choice until the reply comes */
  refresh(meanwhile = null) {
    const { text, caret } = this.#editor;
    const request = ++this.#latest;
    this.#caret = caret;
    if (caret === null || !this.#connection.model) {
      this.#setOffer(null);
    } else {
      this.best = meanwhile;
      this.waiting = this.#ask(request, text, caret);
      this.#onUpdate();
    }
  }

  /**
   * @param {number} request
   * @param {string} text
   * @param {number} caret
   */
  async #ask(request, text, caret) {
    const from = tailStart(text, caret);
    let reply;
    try {
      reply = await api.complete(text.slice(from, caret + CHARS_AFTER), caret - from, TOP_K);
    } catch (error) {
      // An older request's failure counts only if no newer one has been answered.
      if (!this.waiting) return;
      this.#connection.failed(error);
      if (request === this.#latest) this.#setOffer(null);
      return;
    }
    if (request !== this.#latest) return;
    const replace = { start: reply.replace.start + from, end: reply.replace.end + from };
    this.#setOffer(offerFor(text, caret, { ...reply, replace }));
  }

  /** @param {Offer | null} offer */
  #setOffer(offer) {
    this.offer = offer;
    this.best = offer?.best ?? null;
    this.waiting = null;
    this.#onUpdate();
  }
}

/**
 * @param {string} text
 * @param {number} caret
 */
function tailStart(text, caret) {
  if (caret <= CHARS_BEFORE) return 0;
  const firstSpace = text.slice(caret - CHARS_BEFORE, caret - CHARS_BEFORE / 2).search(/\s/);
  return caret - CHARS_BEFORE + firstSpace + 1;
}
