// What a fan should know about prices before choosing seats: what they include, and which ticket types there are.

/** @import { ShowNow, TicketType } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { button, el } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { t } from "../shared/language.js";
import { extrasWords } from "../shared/tariff.js";
import { following } from "./sale-news.js";

/** @typedef {{type: TicketType, prices: [category: string, total: number][]}} TypeOnSale */

const STEPS_WITH_PRICES = ["presales", "signIn", "join", "waiting", "waitlist", "choose"];

/** The ticket types, each with its totals in the categories that this phase offers, dearest first. @param {Visit} visit @returns {TypeOnSale[]} */
function typesOnSale({ show, line }) {
  const offered = (/** @type {string} */ name) => !line.status.left.some(({ category, withheld }) => category === name && withheld);
  return (show.ticket_types ?? [])
    .map((type) => ({ type, prices: Object.entries(type.prices).filter(([category]) => offered(category)).sort((a, b) => b[1] - a[1]) }))
    .filter(({ prices }) => prices.length > 0);
}

/** It stands above the first price on the page. @type {Screen} */
export function priceNote(visit, signal) {
  const read = () => STEPS_WITH_PRICES.includes(visit.step) && { extras: extrasWords(visit.show), types: typesOnSale(visit) };
  /** @type {HTMLElement} */
  const note = following(visit, signal, read, (facts) => (!facts ? [] : [
    facts.extras && el("p", { class: "muted" }, t("prices.include", { extras: facts.extras })),
    facts.types.length > 0 && button(typesSummary(facts.types, visit.show), () => note.appendChild(typesDialog(facts.types, visit.show)).showModal(), "link"),
  ]));
  note.classList.add("price-note");
  return note;
}

/** Such as "Child from €51.00, and more". @param {TypeOnSale[]} types @param {ShowNow} show */
function typesSummary([{ type, prices }, ...others], show) {
  const price = money(Math.min(...prices.map(([, total]) => total)), show);
  return t(others.length > 0 ? "prices.types_from" : "prices.type_from", { type: type.name ?? type.id, price });
}

/** @param {TypeOnSale[]} types @param {ShowNow} show */
function typesDialog(types, show) {
  const extras = extrasWords(show);
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-labelledby": "types-title", "onclose": () => dialog.remove() },
    el("h2", { id: "types-title", tabindex: "-1", autofocus: true }, t("prices.types")),
    el("p", {}, t("prices.how_to_choose"), extras && ` ${t("prices.include", { extras })}`),
    ...types.map(({ type, prices }) => el("div", {},
      el("h3", {}, type.name),
      el("small", {}, [type.max_per_order && t("prices.order_limit", { most: type.max_per_order }), type.max_per_show && t("prices.limited")].filter(Boolean).join(" ")),
      el("ul", { class: "seat-lines" }, ...prices.map(([category, total]) => el("li", {}, el("div", {}, category), el("span", { class: "price" }, money(total, show))))))),
    button(t("prices.close"), () => dialog.close(), "link"));
  return dialog;
}
