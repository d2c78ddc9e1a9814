// Asking before a step that cannot be taken back.

import { asProblem } from "./api.js";
import { button, el, fill, notice } from "./dom.js";

/**
 * Makes a link that asks first. The safe answer has the focus, so pressing a key twice loses nothing.
 * @param {string} label
 * @param {{question: string, text: string, keep: string, yes: string}} words
 * @param {() => Promise<unknown>} action a Problem that it throws is shown with the question
 */
export function askingFirst(label, { question, text, keep, yes }, action) {
  const link = button(label, () => {
    const news = el("div", { class: "news" });
    const act = () => action().then(() => dialog.close(), (caught) => fill(news, notice("error", asProblem(caught).message)));
    /** @type {HTMLDialogElement} */
    const dialog = el("dialog", { "role": "alertdialog", "aria-labelledby": "question", "aria-describedby": "consequence", "onclose": () => dialog.remove() },
      el("h2", { id: "question" }, question),
      el("p", { id: "consequence", class: "muted" }, text),
      news,
      button(keep, () => dialog.close(), "primary wide"),
      button(yes, act, "link"));
    link.closest(".screen, main")?.appendChild(dialog).showModal(); // on a show's page, the dialog is removed with its screen
  }, "link");
  return link;
}
