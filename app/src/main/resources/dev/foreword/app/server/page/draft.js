// The text with its origins, kept in the tab so that it survives a reload.

import { Editor } from "./editor.js";
import { Origins } from "./origins.js";
import { recall, remember } from "./storage.js";
import { toast } from "./toast.js";

const PAUSE_MS = 400;

export class Draft {
  #timer = 0;
  #kept = true;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    /** @type {{ text: string, marks: string, caret: number, scroll: number } | null} */
    const stored = JSON.parse(recall("draft") ?? "null");
    // Keys pressed while the page was loading are in the area already.
    const early = area.value;
    if (stored) {
      area.value = stored.text + early;
      if (!early) area.setSelectionRange(stored.caret, stored.caret);
      requestAnimationFrame(() => (area.scrollTop = stored.scroll));
    }
    this.editor = new Editor(area);
    this.origins = new Origins(stored?.marks ?? "");
    this.origins.follow({ at: this.origins.marks.length, removed: "", inserted: early, cause: "" });

    this.editor.onChange((change) => {
      this.origins.follow(change);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.store(), PAUSE_MS);
    });
    document.addEventListener("visibilitychange", () => this.store());
    addEventListener("beforeunload", (event) => {
      this.store();
      if (!this.#kept && this.editor.text) event.preventDefault();
    });
  }

  store() {
    const { text, area } = this.editor;
    const { marks } = this.origins;
    const draft = { text, marks, caret: area.selectionEnd, scroll: area.scrollTop };
    const kept = remember("draft", JSON.stringify(draft));
    if (this.#kept && !kept) toast("The browser cannot keep this draft. Save it before you leave.");
    this.#kept = kept;
  }
}
