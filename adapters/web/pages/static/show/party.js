// The step in which the fan joins the waitlist, or waits on it.

/** @import { Waiting } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { askingFirst } from "../shared/confirm.js";
import { button, el, notice, setText } from "../shared/dom.js";
import { checkbox, form, howMany } from "../shared/form.js";
import { count } from "../shared/format.js";
import { nextWords } from "../shared/sale-state.js";
import { giveUpTurn } from "./give-up.js";
import { following, largestGroupWords, operatorMessage } from "./sale-news.js";

/** @type {Screen} */
export function waitlist(visit, signal) {
  const { party } = visit.waitlist;
  const back = button("", () => visit.showWaitlist(false), "link");
  visit.watch(signal, () => setText(back, visit.line.admitted ? "Look at the seat map" : "Back to the line"));
  return el("div", { class: "screen" },
    lapsedOffer(visit, signal),
    ...(party ? listed(visit, signal, party) : invitation(visit, signal)),
    operatorMessage(visit, signal),
    el("p", { class: "actions" }, back, giveUpTurn(visit, signal)));
}

/** @type {Screen} */
export function lapsedOffer(visit, signal) {
  return following(visit, signal, () => visit.waitlist.lapsed, (lapsed) => [
    lapsed && notice("warning", el("strong", {}, "Your offer from the waitlist ran out."), " Its seats are no longer held for you, and you are no longer on the list. You can join it again."),
  ]);
}

/** On the line's screens, a notice that links to the waitlist. @type {Screen} */
export function waitlistNews(visit, signal) {
  const { waitlist } = visit;
  const link = (/** @type {string} */ label) => button(label, () => visit.showWaitlist(true));
  const read = () => ({ position: waitlist.party?.position, invite: waitlist.worthJoining && !visit.line.asksForFan });
  return following(visit, signal, read, ({ position, invite }) => [
    position ? notice("info", el("p", {}, `You also have place ${count(position)} on the waitlist.`), link("See my place"))
      : invite && notice("info", el("p", {}, "Is your party too large for what is left? You can wait for seats that come back, and keep any place in line."), link("Waitlist")),
  ]);
}

/** @param {Visit} visit @param {AbortSignal} signal */
function invitation(visit, signal) {
  const { sale, left } = visit.line.status;
  const soldOut = sale.phase === "sold_out";
  if (visit.mostSeats === 0) return [el("div", { class: "message" }, el("h2", {}, "Waitlist"), el("p", {}, "You have as many seats as one fan may have for this show."))];
  const quantity = howMany("How many of you", visit.mostSeats, Math.max(sale.largest_group + 1, 2));
  const wheelchair = checkbox("One of us needs a wheelchair place", visit.needsWheelchair);
  const prices = left.map(({ category }) => ({ category, ...checkbox(visit.offer(category), true) }));
  visit.watch(signal, () => prices.forEach(({ category, element }) => setText(/** @type {Node} */ (element.lastChild), visit.offer(category))));
  const split = checkbox("We can sit apart");
  const join = () => {
    const categories = prices.filter(({ control }) => control.checked).map(({ category }) => category);
    return visit.waitlist.join({
      quantity: Number(quantity.control.value), allow_split: split.control.checked, wheelchair: wheelchair.control.checked,
      categories: categories.length < prices.length ? categories : [],
    });
  };
  // The API reads an empty list as "any category", while a fan who ticks no box means the opposite.
  const check = () => prices[0].control.setCustomValidity(prices.some(({ control }) => control.checked) ? "" : "Tick at least one price.");
  return [
    el("div", { class: "message" },
      el("h2", {}, soldOut ? "Sold out" : "Wait for seats"),
      el("p", {}, soldOut ? "Every seat on general sale has been bought." : largestGroupWords(visit),
        " Seats that come back go to the waitlist, in order. You pay only if you take an offer."),
      soldOut && nextWords(sale) && el("p", {}, el("strong", {}, nextWords(sale)))),
    form("Join the waitlist", join,
      quantity.element,
      prices.length > 1 && el("fieldset", { onchange: check }, el("legend", {}, "Prices that suit you"), ...prices.map(({ element }) => element)),
      split.element,
      visit.hasWheelchairPlaces && wheelchair.element),
  ];
}

/** @param {Visit} visit @param {AbortSignal} signal @param {Waiting} party */
function listed(visit, signal, { quantity, categories = [], allow_split: split, wheelchair }) {
  const leave = askingFirst("Leave the waitlist", {
    question: "Leave the waitlist?", text: "You lose your place. If you join again, you start at the back.", keep: "Keep my place", yes: "Yes, leave it",
  }, () => visit.waitlist.leave());
  const wish = [count(quantity, "seat"), quantity > 1 && (split ? "together or apart" : "together"), wheelchair && "with a wheelchair place", categories.join(" or ") || "any price"];
  return [
    el("div", { class: "in-line" },
      el("h2", {}, "You’re on the waitlist"),
      following(visit, signal, () => visit.waitlist.party?.position ?? 0, (position) => [el("p", { class: "place" }, `Place ${count(position)}`)]),
      el("p", {}, wish.filter(Boolean).join(" · "))),
    el("p", { class: "muted aside" },
      `If seats come back for you, they are held for ${count(Math.ceil(visit.show.offer_seconds / 60), "minute")}. The offer appears here and in My tickets.`),
    leave,
  ];
}
