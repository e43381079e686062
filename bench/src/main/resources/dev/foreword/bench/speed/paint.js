// Runs in the writing page, and times each key press until its results are on the screen.
//
// Chromium tells when an element's text was first presented. So whenever the page changes, a new
// dot is added before the next frame can begin, and the dot's time is that of the change.

/** @typedef {{ pressed: number, letter?: number, suggestion?: number }} Press */

const bar = /** @type {HTMLElement} */ (document.querySelector("#bar"));
const dots = document.body.appendChild(document.createElement("div"));
dots.style.cssText =
  "position: fixed; inset: 0 auto auto 0; width: 2em; height: 2em; contain: strict";

/** @type {Press} */
let press = { pressed: 0 };
let onPainted = () => {};

/** @param {"letter" | "suggestion"} change */
function mark(change) {
  const dot = dots.appendChild(document.createElement("div"));
  dot.setAttribute("elementtiming", change);
  dot.style.position = "absolute";
  dot.textContent = ".";
}

addEventListener("keydown", ({ timeStamp }) => (press = { pressed: timeStamp }), true);
addEventListener("input", () => {
  dots.replaceChildren();
  mark("letter");
});

// The bar stops being busy in the step that draws the server's answer to the latest key.
new MutationObserver((records) => {
  const wasBusy = records.some(({ oldValue }) => oldValue === "true");
  if (wasBusy && bar.ariaBusy === "false") mark("suggestion");
}).observe(bar, { attributeFilter: ["aria-busy"], attributeOldValue: true });

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) {
    const { identifier, renderTime } = entry.toJSON();
    press[/** @type {"letter" | "suggestion"} */ (identifier)] ??= renderTime - press.pressed;
  }
  onPainted();
}).observe({ type: "element" });

/** The milliseconds from the latest key press to its letter, and to its suggestions. */
function painted() {
  return new Promise((resolve, reject) => {
    onPainted = () => {
      const { letter, suggestion } = press;
      if (letter !== undefined && suggestion !== undefined) resolve([letter, suggestion]);
    };
    onPainted();
    setTimeout(() => reject(new Error("No suggestion was painted")), 20_000);
  });
}

Object.assign(globalThis, { painted });
