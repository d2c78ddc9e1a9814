// The steps in which an order has come to its end.

/** @import { Order } from "../shared/api.js" */
/** @import { Screen } from "./visit.js" */
import { poll } from "../shared/clock.js";
import { button, el, notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ending, refundWords } from "../shared/order-state.js";
import { ticketList } from "../shared/ticket.js";
import { following } from "./sale-news.js";

const RECHECK_MS = 30_000;

/** Follows the order for as long as the box office or the bank has something left to do. @type {Screen} */
function refunds(visit, signal) {
  const unsettled = () => visit.order?.status === "needs_review" || Boolean(visit.order?.owed_amount) || (visit.show.cancelled && visit.order?.status === "paid");
  poll(signal, RECHECK_MS, () => (unsettled() && !document.hidden ? visit.refreshOrder() : undefined));
  return following(visit, signal, () => visit.order && refundWords(visit.order, visit.show), (words) => [words && notice("info", words)]);
}

/** @type {Screen} */
export function paid(visit, signal) {
  const order = /** @type {Order} */ (visit.order);
  return el("div", { class: "screen" },
    el("div", { class: "message done" },
      el("h2", {}, "You’re going!"),
      el("p", {}, `${count(order.tickets.length, "ticket")} · ${money(order.amount, visit.show)} paid`),
      el("p", { class: "actions" },
        el("a", { class: "button primary", href: `/tickets?${new URLSearchParams({ order: order.order_id })}` }, "View and print"),
        button("Buy more seats", () => visit.setOrder(undefined)))),
    refunds(visit, signal),
    ticketList(order.tickets, visit.show));
}

/** @type {Screen} */
export function ended(visit, signal) {
  const order = /** @type {Order} */ (visit.order);
  const [title, text] = ending(order, visit.show);
  const expired = order.status === "held" || order.status === "expired";

  function again() {
    const seats = visit.plan.find(expired ? order.seat_ids : []);
    visit.selection.set(seats);
    visit.setOrder(undefined);
    visit.reveal(seats);
  }

  return el("div", { class: "screen" },
    el("div", { class: "message ended" },
      el("h2", {}, title),
      el("p", {}, text, expired && order.refunded_amount === 0 && " Nothing was charged."),
      !visit.show.cancelled && order.status !== "needs_review" && button("Choose seats again", again, "primary")),
    refunds(visit, signal));
}
