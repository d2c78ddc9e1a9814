// The step in which the fan joins the waitlist, or waits on it.

/** @import { Waiting } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { askingFirst } from "../shared/confirm.js";
import { button, el, notice, setText } from "../shared/dom.js";
import { checkbox, form, howMany } from "../shared/form.js";
import { anyOf, timeSpan } from "../shared/format.js";
import { t } from "../shared/language.js";
import { nextWords } from "../shared/sale-state.js";
import { giveUpTurn } from "./give-up.js";
import { following, largestGroupWords, operatorMessage } from "./sale-news.js";

/** @type {Screen} */
export function waitlist(visit, signal) {
  const { party } = visit.waitlist;
  const back = button("", () => visit.showWaitlist(false), "link");
  visit.watch(signal, () => setText(back, visit.line.admitted ? t("waitlist.to_map") : t("waitlist.to_line")));
  return el("div", { class: "screen" },
    lapsedOffer(visit, signal),
    ...(party ? listed(visit, signal, party) : invitation(visit, signal)),
    operatorMessage(visit, signal),
    el("p", { class: "actions" }, back, giveUpTurn(visit, signal)));
}

/** @type {Screen} */
export function lapsedOffer(visit, signal) {
  return following(visit, signal, () => visit.waitlist.lapsed, (lapsed) => [
    lapsed && notice("warning", el("strong", {}, t("waitlist.lapsed")), ` ${t("waitlist.lapsed_text")}`),
  ]);
}

/** On the line's screens, a notice that links to the waitlist. @type {Screen} */
export function waitlistNews(visit, signal) {
  const { waitlist } = visit;
  const link = (/** @type {string} */ label) => button(label, () => visit.showWaitlist(true));
  const read = () => ({ position: waitlist.party?.position, invite: waitlist.worthJoining && !visit.line.asksForFan });
  return following(visit, signal, read, ({ position, invite }) => [
    position ? notice("info", el("p", {}, t("waitlist.also", { position })), link(t("waitlist.see_place")))
      : invite && notice("info", el("p", {}, t("waitlist.suggestion")), link(t("waitlist.title"))),
  ]);
}

/** @param {Visit} visit @param {AbortSignal} signal */
function invitation(visit, signal) {
  const { sale, left } = visit.line.status;
  const soldOut = sale.phase === "sold_out";
  if (visit.mostSeats === 0) return [el("div", { class: "message" }, el("h2", {}, t("waitlist.title")), el("p", {}, t("waitlist.at_limit")))];
  const quantity = howMany(t("waitlist.how_many"), visit.mostSeats, Math.max(sale.largest_group + 1, 2));
  const wheelchair = checkbox(t("best.wheelchair"), visit.needsWheelchair);
  const prices = left.map(({ category }) => ({ category, ...checkbox(visit.offer(category), true) }));
  visit.watch(signal, () => prices.forEach(({ category, element }) => setText(/** @type {Node} */ (element.lastChild), visit.offer(category))));
  const split = checkbox(t("waitlist.may_split"));
  const join = () => {
    const categories = prices.filter(({ control }) => control.checked).map(({ category }) => category);
    return visit.waitlist.join({
      quantity: Number(quantity.control.value), allow_split: split.control.checked, wheelchair: wheelchair.control.checked,
      categories: categories.length < prices.length ? categories : [],
    });
  };
  // The API reads an empty list as "any category", while a fan who ticks no box means the opposite.
  const check = () => prices[0].control.setCustomValidity(prices.some(({ control }) => control.checked) ? "" : t("waitlist.tick_a_price"));
  return [
    el("div", { class: "message" },
      el("h2", {}, soldOut ? t("sale.sold_out") : t("waitlist.wait")),
      el("p", {}, soldOut ? t("waitlist.all_bought") : largestGroupWords(visit),
        ` ${t("waitlist.rule")}`),
      soldOut && nextWords(sale) && el("p", {}, el("strong", {}, nextWords(sale)))),
    form(t("waitlist.join"), join,
      quantity.element,
      prices.length > 1 && el("fieldset", { onchange: check }, el("legend", {}, t("waitlist.prices")), ...prices.map(({ element }) => element)),
      split.element,
      visit.hasWheelchairPlaces && wheelchair.element),
  ];
}

/** @param {Visit} visit @param {AbortSignal} signal @param {Waiting} party */
function listed(visit, signal, { quantity, categories = [], allow_split: split, wheelchair }) {
  const leave = askingFirst(t("waitlist.leave"), {
    question: t("waitlist.leave_question"), text: t("waitlist.leave_text"), keep: t("waitlist.leave_keep"), yes: t("waitlist.leave_yes"),
  }, () => visit.waitlist.leave());
  const wish = [
    t("waitlist.seats", { count: quantity }), quantity > 1 && t(split ? "waitlist.together_or_apart" : "waitlist.together"),
    wheelchair && t("waitlist.with_wheelchair"), anyOf(categories) || t("waitlist.any_price"),
  ];
  return [
    el("div", { class: "in-line" },
      el("h2", {}, t("waitlist.listed")),
      following(visit, signal, () => visit.waitlist.party?.position ?? 0, (position) => [el("p", { class: "place" }, t("line.position", { position }))]),
      el("p", {}, wish.filter(Boolean).join(" · "))),
    el("p", { class: "muted aside" },
      t("waitlist.offer_time", { time: timeSpan(Math.ceil(visit.show.offer_seconds / 60), "minute") })),
    leave,
  ];
}
