// The steps in which an order has come to its end.

/** @import { Order } from "#api" */
/** @import { Screen } from "./visit.js" */
import { button, el, notice } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { CLAIM_MS, ending, followOrder, givenWords, orderFacts, RECHECK_MS, refundWords, seatsGivenAway, validTickets, voidWords } from "../shared/order-state.js";
import { calendarLink, proofLink, receiptLink, ticketList } from "../shared/ticket.js";
import { keepForOffline } from "../shared/ticket-copy.js";
import { following } from "./sale-news.js";

/** By the order's origin. @type {Record<string, string[] | undefined>} */
const MISSED_OFFERS = {
  waitlist: [t("order.missed_waitlist_offer"), t("order.missed_waitlist_offer_text")],
  box_office: [t("order.missed_offer"), t("order.missed_offer_text")],
};

/** Polls the order, since staff may move or refund it. Updates its offline copy, says what is given away, void or refunded, and has its links. @type {Screen} */
function changes(visit, signal) {
  // An order that still reads as held is an old copy, and another device may have paid for it.
  followOrder(signal, () => visit.order, () => visit.refreshOrder(), visit.order?.status === "held" ? CLAIM_MS : RECHECK_MS);
  let kept = "";
  visit.watch(signal, () => {
    const { order, show } = visit;
    const latest = JSON.stringify([order, show]);
    if (order && latest !== kept) keepForOffline(order, show);
    kept = latest;
  });
  const read = () => visit.order && [
    givenWords(seatsGivenAway(visit.order, visit.show).length), voidWords(visit.order, visit.show), refundWords(visit.order, visit.show),
  ].filter(Boolean).join(" ");
  return following(visit, signal, () => ({ words: read(), papers: [visit.order?.receipt_path, visit.order?.credit_notes] }), ({ words }) => [
    words && notice("info", words),
    visit.order && el("p", { class: "order-links" }, validTickets(visit.order, visit.show).length > 0 && calendarLink(visit.show), receiptLink(visit.order), proofLink(visit.order)),
  ]);
}

/** @type {Screen} */
export function paid(visit, signal) {
  const order = /** @type {Order} */ (visit.order);
  return el("div", { class: "screen" },
    el("div", { class: "message done" },
      el("h2", {}, order.tickets.length > 0 ? t("order.going") : t("order.all_given_away")),
      el("p", {}, orderFacts(order, visit.show)),
      el("p", { class: "actions" },
        el("a", { class: "button primary", href: `/tickets?${new URLSearchParams({ order: order.order_id })}` }, order.tickets.length > 0 ? t("order.view") : t("shell.tickets")),
        button(t("order.buy_more"), () => visit.setOrder(undefined)))),
    changes(visit, signal),
    following(visit, signal, () => ({ tickets: visit.order?.tickets ?? [], show: visit.show }), ({ tickets, show }) => [ticketList(tickets, show)]));
}

/** @type {Screen} */
export function ended(visit, signal) {
  const order = /** @type {Order} */ (visit.order);
  const expired = order.status === "held" || order.status === "expired";
  const missedOffer = expired && !visit.show.cancelled && MISSED_OFFERS[order.origin ?? ""];
  const [title, text] = missedOffer || ending(order, visit.show);

  function again() {
    const seats = visit.plan.find(expired && !missedOffer && (order.presale ?? "") === visit.line.presale ? order.seat_ids : []);
    visit.selection.set(seats);
    visit.waitlist.lapsed = false; // this screen has already said that the offer lapsed
    visit.setOrder(undefined);
    visit.reveal(seats);
  }

  return el("div", { class: "screen" },
    el("div", { class: "message ended" },
      el("h2", {}, title),
      el("p", {}, text, !visit.show.cancelled && (expired || order.status === "released") && order.last_payment !== "succeeded" && ` ${t("order.not_charged")}`),
      !visit.show.cancelled && order.status !== "needs_review" && button(missedOffer ? t("order.other_seats") : t("order.choose_again"), again, "primary")),
    changes(visit, signal));
}
