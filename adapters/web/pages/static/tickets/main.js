// My tickets. The page polls for changes while it is open, and shows this browser's copy when the server does not answer.

/** @import { Me, Order, ShowNow } from "#api" */
/** @import { Act } from "./actions.js" */
/** @import { Gifts } from "./gifts.js" */
import { lastFan } from "../account/session.js";
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { announce, button, el, fill, notice, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { locale, t } from "../shared/language.js";
import { RECHECK_MS, seatsGivenAway } from "../shared/order-state.js";
import { mountAccount, signIn } from "../shared/sign-in.js";
import { keepForOffline, keepGifts, keptPassed, keptPurchases } from "../shared/ticket-copy.js";
import { giftsIn, hasReceived, NO_GIFTS } from "./gifts.js";
import { closedWords } from "./give.js";
import { linkedOffer, linkNews, offerSection } from "./offers.js";
import { printTickets } from "./print.js";
import { Purchases } from "./purchases.js";
import { refundsOpen } from "./refund.js";
import { orderSection, receivedSection, waitlistSection } from "./sections.js";

/** How long a fan at the door waits for the server before seeing the copy. */
const PATIENCE_MS = 2000;

const purchases = new Purchases(new URLSearchParams(location.search).getAll("order"));
/** Undefined until the server has said who is signed in. @type {Me | null | undefined} */
let fan;
/** The sections on the screen, each keyed by the JSON of its data. @type {Map<string, HTMLElement>} */
let sections = new Map();
/** Ends when every update that has begun has ended. @type {Promise<unknown>} */
let updates = Promise.resolve();

/**
 * Draws anew only what has changed, so that the rest keeps the focus and does not flicker at a scanner.
 * @param {{orders: {order: Order, show: ShowNow}[], places: Purchases["places"], gifts: Gifts, giftShows: ShowNow[]}} all
 */
function draw({ orders, places, gifts, giftShows }) {
  const before = sections;
  /** @param {ShowNow} show @param {unknown} facts @param {() => HTMLElement} make @returns {[string, HTMLElement]} */
  function entry(show, facts, make) {
    const key = JSON.stringify([facts, show, closedWords(show), refundsOpen(show)]);
    return [key, before.get(key) ?? make()];
  }
  const offers = giftShows.flatMap((show) => giftsIn(gifts, show.id).incoming.filter(({ state }) => state === "open")
    .map((offer) => entry(show, offer, () => offerSection(offer, show, act))));
  const given = giftShows.flatMap((show) => {
    const own = giftsIn(gifts, show.id);
    const told = orders.flatMap(({ order }) => (order.show_id === show.id ? seatsGivenAway(order, show) : []));
    return hasReceived(own, told) ? [entry(show, [own, told], () => receivedSection(show, own, told, act))] : [];
  });
  sections = new Map([
    ...offers,
    ...given,
    ...orders.map(({ order, show }) => entry(show, [order, giftsIn(gifts, show.id)], () => orderSection(order, show, giftsIn(gifts, show.id), act))),
    ...places.map(({ place, show }) => entry(show, place, () => waitlistSection(place, show))),
  ]);
  if (String([...sections.keys()]) === String([...before.keys()])) return;
  fill(part("orders"), ...sections.values());
  part("print").hidden = part("orders").querySelectorAll(".tickets").length < 2;
  if (before.size > 0) announce(t("tickets.updated"));
}

/** Leaves equal words alone, so that a screen reader does not repeat them. @param {string} id @param {HTMLElement | false} [words] */
function say(id, words) {
  if (part(id).textContent !== (words ? words.textContent : "")) fill(part(id), words);
}

/** Shows the last known tickets, with a notice that they may be out of date. @returns {boolean} whether there is anything to show */
function showLastKnown() {
  if (fan === undefined && lastFan()) mountAccount(lastFan());
  const kept = keptPurchases().sort((a, b) => Date.parse(a.show.starts_at) - Date.parse(b.show.starts_at));
  const passed = keptPassed();
  draw(purchases.confirmedAt ? purchases : { orders: kept, places: [], gifts: passed?.gifts ?? NO_GIFTS, giftShows: passed?.shows ?? [] });
  if (sections.size === 0) return false;
  part("orders").classList.add("offline");
  const at = new Date(purchases.confirmedAt ?? Math.min(passed?.at ?? Infinity, ...kept.map((each) => each.at)));
  say("news", notice("warning", el("strong", {}, t("tickets.offline")),
    el("p", {}, `${t("tickets.as_of", { time: at.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }) })} `,
      t("tickets.still_admit")),
    button(t("shell.try_again"), update)));
  say("more");
  return true;
}

/** @returns {Promise<HTMLElement | false>} a message to show in place of tickets */
async function refresh() {
  if (fan === undefined) {
    fan = await api.me();
    mountAccount(fan);
  }
  if (!fan) return signIn(t(linkedOffer() ? "account.for_gift" : "account.for_tickets"));
  // The mail may be quicker than the list of offers.
  if (linkedOffer() && !purchases.gifts.incoming.some((offer) => offer.transfer_id === linkedOffer())) purchases.doubtGifts();
  await purchases.refresh();
  draw(purchases);
  part("orders").classList.remove("offline");
  say("link", linkNews(purchases.gifts, fan));
  return sections.size === 0 && el("div", { class: "message" },
    el("h2", {}, t("tickets.none")),
    el("p", {}, t("tickets.none_text")),
    el("a", { class: "button primary", href: "/" }, t("tickets.find_show")));
}

async function keepCopy() {
  const kept = await Promise.all([...purchases.orders.map(({ order, show }) => keepForOffline(order, show)), keepGifts(purchases.gifts, purchases.giftShows)]);
  part("saved").hidden = !kept.every(Boolean) || !part("orders").querySelector(".ticket");
}

/** The cookie's e-mail address may have changed since, and an older session has none. Looking it up costs a query, so it is done only for a fan with an order. */
async function lookUpAddress() {
  if (!fan || fan.guest || purchases.orders.length === 0) return;
  /** @type {Me} */
  const found = await api.ask("GET", "/me?lookup=true");
  if (found.email === fan.email) return;
  fan = found;
  mountAccount(found);
}

function update() {
  const running = updateNow();
  updates = Promise.all([updates, running]).then(() => {});
  return running;
}

/** @type {Act} */
async function act(send) {
  const dialog = document.querySelector("dialog");
  say("done");
  const outcome = await send().catch(api.asProblem);
  const updated = updates.then(() => purchases.doubtAll()).then(update);
  if (!(outcome instanceof api.Problem && outcome.uncertain)) await updated; // if the server does not answer, the fan is told at once
  if (outcome instanceof api.Problem && dialog?.open) throw outcome;
  dialog?.close();
  if (outcome instanceof api.Problem) tell("error", outcome.message); // the button that was pressed may be gone
  else if ("words" in outcome) tell("info", outcome.words);
  else [...document.querySelectorAll("div")].find(({ dataset }) => dataset.ticket === outcome.ticketId)?.focus();
}

/** @param {"info" | "error"} tone @param {string} words */
function tell(tone, words) {
  say("done", notice(tone, words));
  part("done").focus();
}

async function updateNow() {
  const impatience = setTimeout(() => sections.size > 0 || showLastKnown(), navigator.onLine ? PATIENCE_MS : 0);
  try {
    say("more", await refresh());
    say("news");
    keepCopy();
  } catch (caught) {
    if (api.asProblem(caught).signedOut || !showLastKnown()) say("more", failure(caught, update));
  } finally {
    clearTimeout(impatience);
  }
}

part("print").addEventListener("click", () => printTickets(part("orders")));
// Nothing that is polled tells of a new offer, or of one that another device has made.
document.addEventListener("visibilitychange", () => purchases.doubtGifts());
await update();
poll(new AbortController().signal, RECHECK_MS, () => (document.hidden ? undefined : update()));
await lookUpAddress().catch(api.asProblem);
