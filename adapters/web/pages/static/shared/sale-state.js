// The server's `sale` in words, for the show's page, the catalogue and the console. No screen works the state out itself.

/** @import { PresaleState, Sale, Status } from "#api" */
import { venueTime } from "./format.js";

/**
 * @typedef {"open" | "soon" | "suspended" | "closed" | "cancelled"} Tone a badge's class
 * @typedef {{label: string, tone: Tone, text: string}} Words a badge's few words, and a sentence for fans
 */

/** @type {Record<Sale["phase"], Words>} */
const PHASES = {
  cancelled: { label: "Cancelled", tone: "cancelled", text: "Everything that was paid is paid back." },
  ended: { label: "Sales have closed", tone: "closed", text: "Tickets that were bought are still valid." },
  suspended: { label: "Sales are paused", tone: "suspended", text: "No seats can be held just now. Nobody loses their place or their turn." },
  presale: { label: "Presale", tone: "open", text: "Fans with a code or an invitation can buy now." },
  announced: { label: "Not on sale yet", tone: "soon", text: "" },
  line_open: { label: "The line is open", tone: "soon", text: "" },
  sold_out: { label: "Sold out", tone: "closed", text: "Seats that come back go to the waitlist first." },
  paused: { label: "The line is paused", tone: "suspended", text: "Everyone keeps their place." },
  all_held: { label: "Every seat left is in someone’s basket", tone: "suspended", text: "Seats that are not paid for come back." },
  selling: { label: "On sale", tone: "open", text: "" },
};

/** @type {Words} */
const POSTPONED = { label: "Sales are postponed", tone: "suspended", text: "Nobody loses their place or their turn." };

/** @type {Record<PresaleState["state"], {label: string, tone: Tone}>} */
const PRESALES = {
  coming: { label: "Coming", tone: "soon" },
  open: { label: "Open now", tone: "open" },
  sold_out: { label: "Sold out", tone: "closed" },
  closed: { label: "Closed", tone: "closed" },
};

/** @type {Record<Sale["joining"], string>} */
const JOINING = {
  not_yet: "The line has not opened yet.",
  shuffled: "Everyone who joins before sales open gets a random place, so there is no need to hurry.",
  in_order: "You join at the back. Fans are let in a few at a time, in the order of the line.",
  not_needed: "There is no line: go straight to the seats.",
  closed: "The line has closed.",
};

/** Whether the phase is one of waiting for the on-sale. @param {Sale} sale */
export const beforeSale = ({ phase }) => phase === "announced" || phase === "presale" || phase === "line_open";

/** Whether nothing more will ever be sold. @param {Sale} sale */
export const saleOver = ({ phase }) => phase === "cancelled" || phase === "ended";

/** Whether a fan who has a pass, or needs none, may hold free seats. @param {Sale} sale */
export const takesHolds = (sale) => !beforeSale(sale) && !saleOver(sale) && sale.phase !== "suspended";

/** When the first seat can be held: at the on-sale, unless the line opens even later. @param {Sale} sale @param {string} onsaleAt */
export const opensAt = (sale, onsaleAt) => (Date.parse(sale.line_opens_at ?? "") > Date.parse(onsaleAt) ? (sale.line_opens_at ?? onsaleAt) : onsaleAt);

/** How the sale stands. @param {Sale} sale @returns {Words} */
export const saleWords = (sale) => (sale.postponed && beforeSale(sale) ? POSTPONED : PHASES[sale.phase]);

/** Says what place a fan who joins the line now would get. @param {Sale} sale */
export const joiningWords = ({ joining }) => JOINING[joining];

/**
 * What is still to open, and when: none, one or two short lines.
 * @param {Sale} sale
 * @param {string} onsaleAt
 * @param {string} [opens] what opens then
 */
export function openingWords(sale, onsaleAt, opens = "Sales open") {
  const lines = [];
  if (sale.joining === "not_yet" && sale.line_opens_at) lines.push(`The line opens ${venueTime(sale.line_opens_at)}`);
  if (beforeSale(sale) || sale.postponed) lines.push(`${opens} ${venueTime(opensAt(sale, onsaleAt))}`);
  return lines;
}

/**
 * Why no fans are called now, or will be when sales open. This does not depend on the phase.
 * @param {Sale} sale
 * @param {string[]} [pausedBy] the status's paused_by
 * @returns {Words | undefined}
 */
export function pauseWords(sale, pausedBy = []) {
  if (saleOver(sale) || pausedBy.length === 0) return undefined;
  if (!pausedBy.includes("payments_down")) return PHASES.paused;
  return { label: "Payments are down", tone: "suspended", text: "The line waits until they work again. Everyone keeps their place." };
}

/** The presales that are coming or open, in the order in which they open. @param {Sale} sale the general sale */
export const livePresales = (sale) => (sale.presales ?? []).filter(({ state }) => state !== "closed");

/** Such as "Fan club presale". With no presale, it names the general sale. @param {{name?: string}} [presale] */
export function phaseName({ name } = {}) {
  if (name === undefined) return "General sale";
  return /pre-?sale/i.test(name) ? name : `${name} presale`;
}

/** The words before the time of an on-sale. @param {Sale} sale @param {{name: string}} [presale] the one that the sale is */
export const opensWords = (sale, presale) => (presale || sale.presales ? `${phaseName(presale)} opens` : "Sales open");

/** A presale's badge, and its times that lie ahead. @param {PresaleState} presale */
export function presaleWords({ state, opens_at: opens, closes_at: closes, line_opens_at: lineOpens }) {
  const times = [];
  if (lineOpens) times.push(`The line opens ${venueTime(lineOpens)}`);
  if (state === "coming") times.push(`Opens ${venueTime(opens)}`);
  if (state !== "closed") times.push(`Closes ${venueTime(closes)}`);
  return { ...PRESALES[state], times };
}

/**
 * For the catalogue: the presale that is on, or else the next.
 * @param {Sale} sale
 * @returns {Words | undefined}
 */
export function presaleNews(sale) {
  const [open, coming] = ["open", "coming"].map((wanted) => sale.presales?.find(({ state }) => state === wanted));
  if (open) return { ...PHASES.presale, text: `${phaseName(open)} is on until ${venueTime(open.closes_at)}` };
  return coming && { label: "Presale coming", tone: "soon", text: `${phaseName(coming)} opens ${venueTime(coming.opens_at)}` };
}

/** For a phase that is sold out: the next chance to buy, or "" if there is none. @param {Sale} sale */
export function nextWords({ next_phase: next, more_seats_at: more }) {
  if (next) return `${phaseName(next)} opens ${venueTime(next.opens_at)}.`;
  return more ? `More seats go on general sale ${venueTime(more)}.` : "";
}

/**
 * Which of a fan's phases their page shows. It leaves a phase only for the fan's choice, or when nothing can be bought there.
 * @param {Pick<Status, "presale" | "sale" | "onsale_at">[]} phases the statuses of the fan's presales, and last the general sale's
 * @param {string} [shown] the presale that the page shows now, or "" for the general sale
 * @param {string} [chosen] the one that the fan asked for
 * @returns {string} a presale, or ""
 */
export function phaseToShow(phases, shown, chosen) {
  const left = phases.filter(({ sale }) => !saleOver(sale)).map(({ presale = "", sale, onsale_at: at }) => (
    { presale, at: Date.parse(at), paused: sale.phase === "suspended", soldOut: sale.phase === "sold_out", sells: takesHolds(sale) && sale.phase !== "sold_out" }));
  const best =
    left.find(({ presale, soldOut }) => presale === chosen && !(presale && soldOut)) ??
    left.find(({ presale, sells, paused }) => presale === shown && (sells || paused)) ??
    left.find(({ sells }) => sells) ??
    left.find(({ presale, soldOut }) => !presale && soldOut && left.every((each) => each.soldOut)) ?? // it has the waitlist
    left.find(({ presale, soldOut }) => presale === shown && presale && soldOut) ??
    left.sort((a, b) => Number(!a.presale && a.soldOut) - Number(!b.presale && b.soldOut) || a.at - b.at)[0];
  return best?.presale ?? "";
}
