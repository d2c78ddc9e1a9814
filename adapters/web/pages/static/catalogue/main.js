/** @import { Show } from "#api" */
import * as api from "../shared/api.js";
import { now, setClock } from "../shared/clock.js";
import { button, el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { atVenue, money, whenAndWhere } from "../shared/format.js";
import { showsFromDay } from "../shared/from-day.js";
import { t } from "../shared/language.js";
import { doorsWords, smallPicturePath } from "../shared/presentation.js";
import { openingPhase, openingWords, pauseWords, presaleNews, saleWords } from "../shared/sale-state.js";
import { mountAccount } from "../shared/sign-in.js";
import { extrasWords } from "../shared/tariff.js";

const query = new URLSearchParams(location.search);
for (const input of part("search").querySelectorAll("input")) input.setAttribute("value", query.get(input.name) ?? "");
const words = query.get("q") ?? "";
/** The field is empty unless the address has a real date. */
const chosenDay = /** @type {HTMLInputElement} */ (part("search").querySelector("[name=from]")).value;

/**
 * How the sale stands, what is still to open, and the least that a seat costs.
 * @param {Show} show
 */
function offer(show) {
  const { sale } = show;
  if (!sale) return undefined;
  const state = saleWords(sale);
  const pause = pauseWords(sale, show.paused_by);
  const aboutLine = sale.phase === "paused" || (sale.phase === "line_open" && !sale.postponed);
  const badges = !pause ? [state] : aboutLine ? [pause] : [state, pause];
  const presale = presaleNews(sale);
  const extras = extrasWords(show);
  if (presale && presale.label !== state.label) badges.push(presale);
  return el("div", { class: "show-offer" },
    el("p", { class: "show-badges" }, ...badges.map(({ label, tone }) => el("span", { class: `badge ${tone}` }, label))),
    sale.from_price !== undefined && el("p", {}, t("catalogue.from", { price: el("strong", {}, money(sale.from_price, show)) }), extras && el("small", { class: "muted" }, ` ${t("catalogue.including", { extras })}`)),
    sale.phase === "sold_out" && sale.waitlist === "open" && el("p", {}, t("waitlist.join")));
}

/** @param {Show} show */
function card(show) {
  const { sale } = show;
  const openings = sale ? [presaleNews(sale)?.text, ...openingWords(sale, show.onsale_at, openingPhase(sale))] : [];
  return el("li", {}, el("a", { class: "show card", href: `/shows/${encodeURIComponent(show.id)}` },
    show.picture ? el("img", { loading: "lazy", class: "show-thumbnail", src: smallPicturePath(show.picture), alt: "" }) : el("div", { class: "show-date", "aria-hidden": "true" },
      atVenue(show.starts_at, { month: "short" }), el("b", {}, atVenue(show.starts_at, { day: "numeric" }))),
    el("div", { class: "show-facts" },
      el("h2", {}, show.name),
      el("p", { class: "muted" }, [whenAndWhere(show), doorsWords(show)].filter(Boolean).join(" · ")),
      show.summary && el("p", { dir: "auto" }, show.summary),
      ...openings.map((line) => line && el("p", {}, line))),
    offer(show)));
}

/** @param {string} after */
async function loadPage(after) {
  try {
    if (!after) await setClock();
    const from = new Date(now()).toISOString().slice(0, 10); // a whole day, so that visitors share a cached answer
    const { events, next } = await showsFromDay(chosenDay, api.shows, { from, q: words, after });
    const cards = events.map(card);
    part("shows").append(...cards);
    if (after) cards[0]?.querySelector("a")?.focus();
    fill(part("more"),
      next && button(t("catalogue.more"), () => loadPage(next)),
      !after && cards.length === 0 && el("p", { class: "message" }, words ? t("catalogue.no_match", { words }) : chosenDay ? t("catalogue.none_from") : t("catalogue.empty")));
  } catch (caught) {
    fill(part("more"), failure(caught, () => loadPage(after)));
  }
}

api.me().then(mountAccount, api.asProblem);
await loadPage("");
