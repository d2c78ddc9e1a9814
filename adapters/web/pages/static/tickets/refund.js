// A buyer's refund of their own tickets, while the show's refund window is open.

/** @import { Order, ShowNow, Ticket } from "#api" */
/** @import { Act } from "./actions.js" */
import * as api from "../shared/api.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { checkbox, form } from "../shared/form.js";
import { count, money, seatName, venueTime } from "../shared/format.js";
import { openDialog } from "./actions.js";

/** @param {ShowNow} show */
export const refundsOpen = ({ refunds_until: until, cancelled }) => !cancelled && Date.now() < Date.parse(until ?? "");

/** @param {Order} order */
const refundable = (order) => order.tickets.filter((ticket) => order.refundable?.seat_ids.includes(ticket.seat_id));

/** @param {Ticket[]} tickets */
const cost = (tickets) => tickets.reduce((sum, { price }) => sum + price, 0);

/** What was paid back earlier with no ticket, as goodwill is, comes off the next refund whichever tickets that has. @param {Order} order @param {Ticket[]} chosen */
const amountFor = (order, chosen) => Math.max(cost(chosen) - cost(refundable(order)) + (order.refundable?.amount ?? 0), 0);

/** The notice of the window, if the order has a ticket that can be refunded. @param {Order} order @param {ShowNow} show @param {Act} act */
export function refundOffer(order, show, act) {
  return order.refundable && refundsOpen(show) && el("div", { class: "notice info refund-window" },
    el("p", {}, `You can refund tickets of this order until ${venueTime(order.refundable.until)}.`),
    button("Refund tickets", () => refundDialog(order, show, act)));
}

/** @param {Order} order @param {ShowNow} show @param {Act} act */
function refundDialog(order, show, act) {
  const dialog = openDialog();
  const name = (/** @type {Ticket} */ ticket) => [seatName(ticket), ticket.ticket_type_name, money(ticket.price, show)].filter(Boolean).join(" · ");
  const tickets = refundable(order);
  const boxes = tickets.map((ticket) => checkbox(name(ticket), tickets.length === 1));
  const chosen = () => tickets.filter((_, n) => boxes[n].control.checked);
  const sum = el("p", { role: "status" });

  function update() {
    setText(sum, chosen().length > 0 ? `You get back ${money(amountFor(order, chosen()), show)}.` : "");
    boxes[0].control.setCustomValidity(chosen().length > 0 ? "" : "Tick at least one ticket.");
  }

  function choose() {
    dialog.step("Refund tickets",
      form("Continue", check, el("fieldset", { onchange: update }, el("legend", {}, "Tickets to give back"), ...boxes.map(({ element }) => element)), sum),
      (tickets.length < order.tickets.length || Boolean(order.transferred_seat_ids?.length)) && el("p", { class: "muted" }, "Tickets that were used or given away cannot be refunded."),
      button("Keep my tickets", dialog.close, "link"));
    update();
  }

  /** The amount that the fan confirms comes from the order as it is now. @param {Element} news */
  async function check(news) {
    const wanted = chosen();
    const fresh = await api.order(order.order_id);
    const still = refundable(fresh).filter((ticket) => wanted.some(({ id }) => id === ticket.id));
    if (still.length === wanted.length) confirm(still, amountFor(fresh, still));
    else fill(news, notice("error", fresh.refundable ? "One of these tickets has just been used, given away or changed. Choose others, or reload the page." : "These tickets can no longer be refunded here."));
  }

  /** @param {Ticket[]} wanted @param {number} amount */
  function confirm(wanted, amount) {
    const key = api.newKey();
    dialog.step(`Refund ${count(wanted.length, "ticket")}?`,
      el("ul", {}, ...wanted.map((ticket) => el("li", {}, name(ticket)))),
      el("p", { class: "stated" }, `You get back ${money(amount, show)}`),
      el("p", { class: "muted" },
        amount < cost(wanted) && `The other ${money(cost(wanted) - amount, show)} was refunded to you earlier. `,
        "The money goes back the way you paid. These codes stop working at once, and others may buy the seats. This cannot be undone."),
      form(`Yes, refund ${money(amount, show)}`, () => act(async () => {
        const refund = await api.refundOwn(order.order_id, wanted.map((ticket) => ticket.seat_id), key);
        return { words: `You gave back ${count(wanted.length, "ticket")}, for a refund of ${money(refund.amount, show)}.` };
      })),
      button("Go back", choose, "link"));
  }

  choose();
}
