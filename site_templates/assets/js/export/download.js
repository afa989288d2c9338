import { element } from "../core/dom.js";

/**
 * @param {string} fileName
 * @param {string} text
 */
export function download(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
