// The step in which the fan joins the waitlist, or waits on it.

/** @import { Waiting } from "../shared/api.js" */
/** @import { Screen, Visit } from "./visit.js" */
import { button, el } from "../shared/dom.js";
import { checkbox, form, howMany } from "../shared/form.js";
import { count } from "../shared/format.js";
import { following, operatorMessage } from "./sale-news.js";

/** @type {Screen} */
export function waitlist(visit, signal) {
  const { party } = visit.waitlist;
  return el("div", { class: "screen" },
    ...(party ? listed(visit, signal, party) : invitation(visit)),
    operatorMessage(visit, signal),
    button("Look at the seat map", () => visit.showWaitlist(false), "link"));
}

/** @param {Visit} visit */
function invitation(visit) {
  const { sold_out: soldOut, left } = visit.line.status;
  const quantity = howMany("How many of you", visit.mostSeats, 2);
  const prices = left.map(({ category }) => ({ category, ...checkbox(visit.offer(category), true) }));
  const split = checkbox("We can sit apart");
  const join = () => {
    const categories = prices.filter(({ control }) => control.checked).map(({ category }) => category);
    return visit.waitlist.join({
      quantity: Number(quantity.control.value), allow_split: split.control.checked, categories: categories.length < prices.length ? categories : [],
    });
  };
  // The API reads no categories as any, which is the opposite of what no ticks say.
  const check = () => prices[0].control.setCustomValidity(prices.some(({ control }) => control.checked) ? "" : "Tick at least one price.");
  return [
    el("div", { class: "message" },
      el("h2", {}, soldOut ? "Sold out" : "Wait for seats"),
      el("p", {}, soldOut && "Every seat on general sale has been bought. ", "Seats that come back go to the waitlist, in order. You pay only if you take an offer.")),
    form("Join the waitlist", join,
      quantity.element,
      prices.length > 1 && el("fieldset", { onchange: check }, el("legend", {}, "Prices that suit you"), ...prices.map(({ element }) => element)),
      split.element),
  ];
}

/** @param {Visit} visit @param {AbortSignal} signal @param {Waiting} party */
function listed(visit, signal, { quantity, categories = [], allow_split: split }) {
  const leave = form("Leave the waitlist", () => visit.waitlist.leave());
  leave.querySelector("button")?.classList.remove("primary");
  return [
    el("div", { class: "in-line" },
      el("h2", {}, "You’re on the waitlist"),
      following(visit, signal, () => visit.waitlist.party?.position ?? 0, (position) => [el("p", { class: "place" }, `Place ${count(position)}`)]),
      el("p", {}, [count(quantity, "seat"), quantity > 1 && (split ? "together or apart" : "together"), categories.join(" or ") || "any price"].filter(Boolean).join(" · "))),
    el("p", { class: "muted aside" },
      `If seats come back for you, they are held for ${count(Math.ceil(visit.show.offer_seconds / 60), "minute")}. The offer appears here and in My tickets.`),
    leave,
  ];
}
