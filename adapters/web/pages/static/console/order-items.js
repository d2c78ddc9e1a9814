// An order's seats, each with its ticket type and the parts of its price.

/** @import { Item, OrderRecord, StaffShow, TicketRecord } from "#api" */
/** @import { Show } from "./shows.js" */
/** @import { ShownOrder } from "./story.js" */
import { el } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { field, optionsOf } from "./fields.js";
import { ticketFacts } from "./holders.js";
import { badge, ticketName } from "./story.js";

/** @param {OrderRecord} order */
export const liveTickets = (order) => order.tickets.filter((ticket) => !ticket.void);

/** The items of an order's live tickets. A seat can also have the item of a ticket that was refunded before. @param {OrderRecord} order */
export function liveItems(order) {
  const live = liveTickets(order).map((ticket) => order.items.filter((item) => item.seat_id === ticket.seat_id && item.total === ticket.price).at(-1));
  return order.items.filter((item) => live.includes(item));
}

/** @param {ShownOrder} order @param {Item} item */
export const itemName = (order, item) => [ticketName(order, item.seat_id), item.ticket_type_name].filter(Boolean).join(" · ");

/** Nothing for a price that is only its face value. @param {Item} item @param {Show} show */
function partWords({ face, discount, fee, tax, total }, show) {
  if (!discount && !fee && !tax) return [];
  const added = total > face - discount + fee;
  return [
    `Face value ${money(face, show)}`, discount > 0 && `Discount ${money(discount, show)}`, fee > 0 && `Fee ${money(fee, show)}`,
    tax > 0 && `Tax ${money(tax, show)}, ${added ? "added" : "included"}`,
  ];
}

/** @param {ShownOrder} order @param {Show} show @param {{ticketId?: string, fanId?: string}} asked the ticket that was searched for, and whose case it is */
export function itemList(order, show, { ticketId, fanId }) {
  const [tickets, live] = [liveTickets(order), liveItems(order)];
  const mark = (/** @type {TicketRecord} */ ticket) => [" · the ticket searched for ", badge(ticket.void ? "void" : "valid")];
  const rows = order.items.map((item) => {
    const ticket = live.includes(item) ? tickets.find((each) => each.seat_id === item.seat_id) : undefined;
    const latest = ticket ?? order.tickets.filter((each) => each.seat_id === item.seat_id).at(-1);
    const parts = partWords(item, show);
    return el("li", {},
      el("div", {},
        el("p", {}, itemName(order, item), ...(ticket && ticket.id === ticketId ? mark(ticket) : []), " ", !ticket && order.tickets.length > 0 && badge("refunded")),
        parts.length > 0 && el("p", { class: "small-print" }, ...parts.map((words) => words && el("span", {}, words))),
        ...(latest ? ticketFacts(latest, order, show, fanId) : [])),
      el("span", { class: "amount" }, money(item.total, show)));
  });
  const voided = order.tickets.find((ticket) => ticket.void && ticket.id === ticketId);
  return el("ul", { "class": "rows items", "aria-label": "Tickets" }, ...rows,
    voided && el("li", {}, el("span", {}, ticketName(order, voided.seat_id), ...mark(voided)), el("span", { class: "amount" }, money(voided.price, show))));
}

/** Whether any of these items could get another type. @param {Item[]} items @param {Pick<StaffShow, "ticket_types">} show */
export const hasTypes = (items, show) => Boolean(show.ticket_types) || items.some((item) => item.ticket_type !== "standard");

/** A choice of ticket type for each item. It is hidden for a show without types. @param {ShownOrder} order @param {Item[]} items @param {Show} show */
export function typeChoice(order, items, show) {
  const selects = items.map((item) => {
    const names = new Map([["standard", "Standard"]]);
    if (item.ticket_type_name) names.set(item.ticket_type, item.ticket_type_name); // the show may have dropped it
    for (const { id, name = id } of show.ticket_types ?? []) names.set(id, name);
    return el("select", {}, ...optionsOf([...names], item.ticket_type));
  });
  const fields = items.map((item, n) => field(`Type for ${ticketName(order, item.seat_id)}`, selects[n]));
  return {
    element: el("div", { class: "field-grid", hidden: !hasTypes(items, show) }, ...fields),
    /** Shows the choice only for these seats. @param {string[]} seatIds */
    only: (seatIds) => fields.forEach((each, n) => (each.hidden = !seatIds.includes(items[n].seat_id))),
    /** @returns {Record<string, string>} the types that were changed, by the old seat */
    read: () => Object.fromEntries(items.flatMap((item, n) => (fields[n].hidden || selects[n].value === item.ticket_type ? [] : [[item.seat_id, selects[n].value]]))),
  };
}
