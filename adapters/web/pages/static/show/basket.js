// The step in which the fan holds seats and has yet to pay.

/** @import { Order } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { askingFirst } from "../shared/confirm.js";
import { announce, button, el, fill, notice, setText } from "../shared/dom.js";
import { money, timeIn, whenAndWhere } from "../shared/format.js";
import { t } from "../shared/language.js";
import { CLAIM_MS, followOrder } from "../shared/order-state.js";
import { phaseName } from "../shared/sale-state.js";
import { termsNote } from "../shared/seller.js";
import { NOTICE_MS } from "../shared/tap-guard.js";
import { bill } from "./bill.js";
import { couponField } from "./coupon.js";
import { holdTimer } from "./hold-timer.js";
import { outage, pay, release } from "./payment.js";
import { following, operatorMessage } from "./sale-news.js";
import { showChange } from "./show-change.js";

/** @type {Record<string, string>} */
const FAILURES = { declined: t("basket.declined"), abandoned: t("basket.abandoned") };

const TEST_METHODS = {
  sandbox_redirect: t("basket.test_redirect"),
  sandbox_ok: t("basket.test_ok"),
  sandbox_declined: t("basket.test_declined"),
  sandbox_timeout: t("basket.test_timeout"),
};

const RELEASE = { question: t("basket.release_question"), text: t("basket.release_text"), keep: t("basket.release_keep"), yes: t("basket.release_yes") };
const TURN_DOWN = { question: t("basket.turn_down_question"), text: t("basket.turn_down_text"), keep: t("basket.turn_down_keep"), yes: t("basket.turn_down_yes") };
const DECLINE = { ...TURN_DOWN, text: t("basket.decline_text") };

const TITLES = { "waitlist": t("basket.from_waitlist"), "box_office": t("basket.from_box_office"), "complimentary": t("basket.title"), "": t("basket.title") };

/** @type {Screen} */
export function basket(visit, signal) {
  const { show } = visit;
  const order = /** @type {Order} */ (visit.order);
  const failure = FAILURES[order.last_payment ?? ""];
  const news = el("div", { class: "news" },
    failure && notice("error", el("strong", {}, failure), ` ${t("basket.try_again")}`));
  // What is said of an attempt to pay stops being true when another device pays.
  followOrder(signal, () => (news.hasChildNodes() ? visit.order : undefined), () => visit.refreshOrder(), CLAIM_MS);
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
    el("summary", {}, t("basket.test_mode")),
    el("label", {}, t("basket.test_outcome"), method));
  const changeButton = button(t("basket.change"), change, "link");
  visit.watch(signal, () => {
    changeButton.hidden = !visit.mayChangeOrder;
    if (testMethods) testMethods.hidden = !visit.order?.amount;
  });
  return el("div", { class: "screen" },
    el("h2", {}, TITLES[order.origin ?? ""]),
    fromStaff && following(visit, signal, () => visit.order?.held_until ?? order.held_until, (until) => [
      el("p", {}, t("basket.pay_by", { time: el("strong", {}, timeIn(until, show.time_zone)) })),
    ]),
    holdTimer(visit, signal),
    showChange(visit, signal),
    news,
    following(visit, signal, () => visit.surprise, (words) => [words && notice("warning", words)]),
    outage(visit, signal),
    operatorMessage(visit, signal),
    apart && notice("info", t("basket.apart")),
    bill(visit, signal),
    following(visit, signal, () => ({ why: !visit.mayChangeOrder && whyFixed(visit, order), priced: priced() }), ({ why }) => [
      why ? !offer && notice("info", why) : priced() && couponField(visit, order),
    ]),
    el("div", { class: "screen-foot" },
      payButton(visit, signal, news, (amount) => pay(visit, news, amount, amount > 0 ? method?.value : undefined)),
      termsNote(),
      el("p", { class: "actions" }, changeButton, askingFirst(offer ? t("basket.turn_down") : t("basket.release"), fromStaff ? DECLINE : offer ? TURN_DOWN : RELEASE, () => release(visit, news))),
      testMethods));
}

/**
 * Pays the total that it shows. It is off while a change is under way, and until the fan has had time to see a new total, date or venue.
 * @param {Visit} visit @param {AbortSignal} signal @param {Element} news @param {(amount: number) => unknown} payFor
 */
function payButton(visit, signal, news, payFor) {
  let { amount } = /** @type {Order} */ (visit.order);
  let occasion = whenAndWhere(visit.show);
  /** @type {Animation | undefined} */
  let pause;
  const element = button("", () => payFor(amount), "primary wide");
  function holdOff() {
    pause = element.animate(null, NOTICE_MS); // unlike a timer, it starts only once the page has been drawn
    pause.onfinish = update;
  }
  function update() {
    if (visit.editing) fill(news);
    if (visit.order && visit.order.amount !== amount) {
      ({ amount } = visit.order);
      announce(t("basket.new_total", { total: money(amount, visit.show) }));
      holdOff();
    }
    if (whenAndWhere(visit.show) !== occasion) {
      occasion = whenAndWhere(visit.show);
      holdOff();
    }
    setText(element, visit.editing ? t("basket.updating") : amount > 0 ? t("basket.pay", { total: money(amount, visit.show) }) : t("basket.get_tickets"));
    element.setAttribute("aria-disabled", String(visit.editing || pause?.playState === "running"));
  }
  visit.watch(signal, update);
  return element;
}

/** Why the order's seats can no longer be changed. @param {Visit} visit @param {Order} order */
function whyFixed({ line, phases, show }, { presale = "" }) {
  if (presale === line.presale) return t("basket.turn_ended");
  const terms = show.presales?.find(({ id }) => id === presale);
  const phase = terms ? phaseName(terms) : t("presale.unnamed");
  return t(phases.listed.some(({ id }) => id === presale) ? "basket.presale_shut" : "basket.presale_closed", { phase });
}
