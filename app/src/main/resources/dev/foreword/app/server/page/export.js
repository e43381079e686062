// Taking the text out of the page.

import { toast } from "./toast.js";

/** @param {HTMLTextAreaElement} area */
export async function copy(area) {
  try {
    await navigator.clipboard.writeText(area.value);
    toast("Copied.");
  } catch {
    // Pages served over plain HTTP from another machine have no clipboard API.
    const { selectionStart, selectionEnd } = area;
    area.select();
    toast(document.execCommand("copy") ? "Copied." : "The browser did not allow copying.");
    area.setSelectionRange(selectionStart, selectionEnd);
  }
}

/**
 * Downloads the text, in a file named for its first words.
 *
 * @param {string} text
 */
export function save(text) {
  const words = text.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["draft"];
  const link = document.createElement("a");
  link.download = `${words.slice(0, 5).join("-").toLowerCase()}.txt`;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
