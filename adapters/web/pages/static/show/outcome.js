// The steps in which an order has come to its end.

/** @import { Order } from "../shared/api.js" */
/** @import { Screen } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ticketList } from "../shared/ticket.js";

const EXPIRED = ["Your hold has expired", "The seats have gone back on sale, and nothing was charged."];

/** @type {Record<string, string[]>} */
const ENDINGS = {
  held: EXPIRED,
  expired: EXPIRED,
  refunded: ["This order was refunded", "Its tickets are no longer valid."],
  needs_review: ["The box office is looking at your order", "Your payment arrived after the hold had ended. You will get seats or your money back."],
};

/** @type {Screen} */
export function paid(visit) {
  const order = /** @type {Order} */ (visit.order);
  return el("div", { class: "screen" },
    el("div", { class: "message done" },
      el("h2", {}, "You’re going!"),
      el("p", {}, `${count(order.tickets.length, "ticket")} · ${money(order.amount - order.refunded_amount, visit.show)} paid`),
      el("p", { class: "actions" },
        el("a", { class: "button primary", href: `/tickets?${new URLSearchParams({ order: order.order_id })}` }, "View and print"),
        button("Buy more seats", () => visit.setOrder(undefined)))),
    ticketList(order.tickets, visit.show));
}

/** @type {Screen} */
export function ended(visit) {
  const order = /** @type {Order} */ (visit.order);
  const [title, text] = ENDINGS[order.status] ?? ["This order has ended", "It no longer holds any seats."];
  // Only our clock says so, and the fan may have paid on another device.
  if (order.status === "held") visit.refreshOrder().catch(asProblem);

  function again() {
    const seats = visit.plan.find(ENDINGS[order.status] === EXPIRED ? order.seat_ids : []);
    visit.setOrder(undefined);
    visit.selection.set(seats);
    visit.reveal(seats);
  }

  return el("div", { class: "screen" }, el("div", { class: "message ended" },
    el("h2", {}, title),
    el("p", {}, order.refunded_amount > 0 ? `${money(order.refunded_amount, visit.show)} is being paid back to you.` : text),
    button("Choose seats again", again, "primary")));
}
