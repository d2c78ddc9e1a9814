// One order, or one place on a waitlist, as My tickets shows it.

/** @import { Order, ShowNow, WaitlistPlace } from "#api" */
import { button, el, notice } from "../shared/dom.js";
import { count, timeIn, whenAndWhere } from "../shared/format.js";
import { ending, orderFacts, refundWords, validTickets, voidWords } from "../shared/order-state.js";
import { receiptLink, ticketList } from "../shared/ticket.js";
import { printTickets } from "./print.js";

/** @param {ShowNow} show @param {Record<string, string>} [query] */
const showLink = (show, query) => `/shows/${encodeURIComponent(show.id)}${query ? `?${new URLSearchParams(query)}` : ""}`;

/** @param {Order} order @param {ShowNow} show */
export function orderSection(order, show) {
  const tickets = validTickets(order, show);
  const changes = [voidWords(order, show), refundWords(order, show)].filter(Boolean).join(" ");
  /** @type {HTMLElement} */
  const section = el("section", { class: "order" },
    el("header", {},
      el("div", {}, el("h2", {}, show.name), el("p", { class: "muted" }, orderFacts(order, show))),
      tickets.length > 0 && button("Print this order", () => printTickets(section))),
    standing(order, show),
    changes && notice("info", changes),
    order.receipt_path && el("p", { class: "order-links" }, receiptLink(order)),
    tickets.length > 0 && ticketList(tickets, show));
  return section;
}

/** Says why an order has no tickets, if it has none. @param {Order} order @param {ShowNow} show */
function standing(order, show) {
  const href = showLink(show, { order: order.order_id });
  if (show.cancelled || !["held", "paying", "paid"].includes(order.status)) {
    const [title, text] = ending(order, show);
    return notice("warning", el("strong", {}, `${title}.`), ` ${text}`);
  }
  if (order.status === "held" && order.origin === "waitlist") {
    return notice("info", el("strong", {}, "Seats have come back for you."), " They are held for a short while. ", el("a", { href }, "See the waitlist’s offer"));
  }
  if (order.status === "held" && order.origin === "box_office") {
    return notice("info", el("strong", {}, "The box office is holding seats for you."), ` Pay by ${timeIn(order.held_until, show.time_zone)}. `, el("a", { href }, "See the offer"));
  }
  return order.status !== "paid" && notice("info", "This order has no tickets yet. ", el("a", { href }, "Go to the order"));
}

/** Not for an open offer, which is an order and is shown as one. @param {WaitlistPlace} place @param {ShowNow} show */
export function waitlistSection(place, show) {
  return el("section", { class: "order" },
    el("h2", {}, show.name),
    el("p", { class: "muted" }, whenAndWhere(show)),
    waitlistNews(place, show));
}

/** @param {WaitlistPlace} place @param {ShowNow} show */
function waitlistNews({ state, quantity }, show) {
  const [seats, href] = [count(quantity, "seat"), showLink(show)];
  if (show.cancelled) return notice("warning", el("strong", {}, "This show has been cancelled."), " Its waitlist has ended.");
  if (state === "lapsed") {
    return notice("warning", el("strong", {}, "Your offer has lapsed."),
      ` We held ${seats} for you from the waitlist, and the time to pay ran out. Nothing was charged. `, el("a", { href }, "Go to the show"));
  }
  if (Date.now() >= Date.parse(show.sales_close_at ?? show.starts_at)) return notice("warning", el("strong", {}, "Sales have closed."), " No seats came back for you from the waitlist.");
  return notice("info", el("strong", {}, `You are on the waitlist for ${seats}.`), " If seats come back for you, we mail you and show them here. ", el("a", { href }, "See your place"));
}
