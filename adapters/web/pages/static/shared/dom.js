// Building the page. Strings only ever become text, never markup.

import "./tap-guard.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. A function under "onclick" and the like becomes a listener; false leaves an attribute out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined | ((event: Event) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string") element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/** Replaces what an element holds. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** Leaves equal text alone, so that a screen reader does not repeat it. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Finds a part of the shell. @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** An announcement is removed after this long, because it may no longer be true and a screen reader could still find it. */
const ANNOUNCED_MS = 30_000;

/** Has a screen reader say something. @param {string} text */
export function announce(text) {
  const words = el("p", {}, text);
  fill(part("announcer"), words);
  setTimeout(() => words.remove(), ANNOUNCED_MS);
}

/** @param {"info" | "warning" | "error"} tone @param {Child[]} children */
export function notice(tone, ...children) {
  return el("div", { class: `notice ${tone}`, role: tone === "info" ? "status" : "alert" }, ...children);
}

/** Makes a button that ignores presses until its action ends, and keeps the focus meanwhile.
 * @param {string} label @param {() => unknown} action @param {string} [kind] its class */
export function button(label, action, kind) {
  const element = el("button", { type: "button", class: kind }, label);
  element.addEventListener("click", async () => {
    if (element.getAttribute("aria-disabled") === "true" || element.classList.contains("busy")) return;
    element.classList.add("busy");
    try {
      await action();
    } finally {
      element.classList.remove("busy");
    }
  });
  return element;
}
