// A show's settings as fields, for creating it and for correcting it.

/** @import { Room, ShowNow, TicketType } from "#api" */
/** @import { ShowCurrency } from "../shared/format.js" */
import { now, setClock } from "../shared/clock.js";
import { el } from "../shared/dom.js";
import { money, venueTime } from "../shared/format.js";
import { afterSaleFields } from "./after-sale-fields.js";
import { beaconField } from "./beacon-field.js";
import { apiField, group, numberInput, optionsOf, textInput, tick } from "./fields.js";
import { inBrief, presentationFields } from "./presentation-fields.js";
import { feeWords, sellerWords, taxWords } from "./tariff-fields.js";
import { localTimeField, NO_TIME } from "./times.js";
import { typeWords } from "./type-fields.js";
import { LABELS, refusal } from "./words.js";

/** @typedef {Record<string, any>} Settings in the API's shape */
/** @typedef {[standard: number, least?: string]} Rule A numeric setting's default and minimum. */

/** @type {Partial<Record<keyof ShowNow, Rule>>} */
const RULES = {
  max_per_order: [8], max_per_fan: [8], hold_seconds: [600], extension_seconds: [300, "0"], payment_seconds: [300], offer_seconds: [1800],
};
/** @type {Partial<Record<keyof Room, Rule>>} */
const ROOM_RULES = { capacity: [10_000], rate_per_second: [33, "0.001"], pass_seconds: [900], claim_seconds: [120] };
const LATE_PAYMENTS = { refund: "Refund it", review: "Leave it for review" };

/** What NO_TIME means, where it is not the show's start. @type {Record<string, string>} */
const DEFAULT_TIMES = { opens_at: "At once", refunds_until: "No refund window", doors_at: "None" };

/** @param {string} key */
export const isTime = (key) => /_(at|until)$/.test(key);

/** @param {Record<string, Rule>} rules @param {Settings | undefined} values */
function numbers(rules, values) {
  const inputs = Object.entries(rules).map(([name, [standard, min = "1"]]) => {
    const input = numberInput(values?.[name] ?? standard, { min, step: min.includes(".") ? "any" : "1" });
    return { name, input, element: apiField(name, input) };
  });
  return {
    element: el("div", { class: "field-grid" }, ...inputs.map(({ element }) => element)),
    read: () => Object.fromEntries(inputs.map(({ name, input }) => [name, input.valueAsNumber])),
  };
}

/** Everything but the plan and the prices. @param {ShowNow & Settings} [show] */
export function showFields(show) {
  const [name, venue] = [textInput(show?.name, { required: true }), textInput(show?.venue)];
  const zone = textInput(show?.time_zone, { required: true, list: "zones", placeholder: "Europe/Helsinki" });
  const time = (/** @type {string} */ key, /** @type {Parameters<typeof localTimeField>[2]} */ options) => localTimeField(LABELS[key], () => zone.value.trim(), { name: key, ...options });
  const times = {
    starts_at: time("starts_at", { value: show?.starts_at, required: true }), onsale_at: time("onsale_at", { value: show?.onsale_at, required: true }),
    sales_close_at: time("sales_close_at", { value: show?.sales_close_at === show?.starts_at ? undefined : show?.sales_close_at, hint: "Empty: when the show starts." }),
  };
  const late = el("select", {}, ...optionsOf(Object.entries(LATE_PAYMENTS), show?.late_payment));
  const [rules, room] = [numbers(RULES, show), numbers(ROOM_RULES, show?.room)];
  const hasRoom = el("input", { type: "checkbox", name: "has room", checked: Boolean(show?.room) });
  const opens = time("opens_at", { value: show?.room?.opens_at, hint: "Empty: at once." });
  const beacon = beaconField(show?.room);
  // A field that is only hidden is still checked, and if it is invalid the browser silently refuses to send the form.
  const roomFields = el("fieldset", { class: "stack", hidden: !show?.room, disabled: !show?.room }, room.element, opens.element, beacon.element);
  hasRoom.addEventListener("change", () => Object.assign(roomFields, { hidden: !hasRoom.checked, disabled: !hasRoom.checked }));
  const afterSale = afterSaleFields(() => zone.value.trim(), show);
  const presentation = presentationFields(() => zone.value.trim(), show);
  return {
    about: [
      el("div", { class: "field-grid" }, apiField("name", name), apiField("venue", venue)),
      el("div", { class: "field-grid" }, apiField("time_zone", zone, "The venue's. Every time here is on its clock."), ...Object.values(times).map(({ element }) => element)),
      el("datalist", { id: "zones" }, ...Intl.supportedValuesOf("timeZone").map((value) => el("option", { value }))),
    ],
    rules: group("Rules", rules.element, apiField("late_payment", late)),
    room: group("Waiting room", !show?.room && tick(hasRoom, "Fans wait in line"), roomFields),
    afterSale: afterSale.element,
    presentation: presentation.element,
    /** @returns {Promise<Settings>} */
    async read() {
      /** @type {Settings} */
      const settings = { name: name.value.trim(), venue: venue.value.trim(), time_zone: zone.value.trim() };
      for (const [key, { read }] of Object.entries(times)) settings[key] = await read();
      await setClock();
      if (settings.starts_at !== show?.starts_at && Date.parse(settings.starts_at) < now()) throw refusal("this time has passed; a show cannot start in the past", "starts_at");
      return {
        ...settings, ...rules.read(), ...(await afterSale.read()), ...(await presentation.read()), late_payment: late.value,
        room: hasRoom.checked ? { ...room.read(), opens_at: await opens.read(), beacon: beacon.read() } : undefined,
      };
    },
  };
}

/** The settings that the API replaces as a whole. */
const WHOLE_SETTINGS = ["ticket_types", "fee", "tax", "seller"];

/** Writes such a setting so that equal ones have equal text. Empty fields are left out, as the API does; a price of 0 is not. @param {any} setting */
function canonical(setting) {
  const text = JSON.stringify(setting ?? {}, (key, value) => (value?.constructor !== Object ? value
    : Object.fromEntries(Object.entries(value).filter(([, each]) => key === "prices" || each).sort(([a], [b]) => (a < b ? -1 : 1)))));
  return text === "[]" ? "{}" : text;
}

/** Those of the whole settings that differ. @param {Settings} wanted @param {Settings} present */
export const changedWholes = (wanted, present) => Object.fromEntries(WHOLE_SETTINGS.filter((key) => canonical(wanted[key]) !== canonical(present[key])).map((key) => [key, wanted[key]]));

/** @param {{seats: {category: string}[]}} plan */
export function seatsByCategory({ seats }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { category } of seats) counts.set(category, (counts.get(category) ?? 0) + 1);
  return counts;
}

/** Settings in words, to be read before they are sent. @param {Settings} settings @param {ShowCurrency} currency */
export function summary({ prices = {}, room = {}, ticket_types: types, fee, tax, seller, ...settings }, currency) {
  const shown = (/** @type {string} */ key, /** @type {any} */ value) => {
    if (key === "late_payment") return LATE_PAYMENTS[/** @type {"refund" | "review"} */ (value)];
    if (typeof value === "boolean") return value ? "On" : "Off";
    if (key === "picture" && value) return "A new one";
    if (key === "description" && value) return inBrief(value);
    if (!isTime(key)) return String(value) || "None";
    if (value === NO_TIME) return DEFAULT_TIMES[key] ?? "When the show starts";
    return `${venueTime(value)} (UTC${value.slice(19).replace(/^\.\d+/, "").replace("Z", "")})`;
  };
  const facts = [
    ...Object.entries({ ...settings, ...room }).filter(([, value]) => value !== undefined).map(([key, value]) => [LABELS[key], shown(key, value)]),
    ...Object.entries(prices).map(([category, price]) => [`Face value of ${category}`, money(price, currency)]),
    ...(types ?? []).map((/** @type {TicketType} */ type) => [type.name, `Face values: ${typeWords(type, currency)}`]),
    types?.length === 0 && ["Ticket types", "Only standard"],
    fee && ["Fee", feeWords(fee, currency)], tax && ["Tax", taxWords(tax)], seller && ["Seller", sellerWords(seller)],
  ].filter(Boolean);
  return el("ul", { class: "rows settings-summary" }, ...facts.map(([name, value]) => el("li", {}, el("span", { class: "muted" }, name), el("strong", {}, value))));
}
