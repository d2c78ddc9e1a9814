// The words for a section, a row and a seat.

import { t } from "../shared/language.js";

/** @typedef {{section: string, row: string, number: string, standing?: boolean}} Labels */

// Matches a label that has its own noun, such as "Table 3" or "2. Reihe", but not "AAA", "VIII" or "12 bis".
// The server has the same rule, in domain/seating/names.go.
const WORDED = /^\p{L}{3,}\.? \S|\p{Lu}\p{Ll}{2}|\d\. \p{L}{3}|\p{Lo}{2}/u;
const WORD_AND_COUNT = /^(\p{L}{3,}\.?) (\S*\d\S*|\p{Lu}+)$/u;

/** @param {string} id of the message that gives the label a noun @param {string} label */
const introduce = (id, label) => (WORDED.test(label) ? label : t(id, { label }));

/** "112" reads as "Section 112", while "Balcony" stays as it is. @param {string} name */
export const sectionName = (name) => (name.length <= 4 ? t("seat.named_section", { label: name }) : name);

/** "Row A" or "Table 3", and nothing in a section without rows. @param {string} row */
export const rowName = (row) => row && introduce("seat.named_row", row);

/** "Seat 1", "Stool 1" or "Standing". @param {{number: string, standing?: boolean}} seat */
export const placeName = ({ number, standing }) => (standing ? t("seat.standing") : introduce("seat.named_seat", number));

/** @param {Labels} seat */
export const seatName = (seat) => [sectionName(seat.section), rowName(seat.row), placeName(seat)].filter(Boolean).join(", ");

/** Splits "Table 3" into a heading and a value. @param {string} noun @param {string} label @returns {[string, string]} */
function headed(noun, label) {
  const [, word = noun, value = label] = WORD_AND_COUNT.exec(label) ?? [];
  return [word, value];
}

/** Headings and values for a ticket, such as ["Table", "3"]. @param {Labels} seat @returns {[string, string][]} */
export function seatFacts({ section, row, number, standing }) {
  /** @type {[string, string][]} */
  const facts = [[t("seat.section"), section], headed(t("seat.row"), row), standing ? [t("seat.place"), t("seat.standing")] : headed(t("seat.seat"), number)];
  return facts.filter(([, value]) => value);
}

/** What fits on a seat: "Stool 1" gives "1". @param {string} label */
export const shortLabel = (label) => headed("", label)[1];
