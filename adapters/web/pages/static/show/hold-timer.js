// The countdowns of a hold, and of a pass.

/** @import { Order } from "#api" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { everyTick, now, poll } from "../shared/clock.js";
import { announce, button, el, fill, notice } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { t } from "../shared/language.js";
import { countdown } from "./countdown.js";
import { giveUpTurn } from "./give-up.js";

const WARNING_MS = 120_000;
const RECHECK_MS = { running: 30_000, due: 2000 };

/**
 * Counts the hold down, and warns in its last two minutes, or the last half of a short one. The operator or an outage
 * may move the deadline, so it reads the order again now and then, and at the end.
 * @param {Visit} visit @param {AbortSignal} signal @param {Child} [control]
 */
export function holdTimer(visit, signal, control) {
  const [time, news] = [countdown(), el("div", { class: "news" })];
  const more = button(t("timer.more"), extend);
  const timer = el("div", { class: "hold-timer", tabindex: "-1" }, el("p", {}, time.element), control, more);
  const recheck = poll(signal, () => (visit.holdLeft > 0 ? RECHECK_MS.running : RECHECK_MS.due), () => visit.refreshOrder());

  async function extend() {
    try {
      visit.setOrder(await api.extend(/** @type {Order} */ (visit.order).order_id), visit.step === "choose");
      announce(t("timer.extended", { time: duration(visit.holdLeft) }));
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
    if (urgent && left > 0 && !timer.classList.contains("urgent")) announce(t(more.hidden ? "timer.hold_warning" : "timer.hold_warning_extendable", { time: duration(left) }));
    if (left <= 0 && !due) recheck();
    due = left <= 0;
    timer.classList.toggle("urgent", urgent);
    time.show(due ? "timer.checking" : urgent ? "timer.hold_urgent" : "timer.hold", left);
  });
  return el("div", { class: "news" }, timer, news);
}

/** How long the fan's pass lasts, while one is needed. A pass loses no time while fans cannot buy. @param {Visit} visit @param {AbortSignal} signal */
export function turnTimer(visit, signal) {
  const { line } = visit;
  const time = countdown();
  const timer = el("div", { class: "hold-timer turn" }, el("p", {}, time.element), giveUpTurn(visit, signal));
  everyTick(signal, () => {
    const running = line.timeRuns;
    const left = (line.place?.until ?? 0) - now();
    const urgent = running && left <= WARNING_MS;
    timer.hidden = !line.status.pass_required;
    if (!timer.hidden && urgent && !timer.classList.contains("urgent")) announce(t("timer.turn_warning", { time: duration(left) }));
    timer.classList.toggle("urgent", urgent);
    time.show(running ? "timer.turn" : "timer.turn_kept", left);
  });
  return timer;
}
