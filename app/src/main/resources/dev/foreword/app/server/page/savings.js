// The live count of keystrokes saved.

import { find, setText } from "./dom.js";

const count = find("#saved b", HTMLElement);
const label = find("#saved span", HTMLElement);
const number = new Intl.NumberFormat("en");

/** @param {import("./provenance.js").Provenance} provenance */
export function showSavings({ saved, written }) {
  const share = saved > 0 ? ` · ${Math.round((100 * saved) / written)}%` : "";
  setText(count, number.format(saved));
  setText(label, `${saved === 1 ? "keystroke" : "keystrokes"} saved${share}`);
}
