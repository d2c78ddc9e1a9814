// Tables of figures: a plain one, and one whose rows can be ticked.

/** @import { Child } from "../shared/dom.js" */
import { el } from "../shared/dom.js";

/** @template Row @typedef {[heading: string, cell: (row: Row) => Child] | false} Column False leaves it out. */

/** A table that scrolls sideways where it does not fit. @param {string} label @param {string[]} headings @param {Child[]} parts */
const frame = (label, headings, ...parts) => el("div", { "class": "table", "role": "region", "aria-label": label, "tabindex": "0" },
  el("table", {}, el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))), ...parts));

/** @template Row @param {string} label @param {Column<NoInfer<Row>>[]} offered The first names the row. @param {Row[]} rows @param {Row} [total] */
export function figureTable(label, offered, rows, total) {
  const columns = offered.filter((column) => column !== false);
  const line = (/** @type {Row} */ row) => el("tr", {}, ...columns.map(([, cell], n) => (n ? el("td", {}, cell(row)) : el("th", { scope: "row" }, cell(row)))));
  const table = frame(label, columns.map(([heading]) => heading), el("tbody", {}, ...rows.map(line)), total && el("tfoot", {}, line(total)));
  table.classList.add("plain-table");
  return table;
}

/**
 * @template Row
 * @param {string} label
 * @param {[heading: string, cell: (row: Row) => Child][]} columns The first names the row. The rest are figures.
 * @param {object} ticks
 * @param {Set<string> | undefined} ticks.chosen The keys of the ticked rows. Without it, there are no boxes.
 * @param {(row: Row) => string} ticks.keyOf A row with an empty key has no box.
 * @param {(row: Row) => string} ticks.nameOf
 * @param {() => void} ticks.changed
 */
export function tickTable(label, columns, { chosen, keyOf, nameOf, changed }) {
  const body = el("tbody");
  /** @type {Map<string, HTMLInputElement>} */
  const boxes = new Map();

  /** @param {Row} row @param {Set<string>} keys */
  function boxFor(row, keys) {
    const key = keyOf(row);
    if (!key) return undefined;
    const box = el("input", { "type": "checkbox", "checked": keys.has(key), "aria-label": `Select ${nameOf(row)}` });
    box.addEventListener("change", () => {
      if (box.checked) keys.add(key);
      else keys.delete(key);
      changed();
    });
    boxes.set(key, box);
    return box;
  }

  return {
    element: frame(label, columns.map(([heading]) => heading), body),
    /** @param {Row[]} rows */
    add(rows) {
      const [[, name], ...figures] = columns;
      body.append(...rows.map((row) => el("tr", {},
        el("th", { scope: "row" }, el("div", { class: "tick" }, chosen && boxFor(row, chosen), name(row))), ...figures.map(([, cell]) => el("td", {}, cell(row))))));
    },
    /** Call it after a change to `chosen`. */
    mark() {
      for (const [key, box] of boxes) box.checked = Boolean(chosen?.has(key));
    },
  };
}
