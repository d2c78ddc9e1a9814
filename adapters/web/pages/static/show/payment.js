// Paying, and the steps in which a payment is under way.

/** @import { Order } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { t } from "../shared/language.js";
import { following } from "./sale-news.js";
import { occasionOf, showChange } from "./show-change.js";

const CHECK_MS = 2000;

/** Shows a notice while the payment processor does not answer. @type {Screen} */
export function outage(visit, signal) {
  return following(visit, signal, () => visit.show.payments_down, (down) => [
    down && notice("warning", el("strong", {}, t("payment.down")), ` ${t("payment.down_text")}`),
  ]);
}

/** Starts a payment for the date and venue that the page shows, or joins the one that is open.
 * @param {Visit} visit @param {Element} news
 * @param {number} amount the total that the fan has seen @param {string} [method] */
export function pay(visit, news, amount, method) {
  return ask(visit, news, { key: api.newKey(), amount, method, ...occasionOf(visit.show) });
}

/**
 * Sends an attempt to pay. One that neither ends nor leads to the bank, as when the processor is busy, is kept in the
 * history entry, to be sent again.
 * @param {Visit} visit @param {Element} news @param {Parameters<typeof api.pay>[1]} attempt
 */
function ask(visit, news, attempt) {
  return act(visit, news, async (id) => {
    const order = await api.pay(id, attempt);
    const unanswered = order.status === "paying" && !order.redirect_url;
    history.replaceState({ ...history.state, attempt: unanswered ? { ...attempt, id } : undefined }, "");
    if (visit.order?.order_id === id) visit.setOrder(order);
  });
}

/** @param {Visit} visit @param {Element} news */
export function release(visit, news) {
  return act(visit, news, async (id) => {
    await api.release(id);
    if ((await api.order(id)).status === "superseded") await visit.followReplacement();
    else visit.setOrder(undefined);
  });
}

/** Ends a payment that the fan has walked away from. @param {Visit} visit @param {Element} news */
function backToBasket(visit, news) {
  history.replaceState({ ...history.state, attempt: undefined }, "");
  return act(visit, news, async (id) => visit.setOrder(await api.cancelPayment(id)));
}

/** Runs an action on the order. After a failure it reads the order again, which may lead to another screen.
 * @param {Visit} visit @param {Element} news @param {(orderId: string) => Promise<void>} action */
async function act(visit, news, action) {
  try {
    await action(/** @type {Order} */ (visit.order).order_id);
  } catch (caught) {
    const problem = api.asProblem(caught);
    fill(news, notice("error", problem.message, problem.uncertain && ` ${t("payment.safe_to_repeat")}`));
    news.scrollIntoView({ block: "nearest" });
    if (problem.code === "show_changed") await visit.refreshShow().catch(api.asProblem);
    await visit.refreshOrder(problem.code === "total_changed").catch(api.asProblem);
  }
}

/** @type {Screen} */
export function bank(visit) {
  const href = /** @type {string} */ (visit.order?.redirect_url);
  // A bank sends the fan on to a new history entry, so only the Back button returns to this one.
  history.replaceState({ ...history.state, leftForBank: visit.order?.order_id }, "");
  host.leave(href);
  return el("div", { class: "screen" }, el("div", { class: "message waiting" },
    el("h2", {}, t("payment.to_bank")),
    el("p", {}, t("payment.to_bank_text")),
    el("a", { class: "button primary", href, "data-leaves": true }, t("payment.go_to_bank"))));
}

/** @type {Screen} */
export function checking(visit, signal) {
  const news = el("div", { class: "news" });
  poll(signal, CHECK_MS, async () => {
    await visit.refreshOrder();
    const { attempt } = history.state;
    // Only the request to pay returns the bank's URL. Unless the signal has aborted, the order is still paying, so this starts no new attempt.
    if (!signal.aborted && attempt?.id === visit.order?.order_id) await ask(visit, news, attempt);
  });
  const { amount } = /** @type {Order} */ (visit.order);
  const cameBack = history.state?.leftForBank === visit.order?.order_id && !history.state.attempt;
  return el("div", { class: "screen" },
    el("div", { class: `message ${cameBack ? "ended" : "waiting"}` },
      el("h2", {}, cameBack ? t("payment.unconfirmed") : t("payment.checking")),
      el("p", {}, `${t("payment.seats_kept")} `,
        cameBack ? t("payment.if_paid") : t("payment.updates"))),
    showChange(visit, signal),
    news,
    outage(visit, signal),
    el("div", { class: "screen-foot" },
      !cameBack && el("p", { class: "muted" }, t("payment.left_bank")),
      button(t("payment.continue"), () => pay(visit, news, amount), cameBack ? "primary wide" : "wide"),
      button(t("payment.cancel"), () => backToBasket(visit, news), "link")));
}
