// What support can do to an order.

/** @import { StaffOrder, StaffShow } from "./staff.js" */
import { el } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ask } from "./ask.js";
import { tick } from "./fields.js";
import { freeSeatPicker } from "./free-seats.js";
import { refusal } from "./staff.js";
import { ticketName } from "./story.js";

/**
 * Lists what an order's state allows. `open` returns whether the order may have changed.
 * @param {StaffOrder} order
 * @param {StaffShow} show
 * @returns {{name: string, needs: string, open: () => Promise<boolean>}[]}
 */
export function actionsOn(order, show) {
  const offer = (/** @type {string} */ name, /** @type {string} */ needs, /** @type {typeof refund} */ action) => ({ name, needs, open: () => action(order, show) });
  const retries = order.refunds.filter(({ state }) => state === "failed")
    .flatMap((failed) => [
      offer(`Retry the refund of ${money(failed.amount, show)}…`, "retryRefund", () => retryRefund(failed.refund_id)),
      offer(`Mark ${money(failed.amount, show)} as paid by other means…`, "settleRefundOutside", () => settleOutside(failed.refund_id)),
    ]);
  switch (order.status) {
    case "held":
    case "paying":
      return [offer("Cancel order…", "cancelOrder", cancel), ...retries];
    case "paid":
      return [
        offer("Refund…", "refundOrder", refund), offer("Move…", "moveSeats", move), offer("Reissue…", "reissueTickets", reissue),
        offer("Resend…", "resendTickets", resend), ...retries,
      ];
    case "needs_review":
      return [offer("Attach seats…", "attachSeats", attach), offer("Refund…", "refundOrder", refundUnderReview), ...retries];
    default:
      return retries;
  }
}

/** A box to tick for each live ticket. @param {string} legend @param {StaffOrder} order @param {StaffShow} show */
function ticketChoice(legend, order, show) {
  const tickets = order.tickets.filter((ticket) => !ticket.void);
  const boxes = tickets.map(() => el("input", { type: "checkbox", checked: true }));
  return {
    element: el("fieldset", { class: "ticks-row" }, el("legend", {}, legend),
      ...tickets.map((ticket, n) => tick(boxes[n], `${ticketName(order, ticket.seat_id)} · ${money(ticket.price, show)}`))),
    read() {
      const ids = tickets.filter((_, n) => boxes[n].checked).map((ticket) => ticket.seat_id);
      if (ids.length === 0) throw refusal("tick at least one seat");
      return ids;
    },
  };
}

/** @param {StaffOrder} order @param {StaffShow} show */
function refund(order, show) {
  const seats = ticketChoice("Seats to refund", order, show);
  return ask({
    title: "Refund tickets", confirm: "Refund the ticked seats", danger: true, fields: [seats.element],
    text: "The tickets are void at once, and their seats go back on sale.",
    act: async (send) => `${money((await send("refundOrder", { id: order.order_id }, { seat_ids: seats.read() })).amount, show)} is on its way back.`,
  });
}

/** @param {StaffOrder} order @param {StaffShow} show */
const refundUnderReview = (order, show) => ask({
  title: "Refund the payment", confirm: "Refund it all", danger: true, text: "The fan gets their money back, and no seats.",
  act: async (send) => `${money((await send("refundOrder", { id: order.order_id })).amount, show)} is on its way back.`,
});

/** @param {StaffOrder} order @param {StaffShow} show */
async function move(order, show) {
  const [from, to] = [ticketChoice("Seats to leave", order, show), await freeSeatPicker(order)];
  return ask({
    title: "Move to other seats", confirm: "Move the fan", wide: true, fields: [from.element, to.element],
    text: "Pick one free seat for each that is ticked, at the same or a lower price. The difference is refunded, and the old codes are void.",
    async act(send) {
      await send("moveSeats", { id: order.order_id }, { from: from.read(), to: to.read(from.read().length) });
      return "The fan has been moved.";
    },
  });
}

/** @param {StaffOrder} order */
async function attach(order) {
  const seats = await freeSeatPicker(order);
  return ask({
    title: "Attach seats", confirm: "Issue the tickets", wide: true, fields: [seats.element],
    text: `Pick ${count(order.seat_ids.length, "free seat")}. The fan pays no more, and gets back what they cost less.`,
    act: (send) => send("attachSeats", { id: order.order_id }, { seat_ids: seats.read(order.seat_ids.length) }).then(() => "The fan has tickets."),
  });
}

/** @param {StaffOrder} order @param {StaffShow} show */
function reissue(order, show) {
  const seats = ticketChoice("Tickets to reissue", order, show);
  return ask({
    title: "Reissue tickets", confirm: "Void and reissue", fields: [seats.element],
    text: "The old codes stop working at once. The seats stay the same.",
    act: (send) => send("reissueTickets", { id: order.order_id }, { seat_ids: seats.read() }).then(() => "The tickets have new codes."),
  });
}

/** @param {StaffOrder} order */
const resend = (order) => ask({
  title: "Resend tickets", confirm: "Send the mail", text: "The same tickets go to the fan's address again.",
  act: (send) => send("resendTickets", { id: order.order_id }).then(() => "The mail server has taken the mail."),
});

/** @param {StaffOrder} order */
const cancel = (order) => ask({
  title: "Cancel this order", confirm: "Cancel the order", danger: true,
  text: "Its seats are free at once. Money that still arrives is refunded or left for review, as the show says.",
  act: (send) => send("cancelOrder", { id: order.order_id }).then(() => "The order is cancelled."),
});

/** @param {string} id */
const retryRefund = (id) => ask({
  title: "Retry the refund", confirm: "Send it again", text: "The refund goes to the payment processor again.",
  act: (send) => send("retryRefund", { id }).then(() => "The refund has been sent again."),
});

/** @param {string} id */
const settleOutside = (id) => ask({
  title: "Paid by other means", confirm: "It has been paid", danger: true,
  text: "Do this once the fan has the money, as by bank transfer. It moves none, and the refund is no longer owed.",
  act: (send) => send("settleRefundOutside", { id }).then(() => "The refund is no longer owed."),
});
