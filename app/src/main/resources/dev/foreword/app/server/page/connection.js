// Reaches the server, follows its restarts, says so when it cannot be reached, and keeps trying.

import * as api from "./api.js";
import { find, setText } from "./dom.js";
import { toast } from "./toast.js";

const POLL_MS = 1500;
const LOST =
  "The server is not answering. Your text is safe, and suggestions will resume when it is back.";
const WRONG_TOKEN = "That is not the server's token.";
const CHANGED_TOKEN = "The server's token has changed.";
const FINDING_TOKEN = "Open the address that the server printed, or enter what follows its #token=";

const trouble = find("#trouble", HTMLElement);
const unlock = find("#unlock", HTMLFormElement);
const token = find("#token", HTMLInputElement);

export class Connection {
  /** @type {api.Facts | null} The model's facts, while the server answers. */
  facts = null;
  /** @type {string | null} The server's profile. While the server is away, the one that it had. */
  profileId = null;
  #onChange;
  #latest = 0;
  #timer = 0;

  /** @param {(facts: api.Facts | null) => void} onChange gets null if a token is needed */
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

  /** Asks for the facts, now and from then on. */
  async connect() {
    takeTokenFromAddress();
    clearTimeout(this.#timer);
    const attempt = ++this.#latest;
    try {
      const facts = await api.model();
      if (attempt === this.#latest) this.#connected(facts);
    } catch (error) {
      if (attempt === this.#latest) this.#disconnected(error);
    }
    if (attempt === this.#latest) this.#timer = setTimeout(() => this.connect(), POLL_MS);
  }

  /** @param {unknown} error what a call threw */
  failed(error) {
    if (!(error instanceof api.Refusal) || [401, 503].includes(error.status)) {
      this.#disconnected(error);
    } else if (error.status !== 409) {
      // A 409 is another profile's answer to learning, which waits for its own.
      toast(error.message);
    }
  }

  /** @param {api.Facts} facts */
  #connected(facts) {
    api.keepToken();
    if (JSON.stringify(facts) === JSON.stringify(this.facts)) return;
    this.facts = facts;
    this.profileId = facts.profileId;
    if (!unlock.hidden) find("#text", HTMLElement).focus();
    unlock.hidden = true;
    unlock.reset();
    setText(trouble, "");
    this.#onChange(facts);
  }

  /** @param {unknown} error */
  #disconnected(error) {
    const refusal = error instanceof api.Refusal ? error : null;
    this.facts = null;
    if (refusal?.status !== 401) {
      setText(trouble, refusal && refusal.status !== 503 ? refusal.message : LOST);
      return;
    }
    const reason = { given: WRONG_TOKEN, kept: CHANGED_TOKEN, none: "" }[api.tokenSource()];
    setText(trouble, `${reason} ${FINDING_TOKEN}`.trim());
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
