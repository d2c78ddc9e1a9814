// The step in which the fan holds seats and has yet to pay.

/** @import { Order } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { button, el, notice } from "../shared/dom.js";
import { money, timeIn } from "../shared/format.js";
import { phaseName } from "../shared/sale-state.js";
import { askingFirst } from "./confirm.js";
import { couponField } from "./coupon.js";
import { holdTimer } from "./hold-timer.js";
import { outage, pay, release } from "./payment.js";
import { following, operatorMessage } from "./sale-news.js";
import { seatLine } from "./seat-line.js";

/** @type {Record<string, string>} */
const FAILURES = { declined: "Your payment was declined.", abandoned: "Your payment was cancelled." };

const TEST_METHODS = {
  sandbox_redirect: "Go to the stand-in bank page",
  sandbox_ok: "Succeed at once",
  sandbox_declined: "Be declined",
  sandbox_timeout: "Succeed, but lose the answer",
};

const RELEASE = { question: "Release these seats?", text: "They go back on sale, and others may take them at once.", keep: "Keep my seats", yes: "Yes, release them" };
const TURN_DOWN = { question: "Turn the offer down?", text: "The seats go to the next party, and you leave the waitlist.", keep: "Keep the offer", yes: "Yes, turn it down" };
const DECLINE = { ...TURN_DOWN, text: "The box office takes the seats back." };

const TITLES = { "waitlist": "Seats have come back for you", "box_office": "The box office is holding seats for you", "complimentary": "Your basket", "": "Your basket" };

/** @type {Screen} */
export function basket(visit, signal) {
  const { show } = visit;
  const order = /** @type {Order} */ (visit.order);
  const failure = FAILURES[order.last_payment ?? ""];
  const news = el("div", { class: "news" },
    failure && notice("error", el("strong", {}, failure), " Nothing was charged, and your seats are still held. You can try again."));
  const method = show.test_payments && order.amount > 0
    ? el("select", { name: "method" }, ...Object.entries(TEST_METHODS).map(([value, name]) => el("option", { value }, name)))
    : undefined;

  function change() {
    const seats = visit.plan.find(order.seat_ids);
    visit.setOrder(visit.order, true);
    visit.selection.set(seats);
    visit.reveal(seats);
  }

  const fromStaff = order.origin === "box_office";
  const offer = fromStaff || order.origin === "waitlist";
  const apart = !order.together && visit.plan.find(order.seat_ids).filter((seat) => !seat.standing).length > 1;
  const changeButton = button("Change seats", change, "link");
  visit.watch(signal, () => (changeButton.hidden = !visit.mayChangeOrder));
  return el("div", { class: "screen" },
    el("h2", {}, TITLES[order.origin ?? ""]),
    fromStaff && following(visit, signal, () => visit.order?.held_until ?? order.held_until, (until) => [
      el("p", {}, "They are yours if you pay by ", el("strong", {}, timeIn(until, show.time_zone)), ". You need no code and no place in line."),
    ]),
    holdTimer(visit, signal),
    news,
    following(visit, signal, () => visit.surprise, (words) => [words && notice("warning", words)]),
    outage(visit, signal),
    operatorMessage(visit, signal),
    apart && notice("info", "These seats are not all side by side."),
    following(visit, signal, () => visit.live.planVersion, () => [bill(visit, order)]),
    following(visit, signal, () => !visit.mayChangeOrder && whyFixed(visit, order), (why) => [
      why ? !offer && notice("info", `${why}, but you can still pay for these seats.`) : order.amount + order.discount > 0 && couponField(visit, order),
    ]),
    el("div", { class: "screen-foot" },
      button(order.amount > 0 ? `Pay ${money(order.amount, show)}` : "Get tickets", () => pay(visit, news, method?.value), "primary wide"),
      el("p", { class: "actions" }, changeButton, askingFirst(offer ? "Turn the offer down" : "Release seats", fromStaff ? DECLINE : offer ? TURN_DOWN : RELEASE, () => release(visit, news))),
      method && el("details", { class: "test-methods" },
        el("summary", {}, "Test mode: no real money moves"),
        el("label", {}, "The test payment should", method))));
}

/** Why the order's seats can no longer be changed. @param {Visit} visit @param {Order} order */
function whyFixed({ line, phases, show }, { presale = "" }) {
  if (presale === line.presale) return "Your turn to choose has ended";
  const name = phaseName(show.presales?.find(({ id }) => id === presale) ?? { name: "The presale" });
  return phases.listed.some(({ id }) => id === presale) ? `${name} is no longer open to you` : `${name} has closed`;
}

/** @param {Visit} visit @param {Order} order */
function bill({ show, plan }, order) {
  return el("div", {},
    el("ul", { class: "seat-lines" }, ...plan.find(order.seat_ids).map((seat) => seatLine(seat, money(order.prices[order.seat_ids.indexOf(seat.id)], show)))),
    order.discount > 0 && el("p", { class: "discount" }, `Your coupon has taken ${money(order.discount, show)} off these prices.`),
    el("p", { class: "total" }, el("span", {}, "Total ", el("small", {}, "Nothing more is added")), el("strong", {}, money(order.amount, show))));
}
