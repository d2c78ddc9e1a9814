import { el } from "./dom.js";

const KEEP_URL_MS = 60_000; // the browser may still be reading the file

/** Has the browser save a file. @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
