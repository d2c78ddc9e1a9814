// A buyer's refund of their own tickets, while the show's refund window is open.

/** @import { Order, ShowNow, Ticket } from "#api" */
/** @import { Act } from "./actions.js" */
import * as api from "../shared/api.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { checkbox, form } from "../shared/form.js";
import { money, seatName, venueTime } from "../shared/format.js";
import { t } from "../shared/language.js";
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
    el("p", {}, t("refund.window", { time: venueTime(order.refundable.until) })),
    button(t("refund.title"), () => refundDialog(order, show, act)));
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
    setText(sum, chosen().length > 0 ? t("refund.sum", { amount: money(amountFor(order, chosen()), show) }) : "");
    boxes[0].control.setCustomValidity(chosen().length > 0 ? "" : t("refund.tick_one"));
  }

  function choose() {
    dialog.step(t("refund.title"),
      form(t("tickets.continue"), check, el("fieldset", { onchange: update }, el("legend", {}, t("refund.which")), ...boxes.map(({ element }) => element)), sum),
      (tickets.length < order.tickets.length || Boolean(order.transferred_seat_ids?.length)) && el("p", { class: "muted" }, t("refund.not_all")),
      button(t("refund.keep"), dialog.close, "link"));
    update();
  }

  /** The amount that the fan confirms comes from the order as it is now. @param {Element} news */
  async function check(news) {
    const wanted = chosen();
    const fresh = await api.order(order.order_id);
    const still = refundable(fresh).filter((ticket) => wanted.some(({ id }) => id === ticket.id));
    if (still.length === wanted.length) confirm(still, amountFor(fresh, still));
    else fill(news, notice("error", fresh.refundable ? t("refund.changed") : t("refund.too_late")));
  }

  /** @param {Ticket[]} wanted @param {number} amount */
  function confirm(wanted, amount) {
    const key = api.newKey();
    dialog.step(t("refund.question", { count: wanted.length }),
      el("ul", {}, ...wanted.map((ticket) => el("li", {}, name(ticket)))),
      el("p", { class: "stated" }, t("refund.stated", { amount: money(amount, show) })),
      el("p", { class: "muted" },
        amount < cost(wanted) && `${t("refund.earlier", { amount: money(cost(wanted) - amount, show) })} `,
        t("refund.consequence")),
      form(t("refund.yes", { amount: money(amount, show) }), () => act(async () => {
        const refund = await api.refundOwn(order.order_id, wanted.map((ticket) => ticket.seat_id), key);
        return { words: t("refund.done", { count: wanted.length, amount: money(refund.amount, show) }) };
      })),
      button(t("refund.back"), choose, "link"));
  }

  choose();
}
