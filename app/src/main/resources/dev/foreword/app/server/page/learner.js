// Teaches the profile each finished sentence, once it has stood long enough to be meant.

import * as api from "./api.js";
import { unlearnedSentences } from "./sentences.js";

/**
 * @import { Connection } from "./connection.js"
 * @import { Draft } from "./draft.js"
 * @import { Change } from "./editor.js"
 * @import { Sentence } from "./sentences.js"
 */

const SETTLING_MS = 10_000;
const POLL_MS = 1000;
/** In characters, well within the server's limit on a request. */
const LARGEST_BATCH = 100_000;

export class Learner {
  #draft;
  #connection;
  /** @type {Map<string, number>} Since when each lesson has stood unchanged. */
  #standing = new Map();
  /** @type {Set<Sentence>} On their way to the server, and untouched since. */
  #sent = new Set();

  /**
   * @param {Draft} draft
   * @param {Connection} connection
   */
  constructor(draft, connection) {
    this.#draft = draft;
    this.#connection = connection;
    draft.editor.onChange((change) => this.#follow(change));
    setInterval(() => this.#learnSettled(), POLL_MS);
  }

  /**
   * Learns the sentences in this stretch now. Whoever copies or saves a text means it.
   *
   * @param {number} start
   * @param {number} end
   */
  learnNow(start, end) {
    this.#send(this.#candidates().filter((it) => it.start + 1 >= start && it.end <= end + 1));
  }

  #candidates() {
    const { editor, origins } = this.#draft;
    if (!this.#connection.facts?.profile) return [];
    return [...unlearnedSentences(editor.text, origins.marks)];
  }

  #learnSettled() {
    const { area, composing } = this.#draft.editor;
    const now = Date.now();
    const focused = document.activeElement === area;
    const resting = this.#candidates().filter(({ start, end }) => {
      const reach = composing ? end + 1 : end;
      return !(focused && area.selectionStart < reach && area.selectionEnd > start + 1);
    });
    const since = (/** @type {Sentence} */ { lesson }) => this.#standing.get(lesson) ?? now;
    const settled = resting.filter((it) => now - since(it) >= SETTLING_MS);
    const waiting = resting.filter((it) => now - since(it) < SETTLING_MS);
    this.#standing = new Map(waiting.map((it) => [it.lesson, since(it)]));
    this.#send(settled);
  }

  /** @param {Sentence[]} sentences */
  async #send(sentences) {
    let size = 0;
    const batch = sentences.filter(
      ({ lesson }) => lesson.length < LARGEST_BATCH && (size += lesson.length) < LARGEST_BATCH,
    );
    if (batch.length === 0) return;
    // Marked first, so that neither a reload nor a slow reply can send them again.
    this.#mark(batch, true);
    batch.forEach((sentence) => this.#sent.add(sentence));
    try {
      await api.learn(batch.map(({ lesson }) => lesson).join("\n"));
    } catch (error) {
      this.#mark(
        batch.filter((sentence) => this.#sent.has(sentence)),
        false,
      );
      this.#connection.failed(error);
    }
    batch.forEach((sentence) => this.#sent.delete(sentence));
  }

  /**
   * @param {Sentence[]} sentences
   * @param {boolean} learned
   */
  #mark(sentences, learned) {
    sentences.forEach(({ start, end }) => this.#draft.origins.setLearned(start, end, learned));
    this.#draft.store();
  }

  /** @param {Change} change */
  #follow({ at, removed, inserted }) {
    for (const sentence of this.#sent) {
      if (at + removed.length <= sentence.start) {
        sentence.start += inserted.length - removed.length;
        sentence.end += inserted.length - removed.length;
      } else if (at < sentence.end) {
        this.#sent.delete(sentence);
      }
    }
  }
}
