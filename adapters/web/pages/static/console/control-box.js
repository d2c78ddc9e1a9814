// Controls whose words follow the state of the sale.

import { button, el, setText } from "../shared/dom.js";
import { tryTo } from "./ask.js";

/** @typedef {{name: string, open: () => Promise<boolean>, danger?: boolean} | false} Control What a button offers just now. */

/** Buttons that stay the same elements while their words change, so that the focus stays too.
 * @param {() => Control[]} controls @param {() => unknown} changed */
export function controlRow(controls, changed) {
  const buttons = controls().map((_, n) => button("", async () => {
    const control = controls()[n];
    if (control && (await tryTo(control.open))) await changed();
  }));
  const element = el("div", { class: "choices" }, ...buttons);
  return {
    element,
    update() {
      element.hidden = !controls().some(Boolean);
      controls().forEach((control, n) => {
        buttons[n].hidden = !control;
        buttons[n].classList.toggle("danger", Boolean(control && control.danger));
        setText(buttons[n], control ? control.name : "");
      });
    },
  };
}

/** @param {string} title @param {() => Control[]} controls @param {() => unknown} changed */
export function controlBox(title, controls, changed) {
  const [about, row] = [el("p", { class: "muted" }), controlRow(controls, changed)];
  return {
    element: el("section", { class: "box stack" }, el("h2", {}, title), about, row.element),
    /** @param {string} text */
    update(text) {
      setText(about, text);
      row.update();
    },
  };
}
