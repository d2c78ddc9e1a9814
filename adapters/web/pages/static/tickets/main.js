// My tickets. The page polls for changes while it is open, and shows this browser's copy when the server does not answer.

/** @import { Me, Order, ShowNow } from "#api" */
import { lastFan } from "../account/session.js";
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { announce, button, el, fill, notice, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { RECHECK_MS } from "../shared/order-state.js";
import { mountAccount, signIn } from "../shared/sign-in.js";
import { keepForOffline, keptPurchases } from "../shared/ticket-copy.js";
import { printTickets } from "./print.js";
import { Purchases } from "./purchases.js";
import { orderSection, waitlistSection } from "./sections.js";

/** How long a fan at the door waits for the server before seeing the copy. */
const PATIENCE_MS = 2000;

const purchases = new Purchases(new URLSearchParams(location.search).getAll("order"));
/** Undefined until the server has said who is signed in. @type {Me | null | undefined} */
let fan;
/** The sections on the screen, each keyed by the JSON of its data. @type {Map<string, HTMLElement>} */
let sections = new Map();

/**
 * Draws anew only what has changed, so that the rest keeps the focus and does not flicker at a scanner.
 * @param {{order: Order, show: ShowNow}[]} orders
 * @param {Purchases["places"]} places
 */
function draw(orders, places) {
  const before = sections;
  /** @param {unknown} facts @param {() => HTMLElement} make @returns {[string, HTMLElement]} */
  const entry = (facts, make) => [JSON.stringify(facts), before.get(JSON.stringify(facts)) ?? make()];
  sections = new Map([
    ...orders.map(({ order, show }) => entry([order, show], () => orderSection(order, show))),
    ...places.map(({ place, show }) => entry([place, show], () => waitlistSection(place, show))),
  ]);
  if (String([...sections.keys()]) === String([...before.keys()])) return;
  fill(part("orders"), ...sections.values());
  part("print").hidden = part("orders").querySelectorAll(".tickets").length < 2;
  if (before.size > 0) announce("Your tickets have been updated.");
}

/** Leaves equal words alone, so that a screen reader does not repeat them. @param {string} id @param {HTMLElement | false} [words] */
function say(id, words) {
  if (part(id).textContent !== (words ? words.textContent : "")) fill(part(id), words);
}

/** Shows the last known tickets, with a notice that they may be out of date. @returns {boolean} whether there is anything to show */
function showLastKnown() {
  if (fan === undefined && lastFan()) mountAccount(lastFan());
  const kept = keptPurchases().sort((a, b) => Date.parse(a.show.starts_at) - Date.parse(b.show.starts_at));
  if (purchases.confirmedAt) draw(purchases.orders, purchases.places);
  else draw(kept, []);
  if (sections.size === 0) return false;
  const at = new Date(purchases.confirmedAt ?? Math.min(...kept.map((each) => each.at)));
  say("news", notice("warning", el("strong", {}, "No connection to the box office."),
    el("p", {}, `This is how things stood on ${at.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}. `,
      "These tickets let you in, unless they have been refunded or changed since."),
    button("Try again", update)));
  say("more");
  return true;
}

/** @returns {Promise<HTMLElement | false>} a message to show in place of tickets */
async function refresh() {
  if (fan === undefined) {
    fan = await api.me();
    mountAccount(fan);
  }
  if (!fan) return signIn("see your tickets");
  await purchases.refresh();
  draw(purchases.orders, purchases.places);
  return sections.size === 0 && el("div", { class: "message" },
    el("h2", {}, "No tickets yet"),
    el("p", {}, "Tickets that you buy appear here."),
    el("a", { class: "button primary", href: "/" }, "Find a show"));
}

async function keepCopy() {
  const kept = await Promise.all(purchases.orders.map(({ order, show }) => keepForOffline(order, show)));
  part("saved").hidden = !kept.every(Boolean) || keptPurchases().length === 0;
}

/** An older session has no e-mail address in its cookie. Looking the address up costs a query, so it is done only for a fan with an order. */
async function lookUpAddress() {
  if (!fan || fan.email || fan.guest || purchases.orders.length === 0) return;
  /** @type {Me} */
  const found = await api.ask("GET", "/me?lookup=true");
  fan = found;
  mountAccount(found);
}

async function update() {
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
await update();
poll(new AbortController().signal, RECHECK_MS, () => (document.hidden ? undefined : update()));
await lookUpAddress().catch(api.asProblem);
