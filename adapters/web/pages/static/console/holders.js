// Who holds an order's tickets, how they were passed on, and which were used at the door.

/** @import { DoorScan, TicketRecord, TransferRecord } from "#api" */
/** @import { Show } from "./shows.js" */
/** @import { ShownOrder } from "./story.js" */
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { addressOf } from "./address.js";
import { ticketName } from "./story.js";
import { written } from "./times.js";

/** @type {Record<TransferRecord["state"], string>} */
const STATES = { open: "Not answered yet", accepted: "Accepted", taken_back: "Taken back", declined: "Declined", overtaken: "Ended when the ticket became void" };

/** A fan in words, with a link to their case unless it is the one on the screen. @param {string} id @param {ShownOrder} order @param {string} [caseFan] */
function fanWords(id, order, caseFan) {
  const buyer = id === order.fan_id;
  if (id === caseFan) return buyer ? "the buyer" : "this fan";
  return el("a", { href: addressOf("support", order.show_id, { fan: id }) }, buyer ? "the buyer" : `fan ${id.slice(0, 8)}`);
}

/** When and where, as in "on 1 Jun, 19:02, at the gate North". @param {DoorScan} entry @param {Show} show */
export const entryWords = ({ at, scanned_at: scanned, gate, offline }, show) =>
  `on ${written(scanned ?? at, show.time_zone, "brief")}${offline ? " by an offline scanner's clock" : ""}${gate ? `, at the gate ${gate}` : ""}`;

/** Nothing for an unused ticket that its buyer holds. @param {TicketRecord} ticket @param {ShownOrder} order @param {Show} show @param {string} [caseFan] */
export const ticketFacts = ({ used, holder_id: holder, void: isVoid }, order, show, caseFan) => [
  !isVoid && holder !== order.fan_id && el("p", { class: "ticket-fact" }, "Held by ", fanWords(holder, order, caseFan)),
  used && el("p", { class: "ticket-fact" }, el("strong", {}, "Used"), ` ${entryWords(used, show)}. ${used.inside ? "Still inside." : "They have left."}`),
];

/** @param {ShownOrder} order @param {Show} show @param {string} [caseFan] */
export function transferList(order, show, caseFan) {
  const { transfers = [] } = order;
  const seatOf = (/** @type {string} */ id) => ticketName(order, order.tickets.find((ticket) => ticket.id === id)?.seat_id ?? "");
  return transfers.length > 0 && el("details", { open: transfers.some(({ state }) => state === "open") }, el("summary", {}, count(transfers.length, "transfer")),
    el("ul", { class: "rows" }, ...transfers.map((transfer) => el("li", {}, el("div", {},
      el("p", {}, `${seatOf(transfer.ticket_id)}: from `, fanWords(transfer.from_fan_id, order, caseFan), " to ", fanWords(transfer.to_fan_id, order, caseFan)),
      el("p", { class: "small-print" }, el("span", {}, `Offered ${written(transfer.offered_at, show.time_zone, "brief")}`),
        el("span", {}, STATES[transfer.state], transfer.ended_at && ` ${written(transfer.ended_at, show.time_zone, "brief")}`)))))));
}
