// Times on the venue's clock: written, typed, and as the Unix microseconds in which the log keeps them.

import { el, fill } from "../shared/dom.js";
import { field, optionsOf } from "./fields.js";
import { call, refusal } from "./staff.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { weekday: "short", day: "numeric", month: "short", year: "numeric" },
  clock: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
  exact: { hour: "2-digit", minute: "2-digit", second: "2-digit", fractionalSecondDigits: 3, timeZoneName: "short" },
  brief: { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
  full: { dateStyle: "medium", timeStyle: "long" },
};

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {number | string} time microseconds, or as the API writes it @param {string} zone @param {"day" | "clock" | "exact" | "brief" | "full"} style */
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

/**
 * A date and time at the venue. The server turns it into an instant. Where the clocks go back over it, the person must say which is meant.
 * @param {string} label
 * @param {() => string} zone
 * @param {{value?: string, hint?: string, required?: boolean, suggested?: number}} [options] `value` carries the venue's
 * offset. `suggested`, in microseconds, only saves typing.
 */
export function localTimeField(label, zone, { value, hint, required = false, suggested } = {}) {
  const fine = suggested !== undefined || (value !== undefined && value.slice(17, 19) !== "00");
  const input = el("input", { type: "datetime-local", step: fine ? "1" : "60", required, value: value?.slice(0, fine ? 19 : 16) });
  const which = el("select", { "aria-label": `${label}: which of the two`, "hidden": true });
  const first = { typed: input.value, zone: zone() };
  // Swedish writes dates as ISO 8601 does.
  if (suggested) input.value = new Date(suggested / 1000).toLocaleString("sv-SE", { timeZone: zone() }).replace(" ", "T");
  let offered = "";
  const element = field(label, input, hint);
  element.append(which);
  input.addEventListener("input", () => Object.assign(which, { hidden: true, value: "" }));

  /** @returns {Promise<string | undefined>} the instant, with the venue's offset; nothing if the field is empty */
  async function read() {
    if (input.value === first.typed && zone() === first.zone) return value;
    if (!input.value) return undefined;
    /** @type {{instants: string[]}} */
    const { instants } = await call("resolveLocalTime", { zone: zone(), time: input.value.length === 16 ? `${input.value}:00` : input.value });
    const typed = `${label}: ${input.value.replace("T", " ")}`;
    which.hidden = instants.length < 2;
    if (instants.length === 0) throw refusal(`${typed} does not occur in ${zone()}, where the clocks go forward then`);
    if (instants.length === 1) return instants[0];
    if (offered === instants.join() && which.value) return which.value;
    offered = instants.join();
    fill(which, ...optionsOf([["", "It occurs twice: choose"], [instants[0], "The first, before the clocks go back"], [instants[1], "The second, after they go back"]]));
    which.focus();
    throw refusal(`${typed} occurs twice in ${zone()}, where the clocks go back; choose which is meant`);
  }
  return { element, read };
}
