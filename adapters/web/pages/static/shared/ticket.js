/** @import { HeldTicket, Order, ShowNow, Ticket } from "#api" */
/** @import { Child } from "./dom.js" */
import { seatFacts } from "../map/names.js";
import { showPath } from "./api.js";
import { button, el } from "./dom.js";
import { ACCESS_NAMES, money, seatName, whenAndWhere } from "./format.js";
import { t } from "./language.js";
import { doorsWords } from "./presentation.js";
import { saveFile } from "./save-file.js";
import { sellerMark } from "./seller.js";
import { pictureOf } from "./ticket-copy.js";

/** @typedef {Ticket | HeldTicket} AnyTicket only a buyer's has a price */

/** Each ticket names its show, since printed ones are handed out singly.
 * @param {AnyTicket[]} tickets @param {ShowNow} show @param {(ticket: AnyTicket) => Child} [foot] what stands under each */
export function ticketList(tickets, show, foot) {
  return el("ul", { class: "tickets" }, ...tickets.map((ticket) => el("li", { class: "ticket" },
    el("div", { class: "ticket-facts" },
      ticket.test && el("p", { class: "ticket-test" }, el("strong", {}, t("ticket.test")), ` ${t("ticket.no_real_money")}`),
      sellerMark(),
      el("h3", {}, show.name),
      el("p", { class: "muted" }, whenAndWhere(show)),
      show.doors_at && el("p", {}, el("strong", {}, doorsWords(show))),
      Boolean(ticket.ticket_type_name ?? show.ticket_types) && el("p", { class: "ticket-type" }, ticket.ticket_type_name ?? t("ticket.standard")),
      ticket.access && el("p", {}, ACCESS_NAMES[ticket.access]),
      el("dl", {},
        ...seatFacts(ticket).map(([name, value]) => fact(name, value)),
        "price" in ticket && fact(t("ticket.price"), money(ticket.price, show)))),
    el("div", { class: "ticket-stub" },
      qrCode(ticket),
      el("code", {}, ticket.code)),
    foot?.(ticket))));
}

/** The link to an order's receipt and credit notes, if it has either. @param {Pick<Order, "receipt_path" | "receipt_number" | "credit_notes">} order */
export function receiptLink({ receipt_path: href, receipt_number: receipt, credit_notes: notes = [] }) {
  const count = notes.length;
  return href && el("a", { href }, count === 0 ? t("ticket.receipt") : receipt ? t("ticket.receipt_and_notes", { count }) : t("ticket.credit_notes", { count }));
}

/** Saves the signed checkpoint that covers an order. @param {Order} order */
export const proofLink = ({ proof, order_id: id }) =>
  proof && button(t("proof.save_order"), () => saveFile(`proof-${id}.txt`, new Blob([proof], { type: "text/plain" })), "link");

/** @param {ShowNow} show */
export const calendarLink = (show) => el("a", { href: `${showPath(show.id)}/calendar.ics` }, t("ticket.calendar"));

/** @param {AnyTicket} ticket */
function qrCode(ticket) {
  const image = el("img", { alt: t("ticket.qr_code", { seat: seatName(ticket) }), width: "200", height: "200" });
  pictureOf(ticket).then((picture) => image.setAttribute("src", picture ?? ticket.qr));
  return image;
}

/** @param {string} name @param {string} value */
const fact = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
