// The basket's seats with their ticket types, and its total in parts.

/** @import { Item, Order, ShowNow } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Screen, Visit } from "./visit.js" */
import { el, fill, notice, setText } from "../shared/dom.js";
import { money, seatName } from "../shared/format.js";
import { t } from "../shared/language.js";
import { ownTaxName, taxName } from "../shared/tariff.js";
import { following } from "./sale-news.js";
import { seatLine } from "./seat-line.js";

/** A seat's line changes in place, so that an answer closes no open list and moves no focus. @type {Screen} */
export function bill(visit, signal) {
  let order = /** @type {Order} */ (visit.order);
  const lines = el("ul", { class: "seat-lines" });
  /** @type {Map<string, (item: Item) => void>} */
  let updates = new Map();
  let planVersion = 0;
  visit.watch(signal, () => {
    if (visit.order?.order_id === order.order_id) ({ order } = visit);
    if (planVersion !== visit.live.planVersion) {
      ({ planVersion } = visit.live);
      const made = visit.plan.find(order.seat_ids).map((seat, n) => itemLine(visit, seat, n));
      fill(lines, ...made.map(({ element }) => element));
      updates = new Map(made.map(({ id, update }) => [id, update]));
    }
    for (const item of order.items) updates.get(item.seat_id)?.(item);
  });
  const sums = following(visit, signal, () => [order.items, visit.show.tax, typeLimits(visit)], () => summary(visit, order));
  sums.className = "sums";
  return el("div", { class: "bill" }, lines, sums);
}

/** @param {Visit} visit @param {Seat} seat @param {number} n its place in the basket */
function itemLine(visit, seat, n) {
  const { types } = visit;
  const label = t("bill.type_for", { seat: seat.standing ? `${seatName(seat)} ${n + 1}` : seatName(seat) });
  /** @type {HTMLSelectElement} */
  const control = el("select", { "aria-label": label, "onchange": () => types.choose(seat.id, control.value) });
  const [price, outside, news] = [el("span"), el("small", {}, t("bill.outside_coupon")), el("div", { class: "news" })];
  const more = el("div", { class: "seat-type" }, control, outside, news);

  /** @param {Item} item */
  function update(item) {
    const options = typeOptions(visit, seat, item);
    if (`${[...control.options].map(({ value }) => value)}` !== `${options.map(([id]) => id)}`) fill(control, ...options.map(([value]) => el("option", { value })));
    options.forEach(([, name], at) => setText(control.options[at], name));
    if (control.value !== types.chosenFor(item)) control.value = types.chosenFor(item);
    const refusal = types.refusals.get(seat.id) ?? "";
    if (news.textContent !== refusal) fill(news, refusal && notice("error", refusal));
    setText(price, money(item.total, visit.show));
    control.hidden = options.length < 2;
    outside.hidden = !item.outside_coupon;
    more.hidden = control.hidden && outside.hidden && !refusal;
  }

  return { id: seat.id, element: seatLine(seat, price, more), update };
}

/** The seat's own type has the total at which it is held, also if it is no longer sold.
 * @param {Visit} visit @param {Seat} seat @param {Item} item @returns {[id: string, name: string][]} */
function typeOptions({ types, show, order }, seat, item) {
  const own = { id: item.ticket_type, name: item.ticket_type_name ?? t("ticket.standard"), total: item.total };
  const sold = types.soldFor(seat).map((type) => (type.id === own.id ? own : type));
  return (sold.includes(own) ? sold : [...sold, own])
    .map((type) => [type.id, t(type !== own && order?.discount ? "bill.type_before_coupon" : "bill.type", { type: type.name, price: money(type.total, show) })]);
}

/** Words for the limits that this basket could exceed. @param {Visit} visit */
function typeLimits({ show, ordered }) {
  return (show.ticket_types ?? [])
    .filter(({ prices, max_per_order: most = Infinity }) => ordered.filter((seat) => Object.hasOwn(prices, seat.category)).length > most)
    .map(({ name, max_per_order: most = 0 }) => t("bill.type_limit", { count: most, type: name ?? "" })).join(" ");
}

/** @param {Visit} visit @param {Order} order */
function summary(visit, order) {
  const { show } = visit;
  const { items } = order;
  const sum = (/** @type {(item: Item) => number} */ part) => items.reduce((all, item) => all + part(item), 0);
  // Each item has the tax under which it was held, so one basket may have both kinds.
  const [fee, added] = [sum((item) => item.fee), sum((item) => item.total - item.face + item.discount - item.fee)];
  const included = sum((item) => item.tax) - added;
  const inParts = fee + added + included > 0;
  const covered = items.filter((item) => !item.outside_coupon).length;
  const limits = typeLimits(visit);
  const couponWords = covered < items.length ? t("bill.coupon_covers", { covered, count: items.length })
    : !inParts && t("bill.coupon_took", { amount: money(order.discount, show) });
  return [
    limits && el("p", { class: "muted limits" }, limits),
    order.discount > 0 && couponWords && el("p", { class: "discount" }, couponWords),
    (inParts || covered < items.length) && el("dl", { class: "parts" },
      part(t("bill.tickets"), sum((item) => item.face), show),
      order.discount > 0 && part(t("bill.coupon"), -order.discount, show),
      fee > 0 && part(t("bill.fee"), fee, show),
      added > 0 && part(ownTaxName(show) || t("bill.tax"), added, show)),
    el("p", { class: "total" },
      el("span", {}, t("bill.total"), " ", included > 0 && el("small", {}, t("bill.includes_tax", { amount: money(included, show), tax: taxName(show) })), " ", el("small", {}, t("bill.final"))),
      el("strong", {}, money(order.amount, show))),
  ];
}

/** @param {string} name @param {number} amount @param {ShowNow} show */
const part = (name, amount, show) => el("div", {}, el("dt", {}, name), el("dd", {}, `${amount < 0 ? "−" : ""}${money(Math.abs(amount), show)}`));
