// Keeps the profile in step with the finished sentences. A sentence that has been unchanged for long enough
// is marked as learned and queued in one step. The queue is sent in order, and a request is repeated,
// with the same id, until the server answers it.

import * as api from "./api.js";
import { unlearnedSentences } from "./sentences.js";
import { randomId } from "./storage.js";
import { toast } from "./toast.js";

/**
 * @import { Connection } from "./connection.js"
 * @import { Draft } from "./draft.js"
 * @import { Sentence } from "./sentences.js"
 */

const STABLE_MS = 10_000;
const POLL_MS = 1000;
/** The pause after the server has failed to store a request, as on a full disk. */
const RETRY_MS = 30_000;
/** In characters, well within the server's limit on a request. */
const MAX_BATCH = 50_000;
/** Statuses that a retry would get again. */
const PERMANENT_ERRORS = [400, 413];

const count = new Intl.NumberFormat("en");

export class ProfileSync {
  #draft;
  #connection;
  /** @type {Map<string, number>} By sentence, the time since which it is unchanged. */
  #unchangedSince = new Map();
  /** @type {string | null} A profile that has nothing to learn until the text changes. */
  #upToDate = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #retryAt = 0;

  /**
   * @param {Draft} draft
   * @param {Connection} connection
   */
  constructor(draft, connection) {
    this.#draft = draft;
    this.#connection = connection;
    draft.editor.onChange(() => (this.#upToDate = null));
    setInterval(() => this.#learn(this.#stable()), POLL_MS);
  }

  /**
   * Learns the sentences in this range now. Text that is copied or saved counts as final.
   *
   * @returns {Promise<void>} settled once the queue is sent, or cannot be
   */
  learnNow(start = 0, end = Infinity) {
    return this.#learn(this.#candidates().filter((it) => it.start >= start && it.end <= end + 1));
  }

  #candidates() {
    const { editor, provenance } = this.#draft;
    const { profileId } = this.#connection;
    if (!profileId || profileId === this.#upToDate) return [];
    const sentences = [...unlearnedSentences(editor.text, provenance.chars, profileId)];
    this.#upToDate = sentences.length === 0 ? profileId : null;
    return sentences.filter(({ learnable }) => learnable.length < MAX_BATCH);
  }

  #stable() {
    const { area, text } = this.#draft.editor;
    const now = Date.now();
    const caret = document.activeElement === area ? area.selectionEnd : -1;
    // A line without final punctuation is still being written while the caret is on it.
    const finished = this.#candidates().filter(
      ({ start, end }) => !(text[end - 1] === "\n" && start < caret && caret < end),
    );
    const since = (/** @type {Sentence} */ { learnable }) =>
      this.#unchangedSince.get(learnable) ?? now;
    const stable = finished.filter((it) => now - since(it) >= STABLE_MS);
    const waiting = finished.filter((it) => now - since(it) < STABLE_MS);
    this.#unchangedSince = new Map(waiting.map((it) => [it.learnable, since(it)]));
    return stable;
  }

  /** @param {Sentence[]} sentences */
  #learn(sentences) {
    const { profileId } = this.#connection;
    if (profileId && sentences.length > 0) this.#enqueue(sentences, profileId);
    return (this.#sending ??= this.#send().finally(() => (this.#sending = null)));
  }

  /**
   * @param {Sentence[]} sentences
   * @param {string} profileId
   */
  #enqueue(sentences, profileId) {
    const draft = this.#draft;
    let request;
    for (const sentence of sentences) {
      if (!request || request.text.length + request.replaces.length > MAX_BATCH) {
        request = { id: randomId(), profileId, text: "", replaces: "" };
        draft.queue.push(request);
      }
      request.text += `${sentence.learnable}\n`;
      for (const old of draft.provenance.setLearned(sentence, profileId)) {
        request.replaces += `${old}\n`;
      }
    }
    draft.store();
  }

  async #send() {
    const draft = this.#draft;
    const connection = this.#connection;
    while (Date.now() >= this.#retryAt) {
      const request = draft.queue.find((it) => it.profileId === connection.model?.profileId);
      if (!request) return;
      try {
        const { dropped } = await api.learn(request);
        if (dropped > 0) {
          const words = dropped === 1 ? "word was" : `${count.format(dropped)} words were`;
          toast(`Your profile is full, so its oldest ${words} dropped.`);
        }
      } catch (error) {
        connection.failed(error);
        const status = error instanceof api.HttpError ? error.status : 0;
        if (status === 500) this.#retryAt = Date.now() + RETRY_MS;
        if (!PERMANENT_ERRORS.includes(status)) return;
      }
      draft.queue = draft.queue.filter((it) => it !== request);
      draft.store();
    }
  }
}
