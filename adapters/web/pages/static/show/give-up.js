/** @import { Visit } from "./visit.js" */
import { askingFirst } from "../shared/confirm.js";
import { t } from "../shared/language.js";

/** Lets a fan give up their call or pass, which frees a slot for the next fan in line. @param {Visit} visit @param {AbortSignal} signal */
export function giveUpTurn(visit, signal) {
  const link = askingFirst(t("line.give_up"), {
    question: t("line.give_up_question"),
    text: visit.line.presale ? t("line.give_up_text") : `${t("line.give_up_text")} ${t("line.waitlist_kept")}`,
    keep: t("line.give_up_keep"),
    yes: t("line.give_up_yes"),
  }, () => visit.line.giveUp());
  visit.watch(signal, () => (link.hidden = !visit.line.hasTurn));
  return link;
}
