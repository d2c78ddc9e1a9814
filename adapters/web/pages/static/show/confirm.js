// Asking before a step that cannot be taken back.

/** @import { Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";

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
    link.closest(".screen")?.appendChild(dialog).showModal(); // so that the dialog is removed with its screen
  }, "link");
  return link;
}

/** Lets a fan give up their call or pass, which frees a slot for the next fan in line. @param {Visit} visit @param {AbortSignal} signal */
export function giveUpTurn(visit, signal) {
  const link = askingFirst("Give up my turn", {
    question: "Give up your turn?",
    text: `The next fan is let in. To choose seats later, you would join the line again at the back.${visit.line.presale ? "" : " A place on the waitlist is kept."}`,
    keep: "Keep my turn",
    yes: "Yes, give it up",
  }, () => visit.line.giveUp());
  visit.watch(signal, () => (link.hidden = !visit.line.hasTurn));
  return link;
}
