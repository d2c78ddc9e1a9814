/** @import { Order, Show } from "../shared/api.js" */
import * as api from "../shared/api.js";
import { el, fill, notice, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { count, money } from "../shared/format.js";
import { ending, refundWords } from "../shared/order-state.js";
import { mountAccount, signIn } from "../shared/sign-in.js";
import { ticketList } from "../shared/ticket.js";

const ORDERS_AT_ONCE = 4; // well under a fan's limit of requests in flight

/** @type {Map<string, Promise<Show>>} */
const shows = new Map();

/** @param {string} id */
async function loadOrder(id) {
  const order = await api.order(id).catch(api.noneIfMissing);
  if (!order) return [];
  const show = shows.get(order.show_id) ?? api.show(order.show_id);
  shows.set(order.show_id, show);
  return [orderSection(order, await show)];
}

/** @param {Order} order @param {Show} show */
function orderSection(order, show) {
  const refund = refundWords(order, show);
  return el("section", { class: "order" },
    el("h2", {}, show.name),
    el("p", { class: "muted" }, `${count(order.seat_ids.length, "seat")} · ${money(order.amount, show)}`),
    standing(order, show),
    refund && notice("info", refund),
    order.tickets.length > 0 && !show.cancelled && ticketList(order.tickets, show));
}

/** Says why an order has no tickets, if it has none. @param {Order} order @param {Show} show */
function standing(order, show) {
  const href = `/shows/${encodeURIComponent(show.id)}?${new URLSearchParams({ order: order.order_id })}`;
  if (show.cancelled || !["held", "paying", "paid"].includes(order.status)) {
    const [title, text] = ending(order, show);
    return notice("warning", el("strong", {}, `${title}.`), ` ${text}`);
  }
  if (order.status === "held" && order.origin === "waitlist") {
    return notice("info", el("strong", {}, "Seats have come back for you."), " They are held for a short while. ", el("a", { href }, "See the waitlist’s offer"));
  }
  return order.status !== "paid" && notice("info", "This order has no tickets yet. ", el("a", { href }, "Go to the order"));
}

async function load() {
  const fan = await api.me();
  mountAccount(fan);
  if (!fan) return signIn("see your tickets");
  // The list may lag behind a payment, so the checkout names its order in the address.
  const named = new URLSearchParams(location.search).getAll("order");
  const ids = [...new Set([...named, ...(await api.orders()).map((order) => order.order_id)])];
  while (ids.length > 0) part("orders").append(...(await Promise.all(ids.splice(0, ORDERS_AT_ONCE).map(loadOrder))).flat());
  part("print").hidden = !document.querySelector(".ticket");
  return !part("orders").hasChildNodes() && el("div", { class: "message" },
    el("h2", {}, "No tickets yet"),
    el("p", {}, "Tickets that you buy appear here."),
    el("a", { class: "button primary", href: "/" }, "Find a show"));
}

part("print").addEventListener("click", () => print());
fill(part("more"), await load().catch(failure));
