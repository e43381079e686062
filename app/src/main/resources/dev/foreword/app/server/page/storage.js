// What the browser keeps. It may refuse storage, or run out of it.

class Store {
  #storage;
  #prefix;

  /**
   * @param {() => Storage} storage even naming it throws where it is refused
   * @param {string} prefix
   */
  constructor(storage, prefix) {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#storage().getItem(this.#prefix + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} value null removes it
   * @returns {boolean} whether it was kept; if not, the older value remains
   */
  set(key, value) {
    try {
      if (value === null) this.#storage().removeItem(this.#prefix + key);
      else this.#storage().setItem(this.#prefix + key, value);
      return true;
    } catch {
      return false;
    }
  }

  keys() {
    try {
      const own = Object.keys(this.#storage()).filter((key) => key.startsWith(this.#prefix));
      return own.map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}

/** Lasts as long as the tab, and is copied when the tab is duplicated. */
export const tabStore = new Store(() => sessionStorage, "");
/** These two outlast the browser, and are shared by all tabs at this address. */
export const browserStore = new Store(() => localStorage, "foreword.");
export const draftStore = new Store(() => localStorage, "foreword.draft.");

/** Pages on plain HTTP from another machine have no crypto.randomUUID. */
export function randomId() {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}
