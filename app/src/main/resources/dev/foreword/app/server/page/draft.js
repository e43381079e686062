// This tab's text, with its provenance and its queue for the profile. They are stored
// as one value, so they always agree.

import { newDraftId } from "./drafts.js";
import { Editor } from "./editor.js";
import { Provenance } from "./provenance.js";
import { unlearnedSentences } from "./sentences.js";
import { draftStore, randomId, tabStore } from "./storage.js";
import { toast } from "./toast.js";

/**
 * @import { LearnRequest } from "./api.js"
 * @import { OpenedDraft } from "./drafts.js"
 */

/** A change is stored within this time. Storing a long draft is slower, so it waits longer. */
const storeDelayMs = (/** @type {string} */ text) => Math.min(200 + text.length / 100, 5000);

export class Draft {
  /** @type {LearnRequest[]} What the server has not yet confirmed, oldest first. */
  queue = [];
  /** @type {LearnRequest[]} The queue that Clear took away, until the next change. */
  #cleared = [];
  /** Makes this tab's stored value differ from any other's. */
  #tab = randomId();
  /** @type {string | null} The stored value, as this tab last saw it. */
  #written;
  #edited;
  #timer = 0;
  #kept = true;

  /**
   * @param {HTMLTextAreaElement} area
   * @param {OpenedDraft} opened
   */
  constructor(area, { id, stored, duplicate }) {
    this.id = id;
    this.#written = draftStore.get(id);
    this.#edited = stored?.edited ?? Date.now();
    // Keys pressed while the page was loading are in the area already.
    const early = area.value;
    if (stored) {
      area.value = stored.text + early;
      if (!early) area.setSelectionRange(stored.caret, stored.caret);
      requestAnimationFrame(() => (area.scrollTop = stored.scroll));
      this.queue = stored.queue;
    }
    this.editor = new Editor(area);
    this.provenance = new Provenance(stored?.provenance);
    this.provenance.follow({
      at: this.provenance.chars.length,
      removed: "",
      inserted: early,
      cause: "",
    });
    if (duplicate) this.#markAllLearned();
    if (stored) this.store();
    if (this.#kept) tabStore.set("draft", null);

    this.editor.onChange((change) => {
      this.provenance.follow(change);
      this.#edited = Date.now();
      if (change.cause === "historyUndo") this.queue.unshift(...this.#cleared);
      this.#cleared = [];
      this.#timer ||= setTimeout(() => this.store(), storeDelayMs(this.editor.text));
    });
    document.addEventListener("visibilitychange", () => this.store());
    addEventListener("pagehide", () => this.store());
    addEventListener("storage", () => this.#changedByOtherTab() && this.store());
    addEventListener("beforeunload", (event) => {
      this.store();
      if (!this.#kept && this.editor.text) event.preventDefault();
    });
  }

  /** If a tab without locks has opened this draft, this tab goes on with a copy. */
  store() {
    if (this.#changedByOtherTab()) {
      this.id = newDraftId();
      this.#markAllLearned();
    }
    const value = this.#serialize();
    const kept = draftStore.set(this.id, value);
    if (kept) this.#written = value;
    else if (this.#kept) toast("The browser cannot keep this draft. Save it before you leave.");
    this.#kept = kept;
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Empties the text and the queue, as one step of undo, and removes them from storage. */
  clear() {
    const { text } = this.editor;
    if (text) this.editor.apply({ start: 0, end: text.length, text: "" }, "clear");
    this.#cleared = this.queue.splice(0);
    this.store();
  }

  #serialize() {
    const { text, area } = this.editor;
    const { queue } = this;
    if (!text && queue.length === 0) return null;
    return JSON.stringify({
      text,
      provenance: this.provenance,
      caret: area.selectionEnd,
      scroll: area.scrollTop,
      edited: this.#edited,
      queue,
      tab: this.#tab,
    });
  }

  #changedByOtherTab() {
    const value = draftStore.get(this.id);
    return value !== null && value !== this.#written;
  }

  /** A copy counts its finished sentences as learned, since the original sends them. */
  #markAllLearned() {
    const { editor, provenance } = this;
    this.queue = [];
    for (const profile of new Set(provenance.chars.map(({ entry }) => entry.profile))) {
      if (!profile) continue;
      for (const sentence of unlearnedSentences(editor.text, provenance.chars, profile)) {
        provenance.setLearned(sentence, profile);
      }
    }
  }
}
