// The step in which the fan holds seats and has yet to pay.

/** @import { Order } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { askingFirst } from "../shared/confirm.js";
import { announce, button, el, fill, notice, setText } from "../shared/dom.js";
import { money, timeIn } from "../shared/format.js";
import { phaseName } from "../shared/sale-state.js";
import { NOTICE_MS } from "../shared/tap-guard.js";
import { bill } from "./bill.js";
import { couponField } from "./coupon.js";
import { holdTimer } from "./hold-timer.js";
import { outage, pay, release } from "./payment.js";
import { following, operatorMessage } from "./sale-news.js";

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
  const method = show.test_payments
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
  const priced = () => Boolean(visit.order?.amount || visit.order?.discount);
  const testMethods = method && el("details", { class: "test-methods" },
    el("summary", {}, "Test mode: no real money moves"),
    el("label", {}, "The test payment should", method));
  const changeButton = button("Change seats", change, "link");
  visit.watch(signal, () => {
    changeButton.hidden = !visit.mayChangeOrder;
    if (testMethods) testMethods.hidden = !visit.order?.amount;
  });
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
    bill(visit, signal),
    following(visit, signal, () => ({ why: !visit.mayChangeOrder && whyFixed(visit, order), priced: priced() }), ({ why }) => [
      why ? !offer && notice("info", `${why}, but you can still pay for these seats.`) : priced() && couponField(visit, order),
    ]),
    el("div", { class: "screen-foot" },
      payButton(visit, signal, news, (amount) => pay(visit, news, amount, amount > 0 ? method?.value : undefined)),
      el("p", { class: "actions" }, changeButton, askingFirst(offer ? "Turn the offer down" : "Release seats", fromStaff ? DECLINE : offer ? TURN_DOWN : RELEASE, () => release(visit, news))),
      testMethods));
}

/**
 * Pays the total that it shows. It is off while a change is under way, and until the fan has had time to see a new total.
 * @param {Visit} visit @param {AbortSignal} signal @param {Element} news @param {(amount: number) => unknown} payFor
 */
function payButton(visit, signal, news, payFor) {
  let { amount } = /** @type {Order} */ (visit.order);
  /** @type {Animation | undefined} */
  let pause;
  const element = button("", () => payFor(amount), "primary wide");
  function update() {
    if (visit.editing) fill(news);
    if (visit.order && visit.order.amount !== amount) {
      ({ amount } = visit.order);
      announce(`The total is now ${money(amount, visit.show)}.`);
      pause = element.animate(null, NOTICE_MS); // unlike a timer, it starts only once the page has been drawn
      pause.onfinish = update;
    }
    setText(element, visit.editing ? "Updating the total…" : amount > 0 ? `Pay ${money(amount, visit.show)}` : "Get tickets");
    element.setAttribute("aria-disabled", String(visit.editing || pause?.playState === "running"));
  }
  visit.watch(signal, update);
  return element;
}

/** Why the order's seats can no longer be changed. @param {Visit} visit @param {Order} order */
function whyFixed({ line, phases, show }, { presale = "" }) {
  if (presale === line.presale) return "Your turn to choose has ended";
  const name = phaseName(show.presales?.find(({ id }) => id === presale) ?? { name: "The presale" });
  return phases.listed.some(({ id }) => id === presale) ? `${name} is no longer open to you` : `${name} has closed`;
}
