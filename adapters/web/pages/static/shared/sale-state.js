// The server's `sale` in words, for the show's page, the catalogue and the console. No screen works the state out itself.

/** @import { Sale } from "#api" */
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
 */
export function openingWords(sale, onsaleAt) {
  const lines = [];
  if (sale.joining === "not_yet" && sale.line_opens_at) lines.push(`The line opens ${venueTime(sale.line_opens_at)}`);
  if (beforeSale(sale) || sale.postponed) lines.push(`Sales open ${venueTime(opensAt(sale, onsaleAt))}`);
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
