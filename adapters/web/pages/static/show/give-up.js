/** @import { Visit } from "./visit.js" */
import { askingFirst } from "../shared/confirm.js";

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
