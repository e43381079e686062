import { d3 } from "./d3.js";
import { element } from "./text.js";

/** @import { Row } from "./data.js" */
/** @import { Column } from "./table.js" */

/** The blank space around a saved chart. */
export const SAVED_MARGIN = 10;

const PNG_SCALE = 3;

/** Leaves room for a checksum and the ending, within the 255 bytes of a file's name. */
const NAME_BYTES = 180;

/**
 * A button that makes a file and has the browser save it.
 * @param {"SVG" | "PNG" | "CSV"} format
 * @param {string} title of the chart or table, from which the file takes its name
 * @param {() => Blob | Promise<Blob>} make
 */
export function saveButton(format, title, make) {
  const ariaLabel = `Save ${format}: ${title}`;
  const button = element("button", { type: "button", ariaLabel }, `Save ${format}`);
  button.addEventListener("click", async () => {
    const href = URL.createObjectURL(await make());
    element("a", { href, download: `${fileName(title)}.${format.toLowerCase()}` }).click();
    URL.revokeObjectURL(href);
  });
  return button;
}

/**
 * A name that is too long loses its middle, and gains a checksum that keeps it distinct.
 * @param {string} title
 */
function fileName(title) {
  const parts = [...(title.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join("-")];
  const fits = () => new Blob(parts).size <= NAME_BYTES;
  if (fits()) {
    return parts.join("");
  }
  const checksum = parts.reduce((sum, part) => (sum * 31 + Number(part.codePointAt(0))) >>> 0, 0);
  while (!fits()) {
    parts.splice(parts.length >> 1, 1);
  }
  return `${parts.join("")}-${checksum.toString(36)}`;
}

/**
 * The values unformatted, under the names that they have in the data.
 * @param {Column[]} columns
 * @param {Row[]} rows
 */
export function csvFile(columns, rows) {
  const keys = columns.map(([, key]) => key);
  const lines = [keys, ...rows.map((row) => keys.map((key) => row[key]))];
  // Excel takes the text for UTF-8 only after a byte order mark.
  const text = `\ufeff${lines.map((cells) => `${cells.map(csvField).join(",")}\r\n`).join("")}`;
  return new Blob([text], { type: "text/csv" });
}

/**
 * An apostrophe keeps a spreadsheet from running text. Some split on semicolons and tabs too.
 * @param {string | number} cell
 */
function csvField(cell) {
  if (typeof cell === "number") {
    return String(cell);
  }
  const inert = /^(\s*[=+\-@]|[\t\r])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** @param {SVGSVGElement} chart */
export function svgFile(chart) {
  return new Blob([standalone(chart, 1)], { type: "image/svg+xml" });
}

/**
 * @param {SVGSVGElement} chart
 * @returns {Promise<Blob>}
 */
export async function pngFile(chart) {
  const src = `data:image/svg+xml,${encodeURIComponent(standalone(chart, PNG_SCALE))}`;
  const image = element("img", { src });
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

/**
 * The chart as XML that needs nothing from the page, in the light colours.
 * @param {SVGSVGElement} chart
 * @param {number} scale
 */
function standalone(chart, scale) {
  const copy = /** @type {SVGSVGElement} */ (chart.cloneNode(true));
  for (const mark of copy.querySelectorAll("[data-tip]")) {
    d3.select(mark).append("title").text(mark.getAttribute("data-tip"));
    mark.removeAttribute("data-tip");
  }
  for (const node of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of ["fill", "stroke", "color"]) {
      const fallback = node.getAttribute(name)?.match(/^var\(.*, (.*)\)$/);
      if (fallback) {
        node.setAttribute(name, fallback[1]);
      }
    }
  }
  const { x, y, width, height } = chart.viewBox.baseVal;
  const size = [width + 2 * SAVED_MARGIN, height + 2 * SAVED_MARGIN];
  d3.select(copy)
    .attr("viewBox", [x - SAVED_MARGIN, y - SAVED_MARGIN, ...size].join(" "))
    .attr("width", size[0] * scale)
    .attr("height", size[1] * scale);
  // XML cannot hold these characters at all, though a file name can.
  return new XMLSerializer()
    .serializeToString(copy)
    .replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, "\ufffd");
}
