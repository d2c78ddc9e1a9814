// Forms and their fields.

/** @import { Child } from "../shared/dom.js" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice } from "../shared/dom.js";
import { LABELS, Refusal, refusal } from "./words.js";

const MAX_AMOUNT = 1e12; // in minor units, as the server has it

let hints = 0;

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  const id = `hint-${hints++}`;
  if (hint) control.setAttribute("aria-describedby", id);
  return el("div", { class: "field" }, el("label", {}, label, control), hint && el("small", { id, class: "muted" }, hint));
}

/** A field that the API has too, so that a refusal can be shown beside it. @param {string} name @param {HTMLElement} control @param {string} [hint] */
export function apiField(name, control, hint) {
  control.setAttribute("name", name);
  return field(LABELS[name], control, hint);
}

/** The control in a form that a refusal is about. @param {HTMLFormElement} form @param {unknown} caught */
export function controlFor(form, caught) {
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(".field [name]:enabled"));
  return [...controls].find(({ name }) => caught instanceof Refusal && name === caught.field);
}

/** @param {HTMLElement} control @param {string} text @returns {() => void} removes the error message */
function complain(control, text) {
  const [remark, described] = [el("p", { id: `hint-${hints++}`, class: "field-error", role: "alert" }, text), control.getAttribute("aria-describedby") ?? ""];
  const box = control.closest(".field");
  box?.append(remark);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", `${remark.id} ${described}`);
  if (!box?.contains(document.activeElement)) control.focus();
  box?.scrollIntoView({ block: "nearest" });
  return () => {
    remark.remove();
    control.removeAttribute("aria-invalid");
    control.setAttribute("aria-describedby", described);
  };
}

/** @param {string} legend @param {Child[]} children */
export const group = (legend, ...children) => el("fieldset", { class: "box stack" }, el("legend", {}, legend), ...children);

/** @param {HTMLInputElement} box @param {Child[]} label */
export const tick = (box, ...label) => el("label", { class: "tick" }, box, el("span", {}, ...label));

/** @param {string} [value] @param {Record<string, string | boolean>} [attributes] */
export const textInput = (value = "", attributes = {}) => el("input", { type: "text", autocomplete: "off", value, ...attributes });

/** @param {number | undefined} value @param {Record<string, string | boolean>} [attributes] */
export const numberInput = (value, attributes = {}) => el("input", { type: "number", min: "1", required: true, value: value?.toString(), ...attributes });

/** @param {[value: string, label: string][]} options @param {string} [chosen] */
export const optionsOf = (options, chosen) => options.map(([value, label]) => el("option", { value, selected: value === chosen }, label));

/**
 * Makes a form that does one thing at a time, and shows a refusal beside its field, or else beside its button.
 * @param {{submit: string, act: () => unknown, kind?: string, danger?: boolean, problem?: string, beside?: Child}} options
 * @param {Child[]} children
 */
export function form({ submit, act, kind = "stack", danger, problem, beside }, ...children) {
  const outcome = el("div", { class: "outcome" }, problem && notice("error", problem));
  const send = el("button", { type: "submit", class: danger ? "primary danger" : "primary" }, submit);
  let withdraw = () => {};
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (send.classList.contains("busy")) return;
    send.classList.add("busy");
    fill(outcome);
    withdraw();
    try {
      await act();
    } catch (caught) {
      const [{ message }, control] = [asProblem(caught), controlFor(element, caught)];
      if (control) {
        withdraw = complain(control, message);
      } else {
        fill(outcome, notice("error", message));
        outcome.scrollIntoView({ block: "nearest" });
      }
    } finally {
      send.classList.remove("busy");
    }
  };
  const element = el("form", { class: kind, onsubmit, oninput: () => fill(outcome) }, ...children, outcome, el("div", { class: "buttons" }, beside, send));
  return element;
}

/**
 * Reads an amount in major units, without rounding. It takes a decimal point or comma, and refuses a comma that could be a thousands separator.
 * @param {string} what @param {HTMLInputElement} control @param {number} digits of the currency
 */
export function minorUnits(what, { value: typed, name }, digits) {
  const [, whole, mark, fraction = ""] = /^(\d+)(?:([.,])(\d+))?$/.exec(typed.trim()) ?? [];
  if (whole === undefined || fraction.length > digits || (mark === "," && fraction.length === 3)) {
    const example = majorUnits(1250 * 10 ** digits, digits);
    throw refusal(`${what} is “${typed}”; write it as in ${example}, with no sign for the currency or for thousands`, name);
  }
  const minor = Number(whole + fraction.padEnd(digits, "0"));
  if (minor > MAX_AMOUNT) throw refusal(`${what} is “${typed}”; it can be ${majorUnits(MAX_AMOUNT, digits)} at most`, name);
  return minor;
}

/** @param {number} minor @param {number} digits */
export const majorUnits = (minor, digits) => (minor / 10 ** digits).toFixed(digits);
