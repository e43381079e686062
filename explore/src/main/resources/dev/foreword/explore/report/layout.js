import { element } from "./text.js";

/** Up to this many files are all shown. Of more, the reader picks one at a time. */
const FILES_SHOWN = 4;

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

/**
 * Draws something for each file, or for the one that the reader picks.
 * @param {Element} parent
 * @param {Element} place where `draw` adds to; it is in `parent`, and may hold other things first
 * @param {string[]} files
 * @param {(file: string) => void} draw
 */
export function forEachFile(parent, place, files, draw) {
  if (files.length <= FILES_SHOWN) {
    files.forEach((file) => draw(file));
    return;
  }
  const others = Array.from(place.children);
  const choice = document.createElement("select");
  choice.append(...files.map((file) => new Option(file)));
  const label = element("label", {}, `Show one of ${files.length} files:`, choice);
  parent.insertBefore(element("p", { className: "picker" }, label), place);
  const show = () => {
    place.replaceChildren(...others);
    draw(files[choice.selectedIndex]);
  };
  choice.addEventListener("change", show);
  show();
}

export function listContents() {
  const links = Array.from(document.querySelectorAll("section.numbered"), (part) =>
    element("a", { href: `#${part.id}` }, part.querySelector("h2")?.textContent ?? ""),
  );
  document.querySelector("nav ol")?.append(...links.map((link) => element("li", {}, link)));
}
