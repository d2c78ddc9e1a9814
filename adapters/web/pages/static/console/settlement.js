// A show's settlement, now or as it stood, laid out to be printed.

/** @import { Settlement, SettlementRow, SettlementSeats, StaffShow } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { Column } from "./tables.js" */
import { button, el, fill, notice } from "../shared/dom.js";
import { count, money, whenAndWhere } from "../shared/format.js";
import { addressOf, remember } from "./address.js";
import { settlementDownload } from "./downloads.js";
import { form } from "./fields.js";
import { amountOf, learnCurrencies } from "./refunds.js";
import { call } from "./staff.js";
import { figureTable } from "./tables.js";
import { localTimeField, written } from "./times.js";

/** @typedef {[name: string, value: string, strong?: boolean] | false} Line */

/** @param {string} title @param {Line[]} lines */
const lineBox = (title, lines) => el("section", { class: "box stack" }, el("h3", {}, title),
  el("ul", { class: "rows sums" }, ...lines.map((line) => line && el("li", { class: line[2] ? "sum" : undefined }, el("span", {}, line[0]), el("span", { class: "amount" }, line[1])))));

/** The totals, and how the live tickets lead to the net. @param {Settlement} settlement @param {StaffShow} show */
function totalBoxes({ totals, money: standing, seats, receipts, credit_notes: creditNotes }, show) {
  const amount = (/** @type {number} */ minor) => money(minor, show);
  /** @returns {Line} */
  const ifAny = (/** @type {string} */ name, /** @type {number} */ minor) => minor !== 0 && [name, amount(minor)];
  const taxAdded = totals.total - (totals.face - totals.discount + totals.fee);
  return el("div", { class: "settlement-totals" },
    lineBox("Valid tickets", [
      ["Face value", amount(totals.face)], ["Less discounts", amount(totals.discount)], ["Fees", amount(totals.fee)], ifAny("Tax added", taxAdded),
      ["Total", amount(totals.total), true],
      ifAny("Plus fees kept on refunds", totals.fees_kept), ifAny("Plus money under review", standing.under_review),
      ifAny("Plus refunds withheld in disputes", standing.withheld), ifAny("Less goodwill and refunds at the processor", standing.given_back),
      totals.net !== totals.total && ["Net", amount(totals.net), true], ["Tax in the total", amount(totals.tax)],
    ]),
    lineBox("Money", [
      ["Taken", amount(totals.taken)], ["Less refunds", amount(totals.refunded)], ["Net", amount(totals.net), true],
      ["Disputed, not taken off", amount(totals.disputed)], ifAny("Refunds still owed", standing.owed), ifAny("Refunds paid by other means", standing.paid_outside),
      ["Tax on receipts, less credit notes", amount(standing.tax_charged)], ["Receipts", count(receipts)], ["Credit notes", count(creditNotes)],
    ]),
    lineBox("Seats", [
      ["Sold", count(seats.sold - totals.comps)], ["Comps", count(totals.comps)], ["Held", count(seats.held)], ["Blocked", count(seats.blocked)],
      ["Unsold", count(seats.unsold)], ["Capacity", count(seats.capacity), true],
    ]));
}

/** A column that is zero in every row is left out. @param {Settlement} settlement @param {StaffShow} show */
function breakdowns(settlement, show) {
  const { totals, seats } = settlement;
  /** @returns {Column<SettlementRow>} */
  const sum = (/** @type {string} */ heading, /** @type {keyof typeof totals} */ key, always = false) =>
    (always || totals[key] !== 0) && [heading, (row) => (["tickets", "comps"].includes(key) ? count(row[key]) : money(row[key], show))];
  /** @returns {Column<SettlementRow>} */
  const seatCount = (/** @type {string} */ heading, /** @type {keyof SettlementSeats} */ key) =>
    (key === "unsold" || seats[key] > 0) && [heading, (row) => count(row.seats?.[key] ?? 0)];
  const sums = [
    sum("Face value", "face", true), sum("Discounts", "discount"), sum("Fees", "fee"), sum("Tax", "tax"), sum("Total", "total", true), sum("Fees kept", "fees_kept"),
    sum("Taken", "taken", true), sum("Refunded", "refunded"), sum("Net", "net", true), sum("Disputed", "disputed"),
  ];
  const all = { ...totals, seats };
  /** @param {string} by @param {SettlementRow[]} rows @param {(row: SettlementRow) => string} name */
  const table = (by, rows, name) => rows.length > 0 && el("section", { class: "box stack" }, el("h3", {}, `By ${by.toLowerCase()}`),
    figureTable(`By ${by.toLowerCase()}`, [
      [by, (row) => (row === all ? "All" : name(row))], sum("Tickets", "tickets", true), sum("Of them comps", "comps"),
      ...(rows[0].seats ? [seatCount("Held", "held"), seatCount("Blocked", "blocked"), seatCount("Unsold", "unsold")] : []), ...sums,
    ], rows, all));
  const typeName = (/** @type {SettlementRow} */ { ticket_type: id = "" }) => (id === "standard" ? "Standard" : show.ticket_types?.find((type) => type.id === id)?.name ?? id);
  const typed = settlement.ticket_types.some((row) => row.ticket_type !== "standard");
  return [
    table("Category", settlement.categories, (row) => row.category ?? ""),
    table("Ticket type", settlement.ticket_types, typeName),
    typed && table("Category and type", settlement.rows, (row) => `${row.category} · ${typeName(row)}`),
    table("Allocation", settlement.allocations, ({ allocation = "" }) => (allocation === "general" ? "General" : allocation === "blocked" ? "Blocked" : allocation)),
    table("Presale", settlement.presales, ({ presale: id }) => (id ? show.presales?.find((each) => each.id === id)?.name ?? id : "Outside presales")),
  ];
}

/** @param {Settlement} settlement @param {StaffShow} show @param {string} [at] */
function sheetOf(settlement, show, at) {
  const time = (/** @type {string} */ instant) => written(instant, show.time_zone, "full");
  return [
    el("section", { class: "box stack" },
      el("div", { class: "heading wraps" },
        el("div", {}, el("h2", {}, `Settlement of ${settlement.name}`), el("p", { class: "muted" }, whenAndWhere(show))),
        el("dl", { class: "figures" },
          el("div", {}, el("dt", {}, "Tickets"), el("dd", {}, count(settlement.totals.tickets))), el("div", {}, el("dt", {}, "Net"), el("dd", {}, money(settlement.totals.net, show))))),
      el("p", { role: "status" }, at && el("strong", {}, `As it stood on ${time(at)}. `), `It counts the show's log up to version ${settlement.version}, of ${time(settlement.last_event_at)}.`),
      el("p", { class: "small-print" }, "Hash", el("code", {}, settlement.hash))),
    settlement.money.test > 0 && notice("warning", `${money(settlement.money.test, show)} of what was taken is test payments, in which no real money moved.`),
    ...settlement.foreign.map(({ currency, taken, refunded, disputed }) => notice("warning",
      `${amountOf({ amount: taken, currency })} was taken in another currency, and is in no figure here. `,
      `Of that, ${amountOf({ amount: refunded, currency })} is refunded and ${amountOf({ amount: disputed, currency })} disputed.`)),
    totalBoxes(settlement, show), ...breakdowns(settlement, show),
    settlementDownload(show, settlement.version),
  ];
}

/** @param {StaffShow} show @param {Visit} visit */
export async function settlementView(show, { query, signal }) {
  const linked = Date.parse(query.get("at") ?? "") ? query.get("at") ?? "" : undefined;
  const when = localTimeField("As it stood at", () => show.time_zone, { value: linked, hint: "On the venue's clock. Empty: now." });
  const sheet = el("div", { class: "stack settlement" });

  async function load() {
    const at = await when.read();
    const settlement = await call("getSettlement", { id: show.id, at });
    await learnCurrencies(settlement.foreign);
    if (signal.aborted) return;
    remember(addressOf("reports", show.id, { part: "settlement", ...(at && { at }) }));
    fill(sheet, ...sheetOf(settlement, show, at));
  }

  await load();
  return el("div", { class: "stack" }, form({ submit: "Show", kind: "box toolbar not-printed", act: load, beside: button("Print", () => print()) }, when.element), sheet);
}
