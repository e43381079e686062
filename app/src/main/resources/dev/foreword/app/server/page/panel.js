// The side panel: the top ten, where each came from, and information about the model.

import { tokenSource } from "./api.js";
import { create, find, setText, appendCopies } from "./dom.js";
import { tabStore } from "./storage.js";
import { TOP_K } from "./suggester.js";

/**
 * @import { ModelInfo, Suggestion } from "./api.js"
 * @import { Offer } from "./offer.js"
 */

const SMOOTHING = new Map([
  ["kneser-ney", "Kneser-Ney"],
  ["stupid-backoff", "Stupid back-off"],
  ["mle", "None"],
  ["imported", "As imported"],
]);
const languages = new Intl.DisplayNames("en", { type: "language" });
const count = new Intl.NumberFormat("en");
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });
const megabytes = new Intl.NumberFormat("en", {
  style: "unit",
  unit: "megabyte",
  maximumSignificantDigits: 3,
});

const LEARNS =
  "Your profile learns each sentence ten seconds after you finish it, or when you copy, cut or " +
  "save it. Pasted text is left out.";
const STORES_NOTHING =
  "The server stores nothing that you write. Start it with --profile and it learns your words.";
const LOCKED = "What you write before the server has its token is not learned.";
const BROWSER_KEEPS = "This browser keeps each draft until you clear it";

const panel = find("#panel", HTMLElement);
const toggle = find("#details", HTMLElement);
const title = find("#ranking-title", HTMLElement);
const empty = find("#no-ranking", HTMLElement);

export class Panel {
  /** @type {Offer | null} */
  #offer = null;
  #rows = appendCopies(find("#ranking", HTMLElement), "#ranked", TOP_K).map((row) => ({
    row,
    word: find(".word", HTMLElement, row),
    context: find(".context", HTMLElement, row),
    percent: find(".percent", HTMLElement, row),
    meter: find(".meter", HTMLElement, row),
    forget: find(".forget", HTMLElement, row),
  }));

  /** @param {(word: string) => void} onForget */
  constructor(onForget) {
    for (const { word, forget } of this.#rows) {
      forget.addEventListener("click", ({ detail: clicks }) => {
        // By the second click of a double click, another word has moved into the row.
        if (clicks <= 1) onForget(word.textContent);
      });
    }
    toggle.addEventListener("click", () => {
      this.#open(toggle.ariaExpanded !== "true");
      tabStore.set("panel", String(toggle.ariaExpanded));
    });
    const wide = matchMedia("(width >= 56rem)").matches;
    this.#open((tabStore.get("panel") ?? String(wide)) === "true");
  }

  /** @param {Offer | null} offer */
  show(offer) {
    if (offer === this.#offer) return;
    this.#offer = offer;
    if (!panel.hidden) this.#draw();
  }

  /** @param {ModelInfo | null} model null if the server needs its token */
  describe(model) {
    const rows = model ? rowsOf(model) : [];
    find("#model-info", HTMLElement).replaceChildren(
      ...rows.flatMap(([name, value]) => [create("dt", name), create("dd", value)]),
    );
    const server = model ? (model.profileId ? LEARNS : STORES_NOTHING) : LOCKED;
    const token = tokenSource() === "kept" ? ", and the server's token" : "";
    find("#privacy", HTMLElement).textContent = `${server} ${BROWSER_KEEPS}${token}.`;
    this.#rows.forEach(({ forget }) => (forget.hidden = !model?.profileId));
  }

  /** @param {boolean} open */
  #open(open) {
    panel.hidden = !open;
    toggle.ariaExpanded = String(open);
    this.#draw();
  }

  #draw() {
    const ranking = this.#offer?.ranking ?? [];
    const greatest = Math.max(...ranking.map(({ probability }) => probability));
    setText(title, this.#offer?.title ?? "Next word");
    empty.hidden = ranking.length > 0;
    this.#rows.forEach((cells, i) => {
      const suggestion = ranking.at(i);
      cells.row.hidden = !suggestion;
      if (!suggestion) return;
      const { word, probability } = suggestion;
      setText(cells.word, word);
      setText(cells.context, (cells.context.title = source(suggestion)));
      setText(cells.percent, probability < 0.0001 ? "<0.01%" : percent.format(probability));
      cells.meter.style.setProperty("--share", `${(100 * probability) / greatest}%`);
      cells.forget.ariaLabel = `Forget ${word}`;
    });
  }
}

/** @param {ModelInfo} model */
function rowsOf(model) {
  return [
    ["Name", model.name],
    ["Language", languages.of(model.language.split("-")[0]) ?? model.language],
    ["Words", count.format(model.words)],
    ["N-grams", `${count.format(model.ngrams)}, up to ${model.order} long`],
    ["Smoothing", SMOOTHING.get(model.smoothing) ?? model.smoothing],
    ["Size", megabytes.format(model.bytes / 1e6)],
  ];
}

/** @param {Suggestion} suggestion */
function source({ context, contextLength, fromProfile }) {
  const unspecific = contextLength > 0 ? "opens a sentence" : "anywhere";
  const place = context ? `after “${context.replace(/ (?=[.,;:!?…)])/g, "")}”` : unspecific;
  return fromProfile ? `yours, ${place}` : place;
}
