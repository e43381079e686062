// Builds the page from its parts.

import { Assistant } from "./assistant.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";
import { Draft } from "./draft.js";
import { DraftList } from "./draft-list.js";
import { openDraft, switchToDraft } from "./drafts.js";
import { copy, save } from "./export.js";
import { ProfileSync } from "./profile-sync.js";
import { Panel } from "./panel.js";
import { Rules } from "./rules.js";
import { useAbbreviations } from "./sentences.js";
import { AutomaticSpace } from "./spacing.js";
import { showSavings } from "./savings.js";
import { dismiss, toastWithUndo } from "./toast.js";

/** Leaving a draft waits at most so long for its last sentences to be learned. */
const LEAVING_MS = 1000;

const area = find("#text", HTMLTextAreaElement);
const draft = new Draft(area, await openDraft());
const { editor, provenance } = draft;

const panel = new Panel((word) => rules.forget(word));
const connection = new Connection((model) => {
  provenance.setProfile(connection.profileId);
  if (model) area.lang = model.language;
  if (model?.profileId) useAbbreviations(model.abbreviations);
  panel.describe(model);
  rules.refresh();
  assistant.refresh();
});
const rules = new Rules(connection, () => assistant.refresh());
const assistant = new Assistant(editor, connection, panel);
const profileSync = new ProfileSync(draft, connection);

new DraftList(draft, async (id) => {
  await Promise.race([profileSync.learnNow(), new Promise((done) => setTimeout(done, LEAVING_MS))]);
  switchToDraft(id);
});
new AutomaticSpace(editor, (at) => {
  provenance.retyped(at);
  showSavings(provenance);
});
editor.onChange(() => showSavings(provenance));

for (const type of ["copy", "cut"]) {
  area.addEventListener(type, () => profileSync.learnNow(area.selectionStart, area.selectionEnd));
}
find("#copy", HTMLElement).addEventListener("click", () => {
  copy(area);
  profileSync.learnNow();
});
find("#save", HTMLElement).addEventListener("click", () => {
  save(editor.text);
  profileSync.learnNow();
});
find("#clear", HTMLElement).addEventListener("click", () => {
  const hadText = editor.text !== "";
  const learned = provenance.chars.some(({ entry }) => entry.text);
  draft.clear();
  if (!hadText) return;
  const note = learned ? " Your profile keeps what it had already learned." : "";
  const message = toastWithUndo(`Cleared the draft.${note}`, () => editor.undo());
  // After another change, that would be the one undone.
  addEventListener("input", () => dismiss(message), { once: true });
});

// Safari lays its keyboard over the page, where it would hide the bar.
const viewport = window.visualViewport;
viewport?.addEventListener("resize", () => {
  document.body.style.setProperty("--visible-height", `${viewport.height * viewport.scale}px`);
});

showSavings(provenance);
connection.connect();
