// The one way in which the console changes anything: it says what will happen, and asks why.

/** @import { Child } from "../shared/dom.js" */
/** @import { Send } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, part } from "../shared/dom.js";
import { field, form, textInput } from "./fields.js";
import { deed, refusal } from "./staff.js";

const TOAST_MS = 8000;

export const toasts = el("div", { class: "toasts", role: "status" });

/** @param {string} text */
function toast(text) {
  const line = el("p", {}, text);
  fill(toasts, line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/**
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.text What will happen.
 * @param {string} question.confirm
 * @param {(send: Send) => Promise<string>} question.act Returns what to say once it is done.
 * @param {Child[]} [question.fields]
 * @param {boolean} [question.danger]
 * @param {string} [question.typeToConfirm] For what cannot be undone.
 * @param {boolean} [question.wide]
 * @returns {Promise<boolean>} whether it was tried, so that things may have changed
 */
export function ask({ title, text, confirm, act, fields = [], danger, typeToConfirm, wide }) {
  const [reason, typed] = [textInput("", { required: true, maxlength: "2000" }), textInput("", { required: true })];
  const send = deed(() => reason.value.trim());
  let tried = false;
  const carryOut = async () => {
    if (typeToConfirm && typed.value.trim() !== typeToConfirm) throw refusal(`type “${typeToConfirm}” exactly, to show that you mean it`);
    if (!reason.value.trim()) throw refusal("give a reason, for whoever reads this history later");
    tried = true;
    toast(await act(send));
    dialog.close();
  };
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "class": wide ? "ask with-map" : "ask", "aria-label": title },
    form({ submit: confirm, act: carryOut, danger, beside: button("Go back", () => dialog.close()) },
      el("h2", {}, title), el("p", { class: "muted" }, text), ...fields,
      field("Reason", reason, "It is kept with your key's name, and can be erased."),
      typeToConfirm && field(`Type ${typeToConfirm} to confirm`, typed)));
  part("console").append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(tried);
  }));
}

/** Opens a question that must load something first, and says so if that fails. @param {() => Promise<boolean>} open */
export function tryTo(open) {
  return open().catch((caught) => {
    toast(asProblem(caught).message);
    return false;
  });
}
