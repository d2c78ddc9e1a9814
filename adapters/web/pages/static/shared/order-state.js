// What a fan is told about an order, and how an open page learns that it has changed.

/** @import { Order, OrderSummary, ShowNow } from "#api" */
import { orders } from "./api.js";
import { poll } from "./clock.js";
import { money } from "./format.js";
import { t } from "./language.js";

export const RECHECK_MS = 30_000;
/** Between checks of an unpaid order, while the page says that nothing was charged for it. */
export const CLAIM_MS = 2500;

/** @type {Record<string, [title: string, text: string]>} */
const ENDINGS = {
  expired: [t("order.expired"), t("order.expired_text")],
  released: [t("order.released"), t("order.released_text")],
  cancelled: [t("order.cancelled"), t("order.cancelled_text")],
  refunded: [t("order.refunded"), t("order.refunded_text")],
  needs_review: [t("order.under_review"), t("refusal.needs_review")],
};

/** Whether no money has been taken for the order, and none is on its way. @param {Order} order */
const neverPaid = ({ status, last_payment: last }) => ["held", "expired", "released", "cancelled"].includes(status) && (!last || last === "declined" || last === "abandoned");

/** @param {Order} order one that has ended, or is still `held` past its deadline @param {ShowNow} show @returns {[title: string, text: string]} */
export function ending(order, show) {
  if (show.cancelled) return [t("order.show_cancelled"), neverPaid(order) ? t("order.show_cancelled_unpaid") : t("order.show_cancelled_text")];
  return ENDINGS[order.status === "held" ? "expired" : order.status] ?? [t("order.ended"), t("order.ended_text")];
}

/** Empty if no money is going back. @param {Order} order @param {ShowNow} show */
export function refundWords({ refunded_amount: all, owed_amount: owed, goodwill_amount: goodwill = 0, fee_kept: kept = 0 }, show) {
  return [
    all > owed && t("order.amount_refunded", { amount: money(all - owed, show) }),
    owed > 0 && t("order.amount_owed", { amount: money(owed, show) }),
    goodwill > 0 && (goodwill < all ? t("order.part_goodwill", { amount: money(goodwill, show) }) : t("order.all_goodwill")),
    kept > 0 && t("order.fees_kept", { amount: money(kept, show) }),
  ].filter(Boolean).join(" ");
}

/** The order's valid tickets. A cancelled show's tickets are voided in batches, so an order may still list some.
 * @param {Order} order @param {ShowNow} show */
export const validTickets = (order, show) => (show.cancelled ? [] : order.tickets);

/** Such as "1 ticket · €190.00 paid". @param {Order} order @param {ShowNow} show */
export function orderFacts(order, show) {
  const [valid, amount] = [validTickets(order, show).length, money(order.amount, show)];
  if (valid === 0) return t("order.seats", { count: order.seat_ids.length, amount });
  return order.amount > 0 ? t("order.tickets_paid", { count: valid, amount }) : t("order.tickets_free", { count: valid });
}

/** The seats of the order whose tickets other fans hold. @param {Order} order @param {ShowNow} show */
export const seatsGivenAway = (order, show) => (show.cancelled ? [] : order.transferred_seat_ids ?? []);

/** Empty for none. @param {number} tickets */
export function givenWords(tickets) {
  return tickets > 0 ? t("order.given_away", { count: tickets }) : "";
}

/** Empty unless the order has lost some of its tickets and kept others. @param {Order} order @param {ShowNow} show */
export function voidWords(order, show) {
  const live = validTickets(order, show).length + seatsGivenAway(order, show).length;
  const lost = order.seat_ids.length - live;
  return live > 0 && lost > 0 ? t("order.void", { count: lost }) : "";
}

/**
 * Whether an order should be read again. Reading one takes a turn of its show's writer, so pages poll the fan's list,
 * which is a view, and read only the orders that differ from the list.
 * @param {Order} order
 * @param {OrderSummary[]} list
 */
export function outdated(order, list) {
  const listed = list.find((each) => each.order_id === order.order_id);
  if (order.owed_amount > 0) return true; // the list does not tell when a refund has arrived
  if (!listed) return order.status === "held" || order.status === "paying";
  const ticketIds = order.tickets.map(({ id }) => id).sort();
  return listed.status !== order.status || listed.refunded_amount !== order.refunded_amount ||
    String([...(listed.ticket_ids ?? ticketIds)].sort()) !== String(ticketIds);
}

/**
 * Keeps an order on the screen up to date while the page is visible, until the signal aborts.
 * @param {AbortSignal} signal
 * @param {() => Order | undefined} shown
 * @param {() => Promise<unknown>} readAgain
 * @param {number} [ms] between checks, on average
 */
export function followOrder(signal, shown, readAgain, ms = RECHECK_MS) {
  poll(signal, ms, async () => {
    const order = shown();
    if (order && !document.hidden && outdated(order, await orders(order.show_id))) await readAgain();
  });
}
