// Codes that are typed: by hand into the field, or by a hand-held scanner wherever the focus is.

import { el } from "../shared/dom.js";

/** Keys that were pressed longer ago than this are no part of a hand-held scanner's code. */
const PAUSE_MS = 2000;

/** @param {AbortSignal} signal @param {(code: string) => void} typed */
export function codeForm(signal, typed) {
  const field = el("input", {
    "type": "text", "aria-label": "Ticket code", "placeholder": "Type a code", "maxlength": "8000",
    "autocomplete": "off", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false", "enterkeyhint": "go",
  });
  let lastKeyAt = -Infinity;

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const code = field.value;
    field.value = "";
    typed(code);
  }

  // The field is filled without taking the focus, which would open a phone's keyboard over the result.
  addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
    if (event.target === field || shortcut) return;
    const midCode = event.timeStamp - lastKeyAt < PAUSE_MS && field.value !== "";
    if (event.key === "Enter" && midCode) submit(event); // and presses no button that has the focus
    if (event.key.length !== 1 || event.key === " ") return;
    event.preventDefault();
    field.value = (midCode ? field.value : "") + event.key;
    lastKeyAt = event.timeStamp;
  }, { signal });

  return el("form", { class: "code-form", onsubmit: submit }, field, el("button", { type: "submit", class: "primary" }, "Check"));
}
