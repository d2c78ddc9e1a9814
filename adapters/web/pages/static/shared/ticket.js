/** @import { Show, Ticket } from "./api.js" */
import { el } from "./dom.js";
import { ACCESS_NAMES, money, seatName, whenAndWhere } from "./format.js";

/** Each ticket names its show, since printed ones are handed out singly. @param {Ticket[]} tickets @param {Show} show */
export function ticketList(tickets, show) {
  return el("ul", { class: "tickets" }, ...tickets.map((ticket) => el("li", { class: "ticket" },
    el("div", { class: "ticket-facts" },
      ticket.test && el("p", { class: "ticket-test" }, el("strong", {}, "TEST"), " No real money was paid"),
      el("h3", {}, show.name),
      el("p", { class: "muted" }, whenAndWhere(show)),
      ticket.access && el("p", {}, ACCESS_NAMES[ticket.access]),
      el("dl", {},
        fact("Section", ticket.section), fact("Row", ticket.row), ticket.standing ? fact("Place", "Standing") : fact("Seat", ticket.number),
        fact("Price", money(ticket.price, show)))),
    el("div", { class: "ticket-stub" },
      el("img", { src: ticket.qr, alt: `QR code for ${seatName(ticket)}`, width: "200", height: "200" }),
      el("code", {}, ticket.code)))));
}

/** @param {string} name @param {string} value */
const fact = (name, value) => value && el("div", {}, el("dt", {}, name), el("dd", {}, value));
