// The server's `sale` in words, for the show's page, the catalogue and the console. No screen works the state out itself.

/** @import { PresaleState, Sale, Status } from "#api" */
import { venueTime } from "./format.js";
import { t } from "./language.js";

/**
 * @typedef {"open" | "soon" | "suspended" | "closed" | "cancelled"} Tone a badge's class
 * @typedef {{label: string, tone: Tone, text: string}} Words a badge's few words, and a sentence for fans
 */

/** @type {Record<Sale["phase"], Words>} */
const PHASES = {
  cancelled: { label: t("sale.cancelled"), tone: "cancelled", text: t("sale.cancelled_text") },
  ended: { label: t("sale.ended"), tone: "closed", text: t("sale.ended_text") },
  suspended: { label: t("sale.suspended"), tone: "suspended", text: t("sale.suspended_text") },
  presale: { label: t("sale.presale"), tone: "open", text: t("sale.presale_text") },
  announced: { label: t("sale.announced"), tone: "soon", text: "" },
  line_open: { label: t("sale.line_open"), tone: "soon", text: "" },
  sold_out: { label: t("sale.sold_out"), tone: "closed", text: t("sale.sold_out_text") },
  paused: { label: t("sale.paused"), tone: "suspended", text: t("sale.paused_text") },
  all_held: { label: t("sale.all_held"), tone: "suspended", text: t("sale.all_held_text") },
  selling: { label: t("sale.selling"), tone: "open", text: "" },
};

/** @type {Words} */
const POSTPONED = { label: t("sale.postponed"), tone: "suspended", text: t("sale.postponed_text") };

/** @type {Record<PresaleState["state"], {label: string, tone: Tone}>} */
const PRESALES = {
  coming: { label: t("sale.coming"), tone: "soon" },
  open: { label: t("sale.open_now"), tone: "open" },
  sold_out: { label: t("sale.sold_out"), tone: "closed" },
  closed: { label: t("sale.closed"), tone: "closed" },
};

/** @type {Record<Sale["joining"], string>} */
const JOINING = {
  not_yet: t("refusal.line_not_open"),
  shuffled: t("sale.joining_shuffled"),
  in_order: t("sale.joining_in_order"),
  not_needed: t("sale.joining_not_needed"),
  closed: t("sale.joining_closed"),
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
 * @param {string} [phase] the name of what opens then, from openingPhase
 */
export function openingWords(sale, onsaleAt, phase) {
  const lines = [];
  if (sale.joining === "not_yet" && sale.line_opens_at) lines.push(t("sale.line_opens", { time: venueTime(sale.line_opens_at) }));
  if (beforeSale(sale) || sale.postponed) {
    const time = venueTime(opensAt(sale, onsaleAt));
    lines.push(phase ? t("sale.phase_opens", { phase, time }) : t("sale.sales_open", { time }));
  }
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
  return { label: t("sale.payments_down"), tone: "suspended", text: t("sale.payments_down_text") };
}

/** The presales that are coming or open, in the order in which they open. @param {Sale} sale the general sale */
export const livePresales = (sale) => (sale.presales ?? []).filter(({ state }) => state !== "closed");

/** Such as "Fan club presale". With no presale, it names the general sale. @param {{name?: string}} [presale] */
export function phaseName({ name } = {}) {
  if (name === undefined) return t("sale.general");
  return /pre-?sale/i.test(name) || name.toLowerCase().includes(t("sale.presale").toLowerCase()) ? name : t("sale.named_presale", { name });
}

/** The name of the phase that opens, if the show has more than one. @param {Sale} sale @param {{name: string}} [presale] the one that the sale is */
export const openingPhase = (sale, presale) => (presale || sale.presales ? phaseName(presale) : undefined);

/** A presale's badge, and its times that lie ahead. @param {PresaleState} presale */
export function presaleWords({ state, opens_at: opens, closes_at: closes, line_opens_at: lineOpens }) {
  const times = [];
  if (lineOpens) times.push(t("sale.line_opens", { time: venueTime(lineOpens) }));
  if (state === "coming") times.push(t("sale.opens", { time: venueTime(opens) }));
  if (state !== "closed") times.push(t("sale.closes", { time: venueTime(closes) }));
  return { ...PRESALES[state], times };
}

/**
 * For the catalogue: the presale that is on, or else the next.
 * @param {Sale} sale
 * @returns {Words | undefined}
 */
export function presaleNews(sale) {
  const [open, coming] = ["open", "coming"].map((wanted) => sale.presales?.find(({ state }) => state === wanted));
  if (open) return { ...PHASES.presale, text: t("sale.phase_until", { phase: phaseName(open), time: venueTime(open.closes_at) }) };
  return coming && { label: t("sale.presale_coming"), tone: "soon", text: t("sale.phase_opens", { phase: phaseName(coming), time: venueTime(coming.opens_at) }) };
}

/** For a phase that is sold out: the next chance to buy, or "" if there is none. @param {Sale} sale */
export function nextWords({ next_phase: next, more_seats_at: more }) {
  if (next) return t("sale.next_phase", { phase: phaseName(next), time: venueTime(next.opens_at) });
  return more ? t("sale.more_seats", { time: venueTime(more) }) : "";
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

/** The server's name for a presale of a show, or for its general sale. @param {string} showId @param {string} presale "" for the general sale */
export const phaseId = (showId, presale) => (presale ? `${showId}.${presale}` : showId);
