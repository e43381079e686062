// Asks the server on the page's behalf. See courier.js.

import { exchange } from "./exchange.js";
import { Mailbox } from "./mailbox.js";

const mailbox = new Mailbox();
let latest = 0;

addEventListener("message", async ({ data: { number, question } }) => {
  latest = number;
  const reply = await exchange(question).catch(() => null);
  // An older reply could overwrite the one that the page is reading.
  if (reply && number === latest) mailbox.put(number, reply);
  postMessage({ number, reply });
});

postMessage({ memory: mailbox.memory });
