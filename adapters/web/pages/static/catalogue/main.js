/** @import { Show } from "../shared/api.js" */
import * as api from "../shared/api.js";
import { now, setClock } from "../shared/clock.js";
import { button, el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { atVenue, money, venueTime, whenAndWhere } from "../shared/format.js";
import { saleState } from "../shared/sale-state.js";
import { mountAccount } from "../shared/sign-in.js";

const name = new URLSearchParams(location.search).get("name") ?? "";

/** @param {Show} show */
function card(show) {
  const state = saleState(show);
  const prices = Object.values(show.prices);
  const words = { open: "On sale", soon: `On sale ${venueTime(show.onsale_at)}`, suspended: "Sales paused", closed: "Sales closed", cancelled: "Cancelled" };
  return el("li", {}, el("a", { class: "show card", href: `/shows/${encodeURIComponent(show.id)}` },
    el("div", { class: "show-date", "aria-hidden": "true" },
      atVenue(show.starts_at, { month: "short" }), el("b", {}, atVenue(show.starts_at, { day: "numeric" }))),
    el("div", { class: "show-facts" },
      el("h2", {}, show.name),
      el("p", { class: "muted" }, whenAndWhere(show))),
    el("p", { class: "show-offer" },
      el("span", { class: `badge ${state}` }, words[state]),
      prices.length > 0 && el("span", {}, "from ", el("strong", {}, money(Math.min(...prices), show))))));
}

/** @param {string} after */
async function loadPage(after) {
  try {
    if (!after) await setClock();
    const from = new Date(now()).toISOString().slice(0, 10); // a whole day, so that visitors share a cached answer
    const { events, next } = await api.shows({ from, name, after });
    const cards = events.map(card);
    part("shows").append(...cards);
    if (after) cards[0]?.querySelector("a")?.focus();
    fill(part("more"),
      next && button("More shows", () => loadPage(next)),
      !after && cards.length === 0 && el("p", { class: "message" }, name ? `No show matches “${name}”.` : "No shows are listed yet."));
  } catch (caught) {
    fill(part("more"), failure(caught, () => loadPage(after)));
  }
}

part("search").querySelector("input")?.setAttribute("value", name);
api.me().then(mountAccount, api.asProblem);
await loadPage("");
