// Reaches the server, follows its restarts, says so when it cannot be reached, and keeps trying.

import * as api from "./api.js";
import { find, setText } from "./dom.js";
import { toast } from "./toast.js";

const POLL_MS = 1500;
const NO_ANSWER =
  "The server is not answering. Your text is safe, and suggestions will resume when it is back.";
const WRONG_TOKEN = "That is not the server's token.";
const CHANGED_TOKEN = "The server's token has changed.";
const TOKEN_HELP = "Open the address that the server printed, or enter what follows its #token=";

const trouble = find("#trouble", HTMLElement);
const unlock = find("#unlock", HTMLFormElement);
const token = find("#token", HTMLInputElement);

export class Connection {
  /** @type {api.ModelInfo | null} Null while the server does not answer. */
  model = null;
  /** @type {string | null} The server's profile. While the server is away, the one that it had. */
  profileId = null;
  #onChange;
  #latest = 0;
  #timer = 0;

  /** @param {(model: api.ModelInfo | null) => void} onChange gets null if a token is needed */
  constructor(onChange) {
    this.#onChange = onChange;
    unlock.addEventListener("submit", (event) => {
      event.preventDefault();
      api.useToken(token.value.trim().replace(/^.*#token=/, ""));
      this.connect();
    });
    addEventListener("hashchange", () => this.connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
  }

  /** Polls the server, now and from then on. */
  async connect() {
    takeTokenFromAddress();
    clearTimeout(this.#timer);
    const attempt = ++this.#latest;
    try {
      const model = await api.model();
      if (attempt === this.#latest) this.#connected(model);
    } catch (error) {
      if (attempt === this.#latest) this.#disconnected(error);
    }
    if (attempt === this.#latest) this.#timer = setTimeout(() => this.connect(), POLL_MS);
  }

  /** @param {unknown} error what a call threw */
  failed(error) {
    if (!(error instanceof api.HttpError) || [401, 503].includes(error.status)) {
      this.#disconnected(error);
    } else if (error.status !== 409) {
      // After a 409 the text stays queued until its own profile is served again.
      toast(error.message);
    }
  }

  /** @param {api.ModelInfo} model */
  #connected(model) {
    api.keepToken();
    if (JSON.stringify(model) === JSON.stringify(this.model)) return;
    this.model = model;
    this.profileId = model.profileId;
    if (!unlock.hidden) find("#text", HTMLElement).focus();
    unlock.hidden = true;
    unlock.reset();
    setText(trouble, "");
    this.#onChange(model);
  }

  /** @param {unknown} error */
  #disconnected(error) {
    const httpError = error instanceof api.HttpError ? error : null;
    this.model = null;
    if (httpError?.status !== 401) {
      setText(trouble, httpError && httpError.status !== 503 ? httpError.message : NO_ANSWER);
      return;
    }
    const reason = { given: WRONG_TOKEN, kept: CHANGED_TOKEN, none: "" }[api.tokenSource()];
    setText(trouble, `${reason} ${TOKEN_HELP}`.trim());
    if (unlock.hidden) {
      unlock.hidden = false;
      this.profileId = null;
      this.#onChange(null);
    }
  }
}

/** The token comes after the #, which is never sent, and is then taken out of the address. */
function takeTokenFromAddress() {
  const given = location.hash.match(/^#token=([!-~]+)$/);
  if (given) {
    api.useToken(given[1]);
    history.replaceState(null, "", location.pathname);
  }
}
