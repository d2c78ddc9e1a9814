// What a fan is told about an order, and how an open page learns that it has changed.

/** @import { Order, OrderSummary, ShowNow } from "#api" */
import { orders } from "./api.js";
import { poll } from "./clock.js";
import { count, money } from "./format.js";

export const RECHECK_MS = 30_000;

/** @type {Record<string, [title: string, text: string]>} */
const ENDINGS = {
  expired: ["Your hold has expired", "The seats have gone back on sale."],
  released: ["You gave these seats back", "They have gone back on sale."],
  cancelled: ["This order was cancelled", "The box office cancelled it, and it holds no seats."],
  refunded: ["This order was refunded", "Its tickets are no longer valid."],
  needs_review: ["The box office is looking at your order", "Your payment arrived, but the order has no seats. You will get seats or your money back, so do not pay again."],
};

/** @param {Order} order one that has ended, or is still `held` past its deadline @param {ShowNow} show @returns {[title: string, text: string]} */
export function ending(order, show) {
  if (show.cancelled) return ["This show has been cancelled", "Its tickets are no longer valid, and everything that was paid is paid back."];
  return ENDINGS[order.status === "held" ? "expired" : order.status] ?? ["This order has ended", "It no longer holds any seats."];
}

/** Empty if no money is going back. @param {Order} order @param {ShowNow} show */
export function refundWords({ refunded_amount: all, owed_amount: owed, goodwill_amount: goodwill = 0, fee_kept: kept = 0 }, show) {
  return [
    all > owed && `${money(all - owed, show)} has been refunded.`,
    owed > 0 && `${money(owed, show)} is still on its way back to you.`,
    goodwill > 0 && `${goodwill < all ? `${money(goodwill, show)} of that` : "That"} is goodwill from the box office, for which no ticket was taken back.`,
    kept > 0 && `${money(kept, show)} in booking fees was not refunded.`,
  ].filter(Boolean).join(" ");
}

/** The order's valid tickets. A cancelled show's tickets are voided in batches, so an order may still list some.
 * @param {Order} order @param {ShowNow} show */
export const validTickets = (order, show) => (show.cancelled ? [] : order.tickets);

/** Such as "1 ticket · €190.00 paid". @param {Order} order @param {ShowNow} show */
export function orderFacts(order, show) {
  const [valid, amount] = [validTickets(order, show).length, money(order.amount, show)];
  if (valid === 0) return `${count(order.seat_ids.length, "seat")} · ${amount}`;
  return `${count(valid, "ticket")} · ${order.amount > 0 ? `${amount} paid` : "nothing to pay"}`;
}

/** The seats of the order whose tickets other fans hold. @param {Order} order @param {ShowNow} show */
export const seatsGivenAway = (order, show) => (show.cancelled ? [] : order.transferred_seat_ids ?? []);

/** Empty for none. @param {number} tickets */
export function givenWords(tickets) {
  return tickets > 0 ? `You have given away ${count(tickets, "ticket")}. Your ${tickets === 1 ? "code for it no longer works" : "codes for them no longer work"}.` : "";
}

/** Empty unless the order has lost some of its tickets and kept others. @param {Order} order @param {ShowNow} show */
export function voidWords(order, show) {
  const live = validTickets(order, show).length + seatsGivenAway(order, show).length;
  const lost = order.seat_ids.length - live;
  return live > 0 && lost > 0 ? `${count(lost, "other ticket")} of this order ${lost === 1 ? "is" : "are"} no longer valid.` : "";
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
 */
export function followOrder(signal, shown, readAgain) {
  poll(signal, RECHECK_MS, async () => {
    const order = shown();
    if (order && !document.hidden && outdated(order, await orders(order.show_id))) await readAgain();
  });
}
