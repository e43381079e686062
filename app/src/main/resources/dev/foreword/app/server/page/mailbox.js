// Memory that the worker and the page share. It holds the reply to the latest question.

/** @import { Reply } from "./exchange.js" */

const [NUMBER, STATUS, LENGTH] = [0, 1, 2];
const BODY_BYTES = 1 << 16;

export class Mailbox {
  #fields;
  #body;

  constructor(memory = new SharedArrayBuffer(12 + BODY_BYTES)) {
    this.memory = memory;
    this.#fields = new Int32Array(memory, 0, 3);
    this.#body = new Uint8Array(memory, 12);
  }

  /**
   * A reply that does not fit is left out.
   *
   * @param {number} number the question's
   * @param {Reply} reply
   */
  put(number, { status, body }) {
    const bytes = new TextEncoder().encode(body);
    if (bytes.length > BODY_BYTES) return;
    this.#body.set(bytes);
    this.#fields[STATUS] = status;
    this.#fields[LENGTH] = bytes.length;
    Atomics.store(this.#fields, NUMBER, number);
  }

  /**
   * @param {number} number
   * @returns {Reply | null}
   */
  get(number) {
    if (Atomics.load(this.#fields, NUMBER) !== number) return null;
    const body = new TextDecoder().decode(this.#body.slice(0, this.#fields[LENGTH]));
    return { status: this.#fields[STATUS], body };
  }
}
