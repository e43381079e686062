import { element } from "./text.js";

/** @param {string} id */
export function section(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Adds a grid for charts, two to a row.
 * @param {Element} parent
 */
export function addPanels(parent) {
  return parent.appendChild(element("div", { className: "panels" }));
}

export function listContents() {
  const links = Array.from(document.querySelectorAll("section.numbered"), (part) =>
    element("a", { href: `#${part.id}` }, part.querySelector("h2")?.textContent ?? ""),
  );
  document.querySelector("nav ol")?.append(...links.map((link) => element("li", {}, link)));
}
