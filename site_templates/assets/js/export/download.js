import { element } from "../core/dom.js";

/**
 * @param {string} fileName
 * @param {string} text
 * @param {string} [type]
 */
export function download(fileName, text, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
