/** @import { ShowNow, Ticket } from "#api" */
import { seatFacts } from "../map/names.js";
import { el } from "./dom.js";
import { ACCESS_NAMES, money, seatName, whenAndWhere } from "./format.js";
import { pictureOf } from "./ticket-copy.js";

/** Each ticket names its show, since printed ones are handed out singly. @param {Ticket[]} tickets @param {ShowNow} show */
export function ticketList(tickets, show) {
  return el("ul", { class: "tickets" }, ...tickets.map((ticket) => el("li", { class: "ticket" },
    el("div", { class: "ticket-facts" },
      ticket.test && el("p", { class: "ticket-test" }, el("strong", {}, "TEST"), " No real money was paid"),
      el("h3", {}, show.name),
      el("p", { class: "muted" }, whenAndWhere(show)),
      ticket.access && el("p", {}, ACCESS_NAMES[ticket.access]),
      el("dl", {},
        ...seatFacts(ticket).map(([name, value]) => fact(name, value)),
        fact("Price", money(ticket.price, show)))),
    el("div", { class: "ticket-stub" },
      qrCode(ticket),
      el("code", {}, ticket.code)))));
}

/** @param {Ticket} ticket */
function qrCode(ticket) {
  const image = el("img", { alt: `QR code for ${seatName(ticket)}`, width: "200", height: "200" });
  pictureOf(ticket).then((picture) => image.setAttribute("src", picture ?? ticket.qr));
  return image;
}

/** @param {string} name @param {string} value */
const fact = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
