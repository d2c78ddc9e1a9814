// The countdowns of a hold, and of a pass.

/** @import { Order } from "#api" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { everyTick, now, poll } from "../shared/clock.js";
import { announce, button, el, fill, notice, setText } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { giveUpTurn } from "./give-up.js";

const WARNING_MS = 120_000;
const RECHECK_MS = { running: 30_000, due: 2000 };

/**
 * Counts the hold down, and warns in its last two minutes, or the last half of a short one. The operator or an outage
 * may move the deadline, so it reads the order again now and then, and at the end.
 * @param {Visit} visit @param {AbortSignal} signal @param {Child} [control]
 */
export function holdTimer(visit, signal, control) {
  const [words, time, news] = [el("span"), el("strong", { role: "timer" }), el("div", { class: "news" })];
  const more = button("I need more time", extend);
  const timer = el("div", { class: "hold-timer", tabindex: "-1" }, el("p", {}, words, " ", time), control, more);
  const recheck = poll(signal, () => (visit.holdLeft > 0 ? RECHECK_MS.running : RECHECK_MS.due), () => visit.refreshOrder());

  async function extend() {
    try {
      visit.setOrder(await api.extend(/** @type {Order} */ (visit.order).order_id), visit.step === "choose");
      announce(`Your hold now ends in ${duration(visit.holdLeft)}.`);
      timer.focus();
    } catch (caught) {
      fill(news, notice("error", api.asProblem(caught).message));
    }
  }

  let due = false;
  everyTick(signal, () => {
    const left = visit.holdLeft;
    const urgent = left <= Math.min(WARNING_MS, visit.show.hold_seconds * 500);
    more.hidden = !urgent || left <= 0 || !visit.order?.extendable;
    if (urgent && left > 0 && !timer.classList.contains("urgent")) announce(`Your hold ends in ${duration(left)}. Pay now${more.hidden ? "" : ", or ask for more time,"} to keep your seats.`);
    if (left <= 0 && !due) recheck();
    due = left <= 0;
    timer.classList.toggle("urgent", urgent);
    setText(words, due ? "Checking your hold…" : urgent ? "Pay soon: your hold ends in" : "Held for you for");
    setText(time, due ? "" : duration(left));
  });
  return el("div", { class: "news" }, timer, news);
}

/** How long the fan's pass lasts, while one is needed. A pass loses no time while fans cannot buy. @param {Visit} visit @param {AbortSignal} signal */
export function turnTimer(visit, signal) {
  const { line } = visit;
  const [words, time] = [el("span"), el("strong", { role: "timer" })];
  const timer = el("div", { class: "hold-timer turn" }, el("p", {}, words, " ", time), giveUpTurn(visit, signal));
  everyTick(signal, () => {
    const running = line.timeRuns;
    const left = (line.place?.until ?? 0) - now();
    const urgent = running && left <= WARNING_MS;
    timer.hidden = !line.status.pass_required;
    if (!timer.hidden && urgent && !timer.classList.contains("urgent")) announce(`Your turn ends in ${duration(left)}.`);
    timer.classList.toggle("urgent", urgent);
    setText(words, running ? "It’s your turn. Hold seats within" : "Your turn is kept until sales go on.");
    setText(time, running ? duration(left) : "");
  });
  return timer;
}
