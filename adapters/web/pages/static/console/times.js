// Times on the venue's clock: written, typed, and as the Unix microseconds in which the log keeps them.

import { el, fill } from "../shared/dom.js";
import { field, optionsOf } from "./fields.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

/** The zero time, which tells the API to reset a time to its default. */
export const NO_TIME = "0001-01-01T00:00:00Z";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { weekday: "short", day: "numeric", month: "short", year: "numeric" },
  clock: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
  exact: { hour: "2-digit", minute: "2-digit", second: "2-digit", fractionalSecondDigits: 3, timeZoneName: "short" },
  brief: { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
  minute: { weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit" },
  full: { dateStyle: "medium", timeStyle: "long" },
};

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {number | string} time microseconds, or as the API writes it @param {string} zone @param {"day" | "clock" | "exact" | "brief" | "minute" | "full"} style */
export function written(time, zone, style) {
  const format = formats.get(style + zone) ?? new Intl.DateTimeFormat("en-GB", { ...STYLES[style], timeZone: zone });
  formats.set(style + zone, format);
  return format.format(typeof time === "string" ? Date.parse(time) : Math.floor(time / 1000));
}

/** @param {string} time */
export function micros(time) {
  const [, fraction = ""] = /\.(\d+)/.exec(time) ?? [];
  return Date.parse(time.replace(/\.\d+/, "")) * 1000 + Number(fraction.padEnd(6, "0").slice(0, 6));
}

/** @param {number} time in microseconds */
export const instant = (time) => `${new Date(Math.floor(time / 1000)).toISOString().slice(0, 19)}.${String(time % 1e6).padStart(6, "0")}Z`;

/** A zone's local time, in the format of a datetime-local input. The Swedish locale writes dates as ISO 8601 does. @param {number} ms @param {string} zone */
const wallClock = (ms, zone) => new Date(ms).toLocaleString("sv-SE", { timeZone: zone }).replace(" ", "T");

/**
 * A date and time at the venue. The server turns it into an instant. If the time occurs twice because the clocks go back, the person must choose one.
 * @param {string} label
 * @param {() => string} zone
 * @param {{name?: string, value?: string, hint?: string, required?: boolean, suggested?: number}} [options] `value` is in
 * UTC or carries the venue's offset. `suggested`, in microseconds, is filled in to save typing.
 */
export function localTimeField(label, zone, { name, value, hint, required = false, suggested } = {}) {
  const fine = suggested !== undefined || (value !== undefined && value.slice(17, 19) !== "00");
  const wall = value?.endsWith("Z") ? wallClock(Date.parse(value), zone()) : value;
  const input = el("input", { type: "datetime-local", name, step: fine ? "1" : "60", required, value: wall?.slice(0, fine ? 19 : 16) });
  const which = el("select", { "aria-label": `${label}: which of the two`, "hidden": true });
  const first = { typed: input.value, zone: zone() };
  if (suggested) input.value = wallClock(suggested / 1000, zone());
  let offered = "";
  const element = field(label, input, hint);
  element.append(which);
  input.addEventListener("input", () => Object.assign(which, { hidden: true, value: "" }));

  /** @returns {Promise<string | undefined>} the instant, with the venue's offset; nothing if the field is empty */
  async function read() {
    if (input.value === first.typed && zone() === first.zone) return value;
    if (!input.value) return undefined;
    if (!/^(19[7-9]|2[01]\d)\d-/.test(input.value)) throw refusal(`${label}: the year must be from 1970 to 2199`, name);
    const { instants } = await call("resolveLocalTime", { zone: zone(), time: input.value.length === 16 ? `${input.value}:00` : input.value });
    const typed = `${label}: ${input.value.replace("T", " ")}`;
    which.hidden = instants.length < 2;
    if (instants.length === 0) throw refusal(`${typed} does not occur in ${zone()}, where the clocks go forward then`, name);
    if (instants.length === 1) return instants[0];
    if (offered === instants.join() && which.value) return which.value;
    offered = instants.join();
    fill(which, ...optionsOf([["", "It occurs twice: choose"], [instants[0], "The first, before the clocks go back"], [instants[1], "The second, after they go back"]]));
    which.focus();
    throw refusal(`${typed} occurs twice in ${zone()}, where the clocks go back; choose which is meant`, name);
  }
  return { element, read };
}
