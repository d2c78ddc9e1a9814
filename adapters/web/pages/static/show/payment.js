// Paying, and the steps in which a payment is under way.

/** @import { Order } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { following } from "./sale-news.js";

const CHECK_MS = 2000;

/** Shows a notice while the payment processor does not answer. @type {Screen} */
export function outage(visit, signal) {
  return following(visit, signal, () => visit.show.payments_down, (down) => [
    down && notice("warning", el("strong", {}, "Payments are down just now."), " Your hold loses no time until they work again."),
  ]);
}

/** Starts a payment, or joins the one that is open. @param {Visit} visit @param {Element} news
 * @param {number} amount the total that the fan has seen @param {string} [method] */
export function pay(visit, news, amount, method) {
  return ask(visit, news, { key: api.newKey(), amount, method });
}

/**
 * Sends an attempt to pay. One that neither ends nor leads to the bank, as when the processor is busy, is kept in the
 * history entry, to be sent again.
 * @param {Visit} visit @param {Element} news @param {{key: string, amount: number, method?: string}} attempt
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
    fill(news, notice("error", problem.message, problem.uncertain && " Trying again is safe: you cannot be charged twice."));
    news.scrollIntoView({ block: "nearest" });
    await visit.refreshOrder(problem.code === "total_changed").catch(api.asProblem);
  }
}

/** @type {Screen} */
export function bank(visit) {
  const href = /** @type {string} */ (visit.order?.redirect_url);
  // A bank sends the fan on to a new history entry, so only the Back button returns to this one.
  history.replaceState({ ...history.state, leftForBank: visit.order?.order_id }, "");
  location.assign(href);
  return el("div", { class: "screen" }, el("div", { class: "message waiting" },
    el("h2", {}, "Taking you to your bank"),
    el("p", {}, "Approve the payment there, and you will come straight back."),
    el("a", { class: "button primary", href }, "Go to the bank")));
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
      el("h2", {}, cameBack ? "Your bank has not confirmed a payment" : "We are checking your payment"),
      el("p", {}, "Your seats are kept meanwhile, and you will not be charged twice. ",
        cameBack ? "If you did pay, your tickets appear here by themselves." : "This page updates by itself.")),
    news,
    outage(visit, signal),
    el("div", { class: "screen-foot" },
      !cameBack && el("p", { class: "muted" }, "Left your bank’s page before you finished?"),
      button("Continue the payment", () => pay(visit, news, amount), cameBack ? "primary wide" : "wide"),
      button("Cancel it and go back to the basket", () => backToBasket(visit, news), "link")));
}
