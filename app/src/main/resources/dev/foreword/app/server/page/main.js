// Builds the page from its parts.

import * as api from "./api.js";
import { Assistant } from "./assistant.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";
import { Draft } from "./draft.js";
import { copy, save } from "./export.js";
import { Learner } from "./learner.js";
import { Panel } from "./panel.js";
import { AutomaticSpace } from "./spacing.js";
import { showTally } from "./tally.js";
import { toast } from "./toast.js";

const area = find("#text", HTMLTextAreaElement);
const draft = new Draft(area);
const { editor, origins } = draft;

const panel = new Panel(async (word) => {
  try {
    await api.forget(word);
    toast(`Forgot “${word}”. Only the command “foreword allow” brings it back.`);
    assistant.refresh();
  } catch (error) {
    connection.failed(error);
  }
});
const connection = new Connection((facts) => {
  area.lang = facts.language;
  panel.describe(facts);
  assistant.refresh();
});
const assistant = new Assistant(editor, connection, panel);
const learner = new Learner(draft, connection);

new AutomaticSpace(editor, (at) => {
  origins.retyped(at);
  showTally(origins);
});
editor.onChange(() => showTally(origins));

area.addEventListener("copy", () => learner.learnNow(area.selectionStart, area.selectionEnd));
find("#copy", HTMLElement).addEventListener("click", () => {
  copy(area);
  learner.learnNow(0, editor.text.length);
});
find("#save", HTMLElement).addEventListener("click", () => {
  save(editor.text);
  learner.learnNow(0, editor.text.length);
});

// Safari lays its keyboard over the page, where it would hide the bar.
const viewport = window.visualViewport;
viewport?.addEventListener("resize", () => {
  document.body.style.setProperty("--visible-height", `${viewport.height * viewport.scale}px`);
});

showTally(origins);
connection.connect();
