// Money, times and seats as fans read them.

/** @import { ShowNow } from "#api" */
import { locale, t } from "./language.js";

export { seatName, sectionName } from "../map/names.js";

/** @typedef {Pick<ShowNow, "currency" | "currency_digits">} ShowCurrency */

const whole = new Intl.NumberFormat(locale);

/** @type {Map<string, Intl.NumberFormat>} */
const currencies = new Map();

/**
 * The number of decimal places comes from the show, since Intl differs from ISO 4217 for some currencies.
 * @param {number} minor
 * @param {ShowCurrency} show
 */
export function money(minor, { currency, currency_digits: digits }) {
  const format = currencies.get(currency) ??
    new Intl.NumberFormat(locale, { style: "currency", currency, minimumFractionDigits: digits, maximumFractionDigits: digits });
  currencies.set(currency, format);
  return format.format(minor / 10 ** digits);
}

/** @param {number} n @param {string} [noun] for staff's pages: an English one whose plural adds an s */
export const count = (n, noun) => whole.format(n) + (noun ? ` ${noun}${n === 1 ? "" : "s"}` : "");

/** Such as "5 minutes". @param {number} n @param {"minute" | "hour" | "day"} unit */
export const timeSpan = (n, unit) => n.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });

/** Such as "fees and VAT". @param {string[]} names */
export const allOf = (names) => new Intl.ListFormat(locale).format(names);

/** Such as "Gold or Silver". @param {string[]} names */
export const anyOf = (names) => new Intl.ListFormat(locale, { type: "disjunction" }).format(names);

/**
 * Writes parts of what the venue's clock reads. The API's times carry the venue's offset, so the browser's own
 * zone and its zone tables play no part.
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function atVenue(time, parts) {
  return new Date(`${time.slice(0, 19)}Z`).toLocaleString(locale, { ...parts, timeZone: "UTC" });
}

/** @param {string} time */
export function venueTime(time) {
  const day = atVenue(time, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
  return t("time.at_venue", { day, time: atVenue(time, { timeStyle: "short" }) });
}

/**
 * As venueTime, for a time that does not carry the venue's offset. A browser that does not know the zone writes UTC.
 * @param {string} time @param {string} timeZone
 */
export function timeIn(time, timeZone) {
  try {
    return venueTime(new Date(time).toLocaleString("sv-SE", { timeZone }).replace(" ", "T")); // Swedish writes 2027-01-15 09:00:00
  } catch {
    return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "long", timeZone: "UTC" });
  }
}

/** @param {Pick<ShowNow, "starts_at" | "venue">} show */
export const whenAndWhere = (show) => [venueTime(show.starts_at), show.venue].filter(Boolean).join(" · ");

/** Writes 9:59, 1:02:03 or 2 days 1:02:03. @param {number} ms */
export function duration(ms) {
  const s = Math.max(0, Math.ceil(ms / 1000));
  const [days, hours, minutes] = [Math.floor(s / 86400), Math.floor(s / 3600) % 24, Math.floor(s / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  if (s < 3600) return `${minutes}:${two(s % 60)}`;
  return `${days ? `${timeSpan(days, "day")} ` : ""}${hours}:${two(minutes)}:${two(s % 60)}`;
}

export const ACCESS_NAMES = { "wheelchair": t("seat.wheelchair"), "companion": t("seat.companion"), "": "" };
