// Brings a reply in time for the frame that shows the key which asked for it.
//
// After a key press, Chromium tells a page nothing until it has painted. So a worker asks, and the
// page looks for the reply in shared memory just before it paints. A page that is not on loopback
// or HTTPS has no shared memory, and asks by itself.

import { exchange } from "./exchange.js";
import { Mailbox } from "./mailbox.js";

/** @import { Question, Reply } from "./exchange.js" */

/** A frame waits at most so long for its reply. */
const WAIT_MS = 14;
/** With each wait in vain, twice as many frames do not wait, up to so many. */
const MOST_SKIPPED = 256;

const worker = globalThis.crossOriginIsolated ? startWorker() : null;
/** @type {Mailbox | null} Once the worker has started. */
let mailbox = null;
/** @type {Map<number, (reply: Reply | null) => void>} */
const awaited = new Map();
let latest = 0;
let waitsInVain = 0;
let framesToSkip = 0;

worker?.addEventListener("message", ({ data: { memory, number, reply } }) => {
  if (memory) mailbox = new Mailbox(memory);
  else deliver(number, reply);
});

/**
 * @param {Question} question
 * @returns {Promise<Reply>}
 */
export function exchangeBeforePaint(question) {
  if (!worker || !mailbox) return exchange(question);
  const number = ++latest;
  worker.postMessage({ number, question });
  requestAnimationFrame(() => collect(number));
  return new Promise((resolve, reject) => {
    awaited.set(number, (reply) => (reply ? resolve(reply) : reject(new Error("No reply came."))));
  });
}

function startWorker() {
  const address = () => "courier-worker.js";
  // The page's policy takes a script's address only as a trusted type.
  const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("courier", {
    createScriptURL: address,
  });
  return new Worker(policy?.createScriptURL("") ?? address(), { type: "module" });
}

/** @param {number} number */
function collect(number) {
  if (!mailbox || number !== latest || !awaited.has(number)) return;
  const waits = framesToSkip === 0;
  const deadline = performance.now() + (waits ? WAIT_MS : 0);
  let reply;
  do reply = mailbox.get(number);
  while (!reply && performance.now() < deadline);
  if (reply) {
    waitsInVain = framesToSkip = 0;
    deliver(number, reply);
  } else {
    framesToSkip = waits ? Math.min(2 ** waitsInVain++ - 1, MOST_SKIPPED) : framesToSkip - 1;
  }
}

/**
 * @param {number} number
 * @param {Reply | null} reply
 */
function deliver(number, reply) {
  awaited.get(number)?.(reply);
  awaited.delete(number);
}
