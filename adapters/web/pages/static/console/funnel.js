// How far fans got in each phase of a sale, and what they were refused.

/** @import { Demand, PhaseFunnel, StaffShow } from "#api" */
import { button, el, fill } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { addressOf } from "./address.js";
import { form } from "./fields.js";
import { askedFor, readDemand } from "./heat.js";
import { call } from "./staff.js";
import { figureTable } from "./tables.js";

/** A cause that is not here is shown as its code. @type {Record<string, string>} */
const CAUSES = {
  seats_taken: "The seats were taken", no_seats_match: "No such seats were free", standing_full: "The standing area was full",
  not_on_sale_yet: "Not on sale yet", sales_closed: "Sales had closed", sales_suspended: "Sales were suspended", show_cancelled: "The show was cancelled",
  order_limit: "Over the limit for an order", fan_limit: "Over the limit for a fan", holding_limit: "Held too long without paying",
  accessible_seat: "Kept for wheelchair users", ticket_type_sold_out: "The ticket type was sold out", coupon_used_up: "The coupon was used up",
};

/** @typedef {[fans: number, words: string]} Remark */

/** Each step, with those who got no further. @param {PhaseFunnel} phase @returns {{name: string, fans: number, stopped: Remark[]}[]} */
function stepsOf(phase) {
  const { dropped, under_way: now } = phase;
  /** @type {ReturnType<typeof stepsOf>} */
  const steps = [
    { name: "Joined", fans: phase.joined, stopped: [[dropped.not_called, "not called"]] },
    { name: "Called", fans: phase.called, stopped: [[dropped.missed_call, "did not come"], [now.called, "can still come"]] },
    { name: "Let in", fans: phase.let_in, stopped: [[dropped.held_nothing, "left with no seats"], [phase.took_offer, "got tickets by an offer or a gift"], [now.choosing, "still choosing"]] },
    { name: "Held seats", fans: phase.held, stopped: [[dropped.hold_expired, "let the hold lapse"], [dropped.hold_released, "gave the seats up"], [now.holding, "still holding"]] },
    { name: "Began to pay", fans: phase.began_to_pay, stopped: [[dropped.declined, "declined"], [dropped.payment_unfinished, "did not finish"], [now.paying, "still paying"]] },
    { name: "Paid", fans: phase.paid, stopped: [] },
  ];
  return phase.has_line ? steps : steps.slice(3);
}

/** @param {number} part @param {number} whole */
const percent = (part, whole) => (part / whole).toLocaleString("en", { style: "percent", maximumSignificantDigits: part * 10 < whole ? 2 : 3 });

/** @param {PhaseFunnel} phase */
function phaseBox(phase) {
  const steps = stepsOf(phase);
  const most = Math.max(...steps.map(({ fans }) => fans));
  const item = (/** @type {typeof steps[number]} */ { name, fans, stopped }) => {
    const bar = el("span");
    bar.style.width = fans ? `max(2px, ${(100 * fans) / most}%)` : "0";
    const remarks = stopped.filter(([n]) => n > 0).map(([n, words]) => `${count(n)} ${words}`);
    return el("li", {}, el("span", {}, name), el("strong", {}, count(fans)), el("span", { class: "muted share" }, percent(fans, most)),
      el("span", { "class": "funnel-bar", "aria-hidden": "true" }, bar), remarks.length > 0 && el("span", { class: "muted stopped" }, `Of these, ${remarks.join(" · ")}`));
  };
  return el("section", { class: "box stack" }, el("h2", {}, phase.name),
    most === 0 ? el("p", { class: "muted" }, "No fan has come yet.") : el("ol", { class: "funnel" }, ...steps.map(item)),
    phase.has_line && phase.held_without_pass > 0 && el("p", { class: "muted" }, `${count(phase.held_without_pass, "fan")} held seats while no pass was needed.`));
}

/** @param {Demand} demand @param {StaffShow} show */
function demandBox({ total, prices, causes }, show) {
  const all = { ...total, category: "All", price: 0 };
  return askedFor(total) + total.waitlisted > 0 && el("section", { class: "box stack" },
    el("div", { class: "heading wraps" }, el("h2", {}, "Demand, in seats"),
      el("a", { class: "not-printed", href: addressOf("replay", show.id, { layer: "demand" }) }, "See it on the map")),
    figureTable("Demand by price", [
      ["Category", (row) => row.category ?? "None named"], ["Price", (row) => (row.category && row !== all ? money(row.price, show) : "")],
      ["Held", (row) => count(row.held)], ["Refused", (row) => count(row.refused)], total.waitlisted > 0 && ["Waitlist", (row) => count(row.waitlisted)],
    ], prices, all),
    causes.length > 0 && figureTable("Refusals by cause", [
      ["Why holds were refused", ({ cause }) => CAUSES[cause] ?? cause], ["Requests", (row) => count(row.refused_requests)], ["Seats", (row) => count(row.refused)],
    ], causes));
}

/** @param {StaffShow} show */
export async function funnelView(show) {
  const sheet = el("div", { class: "stack" });
  async function load() {
    const [{ phases }, demand] = await Promise.all([call("getFunnel", { id: show.id }), readDemand(show.id)]);
    fill(sheet, ...phases.map(phaseBox), demandBox(demand, show));
  }
  await load();
  return el("div", { class: "stack" },
    form({ submit: "Refresh", kind: "box toolbar funnel-head not-printed", act: load, beside: button("Print", () => print()) },
      el("p", { class: "muted" }, "Each fan counts once in a phase, however often they tried. Offers and complimentary tickets are left out.")),
    sheet);
}
