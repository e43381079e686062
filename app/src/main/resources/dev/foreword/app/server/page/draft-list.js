// The panel's list of the browser's other drafts.

import { find, appendCopies } from "./dom.js";
import { allDrafts, openDraftIds } from "./drafts.js";
import { randomId } from "./storage.js";
import { toast } from "./toast.js";

/** @import { Draft } from "./draft.js" */

const TITLE_LENGTH = 60;
const time = new Intl.DateTimeFormat("en", { timeStyle: "short" });
const day = new Intl.DateTimeFormat("en", { month: "short", day: "numeric" });
const list = find("#drafts", HTMLElement);

export class DraftList {
  #draft;
  #onOpen;
  #drawn = "[]";

  /**
   * @param {Draft} draft this tab's
   * @param {(id: string) => void} onOpen
   */
  constructor(draft, onOpen) {
    this.#draft = draft;
    this.#onOpen = onOpen;
    find("#new-draft", HTMLElement).addEventListener("click", () => onOpen(randomId()));
    addEventListener("storage", () => document.hidden || this.#draw());
    addEventListener("focus", () => this.#draw());
    document.addEventListener("visibilitychange", () => this.#draw());
    this.#draw().then((rows) => {
      const closed = rows.filter(({ open }) => !open).length;
      if (closed > 0 && find("#panel", HTMLElement).hidden) {
        toast(`You have ${closed} more ${closed === 1 ? "draft" : "drafts"}, under Details.`);
      }
    });
  }

  async #draw() {
    const openIds = await openDraftIds();
    const rows = allDrafts()
      .filter(({ id }) => id !== this.#draft.id)
      .map(({ id, text, edited, queue }) => ({
        id,
        title:
          text.trim().slice(0, TITLE_LENGTH) ||
          (queue.length > 0 ? "Sentences waiting to be learned" : "Blank draft"),
        edited: (day.format(edited) === day.format() ? time : day).format(edited),
        open: openIds.has(id),
      }));
    // Drawing the same again would lose a click or the focus.
    if (JSON.stringify(rows) === this.#drawn) return rows;
    this.#drawn = JSON.stringify(rows);
    list.replaceChildren();
    appendCopies(list, "#listed", rows.length).forEach((item, i) => {
      const { id, title, edited, open } = rows[i];
      find(".word", HTMLElement, item).textContent = title;
      find(".context", HTMLElement, item).textContent = open ? "in another tab" : edited;
      const button = find("button", HTMLElement, item);
      button.textContent = "Open";
      button.ariaLabel = `Open ${title}`;
      button.addEventListener("click", async () => {
        if ((await openDraftIds()).has(id)) toast("That draft is open in another tab.");
        else this.#onOpen(id);
      });
    });
    return rows;
  }
}
