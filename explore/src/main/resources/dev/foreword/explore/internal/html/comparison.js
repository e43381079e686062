import { barCharts } from "./charts.js";
import { ALL_FILES, rowsOf } from "./data.js";
import { WIDTH } from "./figure.js";
import { addPanels, section } from "./layout.js";
import { element, input, whole } from "./text.js";

/** @import { Row } from "./data.js" */
/** @import { Chart } from "./figure.js" */

/** Up to this many files are all compared at first. Of more, the first three are. */
const FILES_SHOWN = 4;

/** Of more files than this, the picker has a search box, and a printout does not name the rest. */
const FEW_FILES = 10;

/** The width of a chart in a row of three. */
const NARROW = 300;

/** The files that have charts of their own. A file that is alone has none. */
export const FILES = [...new Set(rowsOf("line-lengths").map((row) => String(row.file)))].filter(
  (file) => file !== ALL_FILES,
);

/** What a chart of the whole corpus has in place of a file's name. */
export const WHOLE_CORPUS = FILES.length > 0 ? ALL_FILES : undefined;

const everyFile = rowsOf("statistics")
  .map((row) => String(row.file))
  .slice(0, -1);
const picked = new Set(FILES.slice(0, FILES.length > FILES_SHOWN ? 3 : FILES_SHOWN));

/** @type {(() => void)[]} */
const redraws = [];

/**
 * Adds a part that shows the picked files, and draws it again when they change.
 * @param {Element} parent
 * @param {(place: Element, files: string[]) => void} draw gets at least one file
 * @returns {() => void} draws it again
 */
export function compareFiles(parent, draw) {
  const place = parent.appendChild(element("div", { className: "comparison" }));
  const redraw = () => {
    const files = FILES.filter((file) => picked.has(file));
    const all = files.length === everyFile.length;
    const which = all ? "The files" : `${files.length} of the ${whole(everyFile.length)} files`;
    const heading = files.length > 1 ? `${which}, on one scale` : which;
    // Drawing measures text, and the page would jump if this part were empty meanwhile.
    place.style.minHeight = `${place.offsetHeight}px`;
    place.replaceChildren(element("h3", {}, heading));
    if (files.length > 0) {
      draw(place, files);
    }
    place.style.minHeight = "";
  };
  if (FILES.length > 0) {
    redraws.push(redraw);
    redraw();
  }
  return redraw;
}

/**
 * Adds a grid for so many charts side by side, and gives the width that each should have.
 * @param {Element} parent
 * @param {number} charts
 */
export function addRow(parent, charts) {
  const panels = addPanels(parent);
  const three = charts === 3 || charts > 4;
  panels.classList.toggle("three", three);
  return { panels, width: three ? NARROW : WIDTH };
}

/**
 * A bar chart for each file, side by side on one scale, and a line for the files with no rows.
 * @param {Element} place
 * @param {string[]} files
 * @param {Pick<Chart, "title" | "columns">} chart
 * @param {(file: string) => Row[] | undefined} rowsIn
 */
export function compareBars(place, files, chart, rowsIn) {
  const [shown, empty] = [files.filter(rowsIn), files.filter((file) => !rowsIn(file))];
  if (shown.length > 0) {
    const { panels, width } = addRow(place, files.length);
    barCharts(
      panels,
      shown.map((file) => ({ ...chart, file, width, rows: rowsIn(file) ?? [] })),
    );
  }
  if (empty.length > 0) {
    place.append(element("p", {}, `${chart.title}: none in ${empty.join(", ")}.`));
  }
}

/** The one picker, which stays at the top of the window and serves every section. */
export function showPicker() {
  const picker = section("picker");
  if (FILES.length === 0) {
    picker.remove();
    return;
  }
  const summary = element("summary", {});
  const describe = () => {
    summary.textContent = `Files to compare: ${picked.size} of ${FILES.length}`;
    section("files-left-out").textContent = leftOut();
  };
  const update = () => {
    describe();
    redraws.forEach((redraw) => redraw());
  };
  const boxes = FILES.map((file) => {
    const box = input("checkbox", { checked: picked.has(file) });
    box.addEventListener("change", () => {
      picked[box.checked ? "add" : "delete"](file);
      update();
    });
    return box;
  });
  const labels = FILES.map((file, i) => element("label", {}, boxes[i], file));
  const menu = element("div", { className: "menu" }, ...labels);
  if (FILES.length > FEW_FILES) {
    const clear = element("button", { type: "button" }, "Clear");
    clear.addEventListener("click", () => {
      picked.clear();
      boxes.forEach((box) => (box.checked = false));
      update();
    });
    menu.prepend(element("p", {}, searchBox(labels), clear));
  }
  const details = picker.appendChild(element("details", {}, summary, menu));
  closeOnLeaving(details, summary);
  describe();
}

/** @param {HTMLElement[]} labels those that do not match are hidden */
function searchBox(labels) {
  const hint = "Find a file";
  const search = input("search", { ariaLabel: hint, placeholder: hint });
  search.addEventListener("input", () => {
    const wanted = search.value.toLowerCase();
    labels.forEach((label, i) => (label.hidden = !FILES[i].toLowerCase().includes(wanted)));
  });
  return search;
}

/**
 * @param {HTMLDetailsElement} details
 * @param {HTMLElement} summary
 */
function closeOnLeaving(details, summary) {
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      details.open &&= event.composedPath().includes(details);
    });
  }
  details.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") {
      details.open = false;
      summary.focus();
    }
  });
}

function leftOut() {
  const rest = everyFile.filter((file) => !picked.has(file));
  if (rest.length === 0) {
    return "";
  }
  const names = rest.length > FEW_FILES ? "" : `: ${rest.join(", ")}`;
  const share = `${whole(rest.length)} of the ${whole(everyFile.length)} files`;
  return `It also leaves out the charts of ${share}${names}. The figures for all files include them.`;
}
