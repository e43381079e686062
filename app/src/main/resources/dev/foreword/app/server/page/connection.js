// Reaches the server, says so when it cannot, and keeps trying.

import * as api from "./api.js";
import { find, setText } from "./dom.js";
import { toast } from "./toast.js";

const RETRY_MS = 1500;
const LOST =
  "The server is not answering. Your text is safe, and suggestions will resume when it is back.";

const trouble = find("#trouble", HTMLElement);
const unlock = find("#unlock", HTMLFormElement);
const token = find("#token", HTMLInputElement);

export class Connection {
  /** @type {api.Facts | null} The model's facts, while the server answers. */
  facts = null;
  #onConnect;
  #retry = 0;

  /** @param {(facts: api.Facts) => void} onConnect */
  constructor(onConnect) {
    this.#onConnect = onConnect;
    unlock.addEventListener("submit", (event) => {
      event.preventDefault();
      api.useToken(token.value.trim());
      this.connect();
    });
    addEventListener("hashchange", () => this.connect());
  }

  async connect() {
    takeTokenFromAddress();
    try {
      this.facts = await api.model();
    } catch (error) {
      this.failed(error);
      return;
    }
    if (!unlock.hidden) find("#text", HTMLElement).focus();
    unlock.hidden = true;
    unlock.reset();
    setText(trouble, "");
    this.#onConnect(this.facts);
  }

  /** @param {unknown} error what a call threw */
  failed(error) {
    const refusal = error instanceof api.Refusal ? error : null;
    if (refusal?.status === 401) {
      this.facts = null;
      unlock.hidden = false;
      setText(trouble, token.value ? "That is not the server's token." : "");
    } else if (refusal && refusal.status !== 503) {
      if (this.facts) toast(refusal.message);
      else setText(trouble, refusal.message);
    } else {
      this.facts = null;
      setText(trouble, LOST);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.connect(), RETRY_MS);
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
