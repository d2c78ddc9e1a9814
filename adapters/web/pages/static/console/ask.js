// The confirmation dialog for every change made in the console. It says what will happen, and asks for a reason.

/** @import { Child } from "../shared/dom.js" */
/** @import { Send } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice, part } from "../shared/dom.js";
import { apiField, controlFor, field, form, textInput } from "./fields.js";
import { deed } from "./staff.js";
import { refusal } from "./words.js";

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
 * @param {(send: Send, reason: string) => Promise<string>} question.act Returns what to say once it is done.
 * @param {() => unknown} [question.afterwards] Called after a success, once the dialog has gone, even if staff closed it while it was busy.
 * @param {Child[]} [question.fields]
 * @param {boolean} [question.danger]
 * @param {string} [question.typeToConfirm] For what cannot be undone.
 * @param {boolean} [question.wide]
 * @param {HTMLFormElement} [question.behind] The form that opened the dialog. A refusal about one of its fields closes the dialog, and is thrown.
 * @returns {Promise<boolean>} whether the action was tried, in which case the caller should reload its data
 */
export async function ask({ title, text, confirm, act, afterwards, fields = [], danger, typeToConfirm, wide, behind }) {
  const [reason, typed] = [textInput("", { required: true, maxlength: "2000" }), textInput("", { required: true, name: "confirmation" })];
  const send = deed(() => reason.value.trim());
  let tried = false;
  /** @type {unknown} */
  let passedOn;
  const carryOut = async () => {
    if (typeToConfirm && typed.value.trim() !== typeToConfirm) throw refusal(`type “${typeToConfirm}” exactly, to show that you mean it`, "confirmation");
    if (!reason.value.trim()) throw refusal("give a reason, for whoever reads this history later", "reason");
    tried = true;
    try {
      toast(await act(send, reason.value.trim()));
      closed.then(afterwards);
    } catch (caught) {
      if (!dialog.open) return toast(asProblem(caught).message);
      if (!behind || !controlFor(behind, caught)) throw caught;
      passedOn = caught;
    }
    dialog.close();
  };
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "class": wide ? "ask with-map" : "ask", "aria-label": title },
    form({ submit: confirm, act: carryOut, danger, beside: button("Go back", () => dialog.close()) },
      el("h2", {}, title), el("p", { class: "muted" }, text), ...fields,
      apiField("reason", reason, "It is kept with your key's name, and can be erased."),
      typeToConfirm && field(`Type ${typeToConfirm} to confirm`, typed)));
  const closed = showUntilClosed(dialog);
  await closed;
  if (passedOn) throw passedOn;
  return tried;
}

/** A dialog for an outcome that staff need to read or keep, which a toast would not give them time for. @param {string} title @param {Child[]} children */
export function tell(title, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "class": "ask", "aria-label": title },
    el("div", { class: "stack" }, el("h2", {}, title), ...children, el("div", { class: "buttons" }, button("Done", () => dialog.close()))));
  return showUntilClosed(dialog);
}

/** @param {string[]} [warnings] what the server skipped or assumed in a file */
export const tellWarnings = (warnings = []) => warnings.length > 0 && tell("About this file", ...warnings.map((warning) => notice("warning", warning)));

/** @param {HTMLDialogElement} dialog @returns {Promise<void>} */
function showUntilClosed(dialog) {
  part("console").append(dialog);
  dialog.showModal();
  part("console").classList.add("asking");
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    part("console").classList.remove("asking");
    resolve();
  }));
}

/** Opens a dialog that must load something first, and shows a toast if the loading fails. @param {() => Promise<boolean>} open */
export function tryTo(open) {
  return open().catch((caught) => {
    toast(asProblem(caught).message);
    return false;
  });
}
