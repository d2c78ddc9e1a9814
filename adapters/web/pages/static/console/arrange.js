// Lets the operator say where the sections of a plan without coordinates are.

import { el, fill, setText } from "../shared/dom.js";

/** @typedef {string[][]} Arrangement Lines of sections from the stage backwards, each from left to right. */

/**
 * A section that shares its line first gets a line of its own, and joins the next line at the second step.
 * @param {Arrangement} lines @param {string} section @param {-1 | 1} step
 */
function movedInDepth(lines, section, step) {
  const at = lines.findIndex((line) => line.includes(section));
  const moved = without(lines, section);
  if (lines[at].length > 1) moved.splice(step < 0 ? at : at + 1, 0, [section]);
  else if (lines[at + step]) moved[step < 0 ? at - 1 : at].push(section);
  else return undefined;
  return moved;
}

/** @param {Arrangement} lines @param {string} section @param {-1 | 1} step */
function movedSideways(lines, section, step) {
  const moved = lines.map((line) => [...line]);
  const line = moved.find((names) => names.includes(section)) ?? [];
  const at = line.indexOf(section);
  if (line[at + step] === undefined) return undefined;
  [line[at], line[at + step]] = [line[at + step], section];
  return moved;
}

const MOVES = /** @type {const} */ ([
  { label: "↑ Forward", key: "ArrowUp", move: movedInDepth, step: -1 },
  { label: "↓ Back", key: "ArrowDown", move: movedInDepth, step: 1 },
  { label: "← Left", key: "ArrowLeft", move: movedSideways, step: -1 },
  { label: "→ Right", key: "ArrowRight", move: movedSideways, step: 1 },
]);

/** @param {Arrangement} lines @param {string} section @returns {Arrangement} */
export const without = (lines, section) => lines.map((line) => line.filter((name) => name !== section)).filter((line) => line.length > 0);

export class Arranger {
  /** @type {Arrangement} */
  #lines = [];
  #chosen = "";
  #onChange;
  #list = el("ol", { "class": "arrange-lines", "aria-label": "Lines of sections, from the stage backwards" });
  #status = el("p", { class: "muted", role: "status" });
  #buttons = MOVES.map((how) => el("button", { type: "button", onclick: () => this.#move(how) }, how.label));
  element = el("fieldset", { class: "arrange", hidden: true },
    el("legend", {}, "Where the sections are"),
    el("p", { class: "muted" }, "This plan has no coordinates, so its map is a sketch. Best available goes by it. "
      + "Choose a section, and move it with the buttons or the arrow keys."),
    el("p", { "class": "arrange-stage", "aria-hidden": "true" }, "Stage"), this.#list,
    el("div", { class: "arrange-moves" }, ...this.#buttons), this.#status);

  /** @param {(arrangement: Arrangement) => unknown} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Takes a preview's arrangement. With fewer than two sections there is nothing to show. @param {Arrangement} [lines] */
  show(lines = []) {
    if (JSON.stringify(lines) === JSON.stringify(this.#lines)) return;
    const sections = lines.flat();
    this.#lines = lines;
    if (!sections.includes(this.#chosen)) this.#chosen = sections[0] ?? "";
    this.element.hidden = sections.length < 2;
    const focused = this.#list.contains(document.activeElement);
    fill(this.#list, ...lines.map((line) => el("li", {}, ...line.map((section) => this.#sectionButton(section)))));
    this.#choose(this.#chosen, focused);
  }

  /** @param {string} section */
  #sectionButton(section) {
    /** @param {Event} event */
    const onkeydown = (event) => {
      const how = MOVES.find(({ key }) => key === /** @type {KeyboardEvent} */ (event).key);
      if (!how) return;
      event.preventDefault();
      this.#choose(section);
      this.#move(how);
    };
    return el("button", { type: "button", value: section, onclick: () => this.#choose(section), onkeydown }, section);
  }

  /** @param {string} section @param {boolean} [focus] */
  #choose(section, focus) {
    this.#chosen = section;
    const at = this.#lines.findIndex((line) => line.includes(section));
    if (at < 0) return;
    for (const button of this.#list.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === section));
      if (focus && button.value === section) button.focus();
    }
    MOVES.forEach(({ move, step }, n) => this.#buttons[n].setAttribute("aria-disabled", String(!move(this.#lines, section, step))));
    const line = this.#lines[at];
    const beside = line.length > 1 ? `number ${line.indexOf(section) + 1} of ${line.length} from the left` : "by itself";
    setText(this.#status, `${section} is in line ${at + 1} of ${this.#lines.length} from the stage, ${beside}.`);
  }

  /** @param {typeof MOVES[number]} how */
  #move({ move, step }) {
    const moved = move(this.#lines, this.#chosen, step);
    if (!moved) return;
    this.show(moved);
    this.#onChange(moved);
  }
}
