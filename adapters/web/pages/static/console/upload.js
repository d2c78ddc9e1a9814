// Files that staff choose. The server reads them, so the page only passes them on.

import { el } from "../shared/dom.js";
import { field, textInput } from "./fields.js";
import { refusal } from "./words.js";

const MAX_FILE_MB = 45; // what fits the API's 64 MiB as base64

/** @param {File} file @param {string} otherwise What to do with a file that is too large. @param {number} [limit] in MB @returns {Promise<string>} */
export function base64(file, otherwise, limit = MAX_FILE_MB) {
  if (file.size === 0) throw refusal("this file is empty");
  if (file.size > limit * 2 ** 20) throw refusal(`this file is over ${limit} MB; ${otherwise}`);
  return new Promise((resolve, reject) => Object.assign(new FileReader(), {
    /** @this {FileReader} */
    onload() {
      resolve(String(this.result).replace(/^.*,/, ""));
    },
    onerror: () => reject(refusal("this file could not be read; choose it again")),
  }).readAsDataURL(file));
}

/** A box for a list, with one entry on each line. @param {string} label @param {string} hint */
export function linesField(label, hint) {
  const box = el("textarea", { rows: "3", spellcheck: "false", autocomplete: "off" });
  return { element: field(label, box, hint), read: () => box.value.split("\n").map((line) => line.trim()).filter(Boolean) };
}

/** A list that is typed, or is in a spreadsheet. @param {string} what Such as "codes". */
export function listFields(what) {
  const [file, column, typed] = [el("input", { type: "file" }), textInput(), linesField(`Or type the ${what}`, "One on each line.")];
  const columnField = field("Its column", column, "A heading, or a number from 1. Empty: it is worked out.");
  columnField.hidden = true;
  file.addEventListener("change", () => (columnField.hidden = !file.files?.length));
  return {
    elements: [field(`File of ${what}`, file, "CSV, TSV, text or Excel."), columnField, typed.element],
    /** @returns {Promise<{lines?: string[], upload?: {file_base64: string, column?: string}}>} */
    async read() {
      const [[chosen], lines] = [file.files ?? [], typed.read()];
      if (Boolean(chosen) === lines.length > 0) throw refusal(`choose a file or type the ${what}${chosen ? ", not both" : ""}`);
      return chosen ? { upload: { file_base64: await base64(chosen, "split it"), column: column.value.trim() || undefined } } : { lines };
    },
  };
}
