// Forms whose answer comes from the API.

/** @import { Child } from "./dom.js" */
import { asProblem } from "./api.js";
import { button, el, fill, notice } from "./dom.js";

/**
 * Makes a form that cannot be sent again while its action runs, and shows the Problem that its action throws.
 * @param {string} label the text of its button
 * @param {(news: Element) => Promise<unknown>} action
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const news = el("div", { class: "news" });
  const send = button(label, async () => {
    if (!element.reportValidity()) return;
    fill(news);
    await action(news).catch((caught) => fill(news, notice("error", asProblem(caught).message)));
  }, "primary wide");
  send.type = "submit"; // Enter in a field presses it
  send.addEventListener("click", (event) => event.preventDefault());
  const element = el("form", { class: "form" }, ...fields, news, send);
  return element;
}

/** @param {string} label @param {[value: string, name: string][]} options @param {string} [chosen] */
export function dropdown(label, options, chosen) {
  const control = el("select", {}, ...options.map(([value, name]) => el("option", { value, selected: value === chosen }, name)));
  return { control, element: el("label", {}, label, control) };
}

/** @param {string} label @param {number} most @param {number} chosen */
export function howMany(label, most, chosen) {
  return dropdown(label, Array.from({ length: most }, (_, n) => [`${n + 1}`, `${n + 1}`]), `${Math.min(chosen, most)}`);
}

/** @param {string} label @param {boolean} [checked] */
export function checkbox(label, checked) {
  const control = el("input", { type: "checkbox", checked });
  return { control, element: el("label", { class: "check" }, control, label) };
}
