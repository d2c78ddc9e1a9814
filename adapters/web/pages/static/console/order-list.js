// A show's orders with their buyers, searched and a page at a time.

/** @import { FoundOrder, OrderSearch, StaffShow } from "#api" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { field, form, optionsOf, textInput } from "./fields.js";
import { call } from "./staff.js";
import { badge, orderLink } from "./story.js";
import { figureTable } from "./tables.js";
import { written } from "./times.js";
import { seatLabels } from "./words.js";

const PAGE = 50;
const SEATS_NAMED = 2;

/** @type {[statuses: string, label: string][]} */
const STATUSES = [
  ["", "Any that was paid"], ["paid", "Paid"], ["refunded", "Refunded"], ["needs_review", "Needs review"], ["held paying", "Not paid yet"],
  ["expired released superseded cancelled", "Ended unpaid"],
];

/** @type {Record<string, string>} */
const ORIGINS = { complimentary: "Comp", box_office: "Offered by staff", waitlist: "From the waitlist" };

/** The last search, for coming back from a case. It may hold an address, so it is kept out of the URL and of storage. */
let last = { showId: "", query: "", statuses: "", pages: [0] };

/** @param {FoundOrder[]} orders @param {StaffShow} show */
function orderTable(orders, show) {
  const under = (/** @type {Node | string} */ main, /** @type {string | false | undefined} */ small) => el("div", {}, main, small && el("small", {}, small));
  const table = figureTable("Orders", [
    ["Order", (order) => under(orderLink(order.order_id), order.receipt ?? ORIGINS[order.origin ?? ""])],
    ["Buyer", (order) => under(order.email ?? "No address", order.holder_emails && `Also held by ${order.holder_emails.join(", ")}`)],
    ["Seats", ({ seat_ids: ids }) => under(ids.slice(0, SEATS_NAMED).map(seatLabels).join(", "), ids.length > SEATS_NAMED && `and ${count(ids.length - SEATS_NAMED)} more`)],
    ["Status", (order) => badge(order.status)],
    ["Time", (order) => written(order.paid_at ?? order.held_at, show.time_zone, "brief")],
    ["Tickets", (order) => count(order.tickets)], ["Amount", (order) => money(order.amount, show)],
    ["Refunded", (order) => (order.refunded_amount ? money(order.refunded_amount, show) : "–")],
  ], orders);
  table.classList.add("orders");
  return table;
}

/** The list is read only when asked for, because each read goes on record. @param {StaffShow} show */
export async function orderListView(show) {
  if (last.showId !== show.id) last = { showId: show.id, query: "", statuses: "", pages: [0] };
  const [typed, status] = [textInput(last.query, { maxlength: "1000", spellcheck: "false" }), el("select", {}, ...optionsOf(STATUSES, last.statuses))];
  const [heading, results] = [el("h2", { "tabindex": "-1", "aria-live": "polite" }), el("div", { class: "stack" })];
  let asked = 0;

  /** @param {typeof last} wanted `pages` has the cursor of each page up to the wanted one */
  async function load(wanted) {
    const [mine, { query, statuses, pages }] = [++asked, wanted];
    const chosen = /** @type {OrderSearch["statuses"]} */ (statuses ? statuses.split(" ") : undefined);
    const { orders, total, next } = await call("searchOrders", { id: show.id }, { query, statuses: chosen, after: pages.at(-1), limit: PAGE });
    if (mine !== asked) return;
    last = wanted;
    const turn = (/** @type {string} */ name, /** @type {number[]} */ to) => button(name, () =>
      load({ ...wanted, pages: to }).then(() => heading.focus(), (caught) => results.append(notice("error", asProblem(caught).message))));
    setText(heading, total ? count(total, "order") : "No order matches");
    fill(results, orders.length > 0 && orderTable(orders, show), (Boolean(next) || pages.length > 1) && el("div", { class: "buttons" },
      el("span", { class: "muted" }, `Page ${count(pages.length)} of ${count(Math.max(pages.length, Math.ceil(total / PAGE)))}`),
      pages.length > 1 && turn("Newer", pages.slice(0, -1)), next ? turn("Older", [...pages, next]) : undefined));
  }

  /** With a query and no status, the server looks at unpaid orders too. */
  const nameAny = () => setText(status.options[0], typed.value.trim() ? "Any" : STATUSES[0][1]);
  typed.addEventListener("input", nameAny);
  nameAny();
  await load(last);
  return el("div", { class: "stack" },
    form({ submit: "Search", kind: "box toolbar", act: () => load({ showId: show.id, query: typed.value.trim(), statuses: status.value, pages: [0] }) },
      field("Find orders", typed, "A part of an address, an order, a seat, a receipt's number or the processor's reference."), field("Status", status)),
    el("section", { class: "box stack" }, heading, results, el("p", { class: "small-print" }, "Newest first. Each look at this list is recorded in Activity.")));
}
