// What the venue's page is told of a visit.

/** @import { Visit } from "../show/visit.js" */
import { Note } from "../shared/notes.js";
import { send } from "./venue-page.js";

/** @type {Record<string, string | undefined>} */
const EVENTS = { held: "hold", paid: "sale" };

/** Tells of each basket, each sale and each call once, also across reloads and the trip to the bank. @param {Visit} visit */
export function reportVisit(visit) {
  if (!visit.fan) return;
  /** The last of each event. @type {Note<Record<string, string>>} */
  const told = new Note("told of", visit.show.id, visit.fan.fan_id);
  let [shown, called] = [visit.step, false];
  visit.watch(new AbortController().signal, () => {
    const { order, step, show } = visit;
    if (step !== shown) send({ type: "step", map: step === "choose" });
    shown = step;
    const asked = visit.phases.lines.some((line) => line.asksForFan);
    if (asked && !called) send({ type: "event", name: "turn" });
    called = asked;

    const name = order && step !== "ended" && EVENTS[order.status];
    if (!name) return;
    const which = name === "sale" ? order.order_id : `${order.order_id} ${order.amount}`;
    if (told.read()?.[name] === which) return;
    told.write({ ...told.read(), [name]: which });
    send({ type: "event", name, detail: { order_id: order.order_id, seat_ids: order.seat_ids, amount: order.amount, currency: show.currency } });
  });
}
