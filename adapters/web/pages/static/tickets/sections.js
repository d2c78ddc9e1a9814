// One order, one show's tickets from other fans, or one place on a waitlist, as My tickets shows it.

/** @import { ListedTransfer, Order, ShowNow, WaitlistPlace } from "#api" */
/** @import { AnyTicket } from "../shared/ticket.js" */
/** @import { Act } from "./actions.js" */
/** @import { Gifts } from "./gifts.js" */
import { button, el, notice } from "../shared/dom.js";
import { seatName, timeIn, whenAndWhere } from "../shared/format.js";
import { t } from "../shared/language.js";
import { ending, givenWords, orderFacts, refundWords, seatsGivenAway, validTickets, voidWords } from "../shared/order-state.js";
import { calendarLink, proofLink, receiptLink, ticketList } from "../shared/ticket.js";
import { givenAway, received } from "./gifts.js";
import { closedWords, giving, otherFan } from "./give.js";
import { printTickets } from "./print.js";
import { refundOffer } from "./refund.js";

/** @param {ShowNow} show @param {Record<string, string>} [query] */
const showLink = (show, query) => `/shows/${encodeURIComponent(show.id)}${query ? `?${new URLSearchParams(query)}` : ""}`;

/** @param {Order} order @param {ShowNow} show @param {Gifts} gifts of this show @param {Act} act */
export function orderSection(order, show, gifts, act) {
  const tickets = validTickets(order, show);
  const changes = [voidWords(order, show), refundWords(order, show)].filter(Boolean).join(" ");
  const seatsGone = seatsGivenAway(order, show);
  const gone = givenAway(gifts).filter(({ seat_id: seat }) => seatsGone.includes(seat));
  /** @type {HTMLElement} */
  const section = el("section", { class: "order" },
    el("header", {},
      el("div", {}, el("h2", {}, show.name), el("p", { class: "muted" }, orderFacts(order, show))),
      tickets.length > 0 && button(t("tickets.print_order"), () => printTickets(section))),
    standing(order, show),
    seatsGone.length > 0 && notice("info", givenWords(seatsGone.length), ...gone.map(wentTo)),
    changes && notice("info", changes),
    el("p", { class: "order-links" }, tickets.length > 0 && calendarLink(show), receiptLink(order), proofLink(order)),
    ...ticketsToGive(tickets, show, gifts, act),
    refundOffer(order, show, act));
  return section;
}

/** What other fans have given this one for a show, and what became of it.
 * @param {ShowNow} show @param {Gifts} gifts of this show @param {string[]} toldElsewhere seats of which an order says that they were given away @param {Act} act */
export function receivedSection(show, gifts, toldElsewhere, act) {
  const tickets = show.cancelled ? [] : received(gifts);
  const gone = show.cancelled ? [] : givenAway(gifts).filter(({ seat_id: seat }) => !toldElsewhere.includes(seat));
  const lost = tickets.length + gone.length === 0;
  /** @type {HTMLElement} */
  const section = el("section", { class: "order" },
    el("header", {},
      el("div", {}, el("h2", {}, show.name), el("p", { class: "muted" }, tickets.length > 0 ? t("gift.received", { count: tickets.length }) : whenAndWhere(show))),
      tickets.length > 0 && button(t("tickets.print_these", { count: tickets.length }), () => printTickets(section))),
    lost && notice("warning", el("strong", {}, show.cancelled ? t("refusal.show_cancelled") : t("gift.void")), ` ${t("gift.refund_to_buyer")}`),
    gone.length > 0 && notice("info", givenWords(gone.length), ...gone.map(wentTo)),
    el("p", { class: "order-links" }, tickets.length > 0 && calendarLink(show)),
    ...ticketsToGive(tickets, show, gifts, act));
  return section;
}

/** @param {ListedTransfer} transfer */
const wentTo = (transfer) => el("p", {}, t("give.went_to", { seat: seatName(transfer), fan: otherFan(transfer) }));

/** @param {AnyTicket[]} tickets @param {ShowNow} show @param {Gifts} gifts @param {Act} act */
function ticketsToGive(tickets, show, gifts, act) {
  if (tickets.length === 0) return [];
  const closed = closedWords(show);
  return [ticketList(tickets, show, (ticket) => giving(ticket, show, gifts, act)), closed && el("p", { class: "muted no-transfers" }, closed)];
}

/** Says why an order has no tickets, if it has none. @param {Order} order @param {ShowNow} show */
function standing(order, show) {
  const href = showLink(show, { order: order.order_id });
  if (show.cancelled || !["held", "paying", "paid"].includes(order.status)) {
    const [title, text] = ending(order, show);
    return notice("warning", el("strong", {}, `${title}.`), ` ${text}`);
  }
  if (order.status === "held" && order.origin === "waitlist") {
    return notice("info", el("strong", {}, t("tickets.from_waitlist")), ` ${t("tickets.held_briefly")} `, el("a", { href }, t("tickets.see_waitlist_offer")));
  }
  if (order.status === "held" && order.origin === "box_office") {
    return notice("info", el("strong", {}, t("tickets.from_box_office")), ` ${t("tickets.pay_by", { time: timeIn(order.held_until, show.time_zone) })} `, el("a", { href }, t("tickets.see_offer")));
  }
  return order.status !== "paid" && notice("info", `${t("tickets.unpaid")} `, el("a", { href }, t("tickets.go_to_order")));
}

/** Not for an open offer, which is an order and is shown as one. @param {WaitlistPlace} place @param {ShowNow} show */
export function waitlistSection(place, show) {
  return el("section", { class: "order" },
    el("h2", {}, show.name),
    el("p", { class: "muted" }, whenAndWhere(show)),
    waitlistNews(place, show));
}

/** @param {WaitlistPlace} place @param {ShowNow} show */
function waitlistNews({ state, quantity: count }, show) {
  const href = showLink(show);
  if (show.cancelled) return notice("warning", el("strong", {}, t("refusal.show_cancelled")), ` ${t("tickets.waitlist_ended")}`);
  if (state === "lapsed") {
    return notice("warning", el("strong", {}, t("tickets.offer_lapsed")),
      ` ${t("tickets.offer_lapsed_text", { count })} `, el("a", { href }, t("tickets.go_to_show")));
  }
  if (Date.now() >= Date.parse(show.sales_close_at ?? show.starts_at)) return notice("warning", el("strong", {}, t("refusal.sales_closed")), ` ${t("tickets.nothing_came_back")}`);
  return notice("info", el("strong", {}, t("tickets.on_waitlist", { count })), ` ${t("tickets.on_waitlist_text")} `, el("a", { href }, t("tickets.see_place")));
}
