export const FONT = "Arial, Helvetica, sans-serif";

const ruler = document.createElement("canvas").getContext("2d");
const letters = new Intl.Segmenter("en", { granularity: "grapheme" });

/**
 * A format with this many decimals.
 * @param {number} digits
 * @returns {(value: number) => string}
 */
export function decimals(digits) {
  return new Intl.NumberFormat("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative", // never -0.00
  }).format;
}

export const whole = decimals(0);
export const tenths = decimals(1);
export const hundredths = decimals(2);
const twoFigures = new Intl.NumberFormat("en-US", {
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
}).format;

/** As in 1.5K or 20M, for axes. */
export const compact = new Intl.NumberFormat("en-US", { notation: "compact" }).format;

/**
 * A percentage that is rounded to 0% or 100% only if it is exactly that.
 * @param {number} value from 0 to 100
 */
export function percent(value) {
  if (value > 99.9 && value < 100) {
    return `${value}%`;
  }
  return `${value > 0 && value < 1 ? twoFigures(value) : tenths(value)}%`;
}

/**
 * @param {number} amount
 * @param {string} noun
 */
export function counted(amount, noun) {
  return `${whole(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @param {number} bytes */
export function fileSize(bytes) {
  if (bytes < 2 ** 10) {
    return `${bytes} B`;
  }
  return bytes < 2 ** 20 ? `${tenths(bytes / 2 ** 10)} KiB` : `${hundredths(bytes / 2 ** 20)} MiB`;
}

/**
 * @param {string} text
 * @param {string} style a size, perhaps after a weight, as in "bold 14px"
 */
export function textWidth(text, style) {
  if (!ruler) {
    return 0;
  }
  ruler.font = `${style} ${FONT}`;
  return ruler.measureText(text).width;
}

/**
 * The text, with its middle left out if that is what it takes to fit the width.
 * @param {string} text
 * @param {string} style
 * @param {number} width
 */
export function shortened(text, style, width) {
  if (textWidth(text, style) <= width) {
    return text;
  }
  const parts = Array.from(letters.segment(text), (part) => part.segment);
  for (let kept = Math.min(60, parts.length >> 1); kept > 0; kept--) {
    const short = [...parts.slice(0, kept), "…", ...parts.slice(-kept)].join("");
    if (textWidth(short, style) <= width) {
      return short;
    }
  }
  return "…";
}

/**
 * The text in lines that fit the width. A line ends after a space or a path's separator if it can.
 * @param {string} text
 * @param {string} style
 * @param {number} width
 */
export function wrapped(text, style, width) {
  const lines = [""];
  for (const word of text.split(/(?<=[ /_-])/)) {
    const fits = textWidth(word, style) <= width;
    for (const part of fits ? [word] : Array.from(letters.segment(word), (each) => each.segment)) {
      const line = lines[lines.length - 1] + part;
      if (textWidth(line, style) <= width) {
        lines[lines.length - 1] = line;
      } else {
        lines.push(part);
      }
    }
  }
  return lines;
}

/**
 * `element` cannot make one, as the type checker finds its properties too complex.
 * @param {string} type
 * @param {{ name?: string, checked?: boolean, ariaLabel?: string, placeholder?: string }} properties
 * @returns {HTMLInputElement}
 */
export function input(type, properties) {
  return Object.assign(document.createElement("input"), { type }, properties);
}

/**
 * An element with these children. A string always becomes text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
