/** @import { Child } from "../shared/dom.js" */
/** @import { Visit } from "./visit.js" */
import { everyTick } from "../shared/clock.js";
import { announce, el, setText } from "../shared/dom.js";
import { duration } from "../shared/format.js";

const WARNING_MS = 120_000;

/** Counts the hold down, and warns in its last two minutes, or the last half of a short one.
 * @param {Visit} visit @param {AbortSignal} signal @param {Child} [control] */
export function holdTimer(visit, signal, control) {
  const [words, time] = [el("span"), el("strong", { role: "timer" })];
  const element = el("div", { class: "hold-timer" }, el("p", {}, words, " ", time), control);
  everyTick(signal, () => {
    const urgent = visit.holdLeft <= Math.min(WARNING_MS, visit.show.hold_seconds * 500);
    if (urgent && !element.classList.contains("urgent")) announce(`Your hold ends in ${duration(visit.holdLeft)}. Pay now to keep your seats.`);
    element.classList.toggle("urgent", urgent);
    setText(words, urgent ? "Pay soon: your hold ends in" : "Held for you for");
    setText(time, duration(visit.holdLeft));
  });
  return element;
}
