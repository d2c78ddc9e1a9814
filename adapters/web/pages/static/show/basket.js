// The step in which the fan holds seats and has yet to pay.

/** @import { Order } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { button, el, notice } from "../shared/dom.js";
import { money } from "../shared/format.js";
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

/** @type {Screen} */
export function basket(visit, signal) {
  const { show, plan } = visit;
  const order = /** @type {Order} */ (visit.order);
  const failure = FAILURES[order.last_payment ?? ""];
  const news = el("div", { class: "news" },
    failure && notice("error", el("strong", {}, failure), " Nothing was charged, and your seats are still held. You can try again."));
  const method = show.test_payments && order.amount > 0
    ? el("select", { name: "method" }, ...Object.entries(TEST_METHODS).map(([value, name]) => el("option", { value }, name)))
    : undefined;

  function change() {
    const seats = plan.find(order.seat_ids);
    visit.setOrder(visit.order, true);
    visit.selection.set(seats);
    visit.reveal(seats);
  }

  const offer = order.origin === "waitlist";
  const apart = !order.together && plan.find(order.seat_ids).filter((seat) => !seat.standing).length > 1;
  // Changing seats and using a coupon are new holds, which need a pass.
  const changeButton = button("Change seats", change, "link");
  visit.watch(signal, () => (changeButton.hidden = !visit.line.admitted));
  return el("div", { class: "screen" },
    el("h2", {}, offer ? "Seats have come back for you" : "Your basket"),
    holdTimer(visit, signal),
    news,
    following(visit, signal, () => visit.surprise, (words) => [words && notice("warning", words)]),
    outage(visit, signal),
    operatorMessage(visit, signal),
    apart && notice("info", "These seats are not all side by side."),
    bill(visit, order),
    following(visit, signal, () => visit.line.admitted, (admitted) => [
      admitted ? order.amount + order.discount > 0 && couponField(visit, order) : !offer && notice("info", "Your turn to choose has ended, but you can still pay for these seats."),
    ]),
    el("div", { class: "screen-foot" },
      button(order.amount > 0 ? `Pay ${money(order.amount, show)}` : "Get tickets", () => pay(visit, news, method?.value), "primary wide"),
      el("p", { class: "actions" }, changeButton, askingFirst(offer ? "Turn the offer down" : "Release seats", offer ? TURN_DOWN : RELEASE, () => release(visit, news))),
      method && el("details", { class: "test-methods" },
        el("summary", {}, "Test mode: no real money moves"),
        el("label", {}, "The test payment should", method))));
}

/** @param {Visit} visit @param {Order} order */
function bill({ show, plan }, order) {
  return el("div", {},
    el("ul", { class: "seat-lines" }, ...plan.find(order.seat_ids).map((seat, n) => seatLine(seat, money(order.prices[n], show)))),
    order.discount > 0 && el("p", { class: "discount" }, `Your coupon has taken ${money(order.discount, show)} off these prices.`),
    el("p", { class: "total" }, el("span", {}, "Total ", el("small", {}, "Nothing more is added")), el("strong", {}, money(order.amount, show))));
}
