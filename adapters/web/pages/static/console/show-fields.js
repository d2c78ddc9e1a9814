// A show's settings as fields, for creating it and for correcting it.

/** @import { StaffShow } from "./staff.js" */
import { el } from "../shared/dom.js";
import { count, money, venueTime } from "../shared/format.js";
import { field, majorUnits, minorUnits, numberInput, optionsOf, textInput, tick } from "./fields.js";
import { localTimeField } from "./times.js";

/** @typedef {Record<string, any>} Settings in the API's shape */

/** @type {Record<string, [label: string, standard: number, least?: string]>} */
const RULES = {
  max_per_order: ["Seats in one order", 8], max_per_fan: ["Seats for one fan", 8], hold_seconds: ["A hold lasts (seconds)", 600],
  extension_seconds: ["A fan may add (seconds)", 300, "0"], payment_seconds: ["A payment may overrun (seconds)", 300],
  offer_seconds: ["A waitlist offer lasts (seconds)", 1800],
};
/** @type {typeof RULES} */
const ROOM_RULES = {
  capacity: ["Fans inside at once", 10_000], rate_per_second: ["Fans called each second", 33, "0.001"],
  pass_seconds: ["A pass lasts (seconds)", 900], claim_seconds: ["A call waits (seconds)", 120],
};
/** @type {Record<string, string>} */
const LABELS = {
  name: "Name", venue: "Venue", time_zone: "Time zone", starts_at: "The show starts", onsale_at: "Sales open", sales_close_at: "Sales close",
  opens_at: "The line opens", late_payment: "Money that comes too late",
  ...Object.fromEntries(Object.entries({ ...RULES, ...ROOM_RULES }).map(([name, [label]]) => [name, label])),
};

/** The API's way to take a time back to its default. */
export const NO_TIME = "0001-01-01T00:00:00Z";

/** @param {string} legend @param {(Node | false)[]} children */
export const group = (legend, ...children) => el("fieldset", { class: "box stack" }, el("legend", {}, legend), ...children);

/** @param {typeof RULES} rules @param {Settings | undefined} values */
function numbers(rules, values) {
  const inputs = Object.entries(rules).map(([name, [label, standard, min = "1"]]) => {
    const input = numberInput(values?.[name] ?? standard, { min, step: min.includes(".") ? "any" : "1" });
    return { name, input, element: field(label, input) };
  });
  return {
    element: el("div", { class: "field-grid" }, ...inputs.map(({ element }) => element)),
    read: () => Object.fromEntries(inputs.map(({ name, input }) => [name, input.valueAsNumber])),
  };
}

/** Everything but the plan and the prices. @param {StaffShow & Settings} [show] */
export function showFields(show) {
  const [name, venue] = [textInput(show?.name, { required: true }), textInput(show?.venue)];
  const zone = textInput(show?.time_zone, { required: true, list: "zones", placeholder: "Europe/Helsinki" });
  const time = (/** @type {string} */ key, /** @type {Parameters<typeof localTimeField>[2]} */ options) => localTimeField(LABELS[key], () => zone.value.trim(), options);
  const times = {
    starts_at: time("starts_at", { value: show?.starts_at, required: true }), onsale_at: time("onsale_at", { value: show?.onsale_at, required: true }),
    sales_close_at: time("sales_close_at", { value: show?.sales_close_at === show?.starts_at ? undefined : show?.sales_close_at, hint: "Empty: when the show starts." }),
  };
  const late = el("select", {}, ...optionsOf([["refund", "Refund it"], ["review", "Leave it for review"]], show?.late_payment));
  const [rules, room] = [numbers(RULES, show), numbers(ROOM_RULES, show?.room)];
  const hasRoom = el("input", { type: "checkbox", checked: Boolean(show?.room) });
  const opens = time("opens_at", { hint: show?.room ? "Empty: no change." : "Empty: at once." });
  const roomFields = el("div", { class: "stack", hidden: !show?.room }, room.element, opens.element);
  hasRoom.addEventListener("change", () => (roomFields.hidden = !hasRoom.checked));
  return {
    about: [
      el("div", { class: "field-grid" }, field(LABELS.name, name), field(LABELS.venue, venue)),
      el("div", { class: "field-grid" }, field(LABELS.time_zone, zone, "The venue's. Every time here is on its clock."), ...Object.values(times).map(({ element }) => element)),
      el("datalist", { id: "zones" }, ...Intl.supportedValuesOf("timeZone").map((value) => el("option", { value }))),
    ],
    rules: group("Rules", rules.element, field(LABELS.late_payment, late)),
    room: group("Waiting room", !show?.room && tick(hasRoom, "Fans wait in line"), roomFields),
    /** @returns {Promise<Settings>} */
    async read() {
      /** @type {Settings} */
      const settings = { name: name.value.trim(), venue: venue.value.trim(), time_zone: zone.value.trim() };
      for (const [key, { read }] of Object.entries(times)) settings[key] = await read();
      return { ...settings, ...rules.read(), late_payment: late.value, room: hasRoom.checked ? { ...room.read(), opens_at: await opens.read() } : undefined };
    },
  };
}

/** A price in major units for each category. @param {Map<string, number>} seats by category @param {Map<string, string>} typed @param {boolean} blockable */
export function priceFields(seats, typed, blockable) {
  const rows = [...seats].map(([category, n]) => {
    const price = textInput(typed.get(category), { inputmode: "decimal", required: blockable || typed.has(category) });
    price.addEventListener("input", () => typed.set(category, price.value));
    const blocked = el("input", { "type": "checkbox", "aria-label": `Block ${category}` });
    blocked.addEventListener("change", () => (price.disabled = blocked.checked));
    return { category, price, blocked, element: el("div", {}, field(`Price of ${category}`, price, count(n, "seat")), blockable && tick(blocked, "Block instead")) };
  });
  return {
    element: el("div", { class: "field-grid" }, ...rows.map(({ element }) => element)),
    blocked: () => rows.filter(({ blocked }) => blocked.checked).map(({ category }) => category),
    /** @param {number} digits */
    read: (digits) => Object.fromEntries(rows.filter(({ price }) => !price.disabled && price.value.trim())
      .map(({ category, price }) => [category, minorUnits(`the price of ${category}`, price.value, digits)])),
  };
}

/** @param {StaffShow} show */
export const typedPrices = (show) => new Map(Object.entries(show.prices).map(([category, price]) => [category, majorUnits(price, show.currency_digits)]));

/** @param {{seats: {category: string}[]}} plan */
export function seatsByCategory({ seats }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { category } of seats) counts.set(category, (counts.get(category) ?? 0) + 1);
  return counts;
}

/** Settings as fans will see them, to be read before they are sent. @param {Settings} settings @param {StaffShow} currency */
export function summary({ prices = {}, room = {}, ...settings }, currency) {
  const shown = (/** @type {string} */ key, /** @type {any} */ value) => {
    if (!key.endsWith("_at")) return String(value) || "None";
    return value === NO_TIME ? "When the show starts" : `${venueTime(value)} (UTC${value.slice(19).replace(/^\.\d+/, "").replace("Z", "")})`;
  };
  const facts = [
    ...Object.entries({ ...settings, ...room }).filter(([, value]) => value !== undefined).map(([key, value]) => [LABELS[key], shown(key, value)]),
    ...Object.entries(prices).map(([category, price]) => [category, money(price, currency)]),
  ];
  return el("ul", { class: "rows" }, ...facts.map(([name, value]) => el("li", {}, el("span", { class: "muted" }, name), el("strong", {}, value))));
}
