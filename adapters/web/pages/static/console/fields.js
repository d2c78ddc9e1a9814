// Forms and their fields.

/** @import { Child } from "../shared/dom.js" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice } from "../shared/dom.js";
import { refusal } from "./staff.js";

let hints = 0;

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  const id = `hint-${hints++}`;
  if (hint) control.setAttribute("aria-describedby", id);
  return el("div", { class: "field" }, el("label", {}, label, control), hint && el("small", { id, class: "muted" }, hint));
}

/** @param {HTMLInputElement} box @param {Child[]} label */
export const tick = (box, ...label) => el("label", { class: "tick" }, box, el("span", {}, ...label));

/** @param {string} [value] @param {Record<string, string | boolean>} [attributes] */
export const textInput = (value = "", attributes = {}) => el("input", { type: "text", autocomplete: "off", value, ...attributes });

/** @param {number | undefined} value @param {Record<string, string | boolean>} [attributes] */
export const numberInput = (value, attributes = {}) => el("input", { type: "number", min: "1", required: true, value: value?.toString(), ...attributes });

/** @param {[value: string, label: string][]} options @param {string} [chosen] */
export const optionsOf = (options, chosen) => options.map(([value, label]) => el("option", { value, selected: value === chosen }, label));

/**
 * Makes a form that does one thing at a time, and shows a refusal beside its button.
 * @param {{submit: string, act: () => unknown, kind?: string, danger?: boolean, problem?: string, beside?: Child}} options
 * @param {Child[]} children
 */
export function form({ submit, act, kind = "stack", danger, problem, beside }, ...children) {
  const outcome = el("div", { class: "outcome" }, problem && notice("error", problem));
  const send = el("button", { type: "submit", class: danger ? "primary danger" : "primary" }, submit);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (send.classList.contains("busy")) return;
    send.classList.add("busy");
    fill(outcome);
    try {
      await act();
    } catch (caught) {
      fill(outcome, notice("error", asProblem(caught).message));
      // A field that has asked for a choice keeps the view.
      if (!(document.activeElement instanceof HTMLSelectElement)) outcome.scrollIntoView({ block: "nearest" });
    } finally {
      send.classList.remove("busy");
    }
  };
  return el("form", { class: kind, onsubmit }, ...children, outcome, el("div", { class: "buttons" }, beside, send));
}

/**
 * Reads an amount in major units, without rounding. It takes a decimal point or comma, and refuses what may as well be thousands.
 * @param {string} what @param {string} typed @param {number} digits of the currency
 */
export function minorUnits(what, typed, digits) {
  const [, whole, mark, fraction = ""] = /^(\d{1,12})(?:([.,])(\d+))?$/.exec(typed.trim()) ?? [];
  if (whole === undefined || fraction.length > digits || (mark === "," && fraction.length === 3)) {
    const example = majorUnits(1250 * 10 ** digits, digits);
    throw refusal(`${what} is “${typed}”; write it as in ${example}, with no sign for the currency or for thousands`);
  }
  return Number(whole + fraction.padEnd(digits, "0"));
}

/** @param {number} minor @param {number} digits */
export const majorUnits = (minor, digits) => (minor / 10 ** digits).toFixed(digits);
