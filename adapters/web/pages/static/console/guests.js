// Seats for one named person: given as complimentary tickets, or held for them to pay.

/** @import { CompRequest, Offer, StaffShow } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Allocation } from "./allocation-map.js" */
import { el } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ask, tell } from "./ask.js";
import { apiField, field, numberInput, optionsOf, textInput, tick } from "./fields.js";
import { written } from "./times.js";
import { seatsWords } from "./words.js";

const HOURS_IN_A_WEEK = 7 * 24; // the longest offer that the server makes

/**
 * @typedef {object} SeatChoice
 * @property {(noun: string) => string} title
 * @property {string} text
 * @property {Node[]} fields
 * @property {() => Omit<CompRequest, "email" | "reason">} read
 * @property {() => void} [done]
 */

/** @param {Seat[]} seats @param {() => void} done @returns {SeatChoice} */
export function pickedSeats(seats, done) {
  const wheelchair = seats.some((seat) => seat.access);
  return {
    title: (noun) => count(seats.length, noun), fields: [], done,
    text: `Any seat that no fan has will do, blocked or allocated too.${wheelchair ? " Some of these are accessible seats." : ""}`,
    read: () => ({ seat_ids: seats.map(({ id }) => id), wheelchair }),
  };
}

/** @param {Allocation} allocation @param {Seat[]} seats all of its seats @returns {SeatChoice} */
export function bestSeatsOf({ name, available }, seats) {
  const categories = [...new Set(seats.map((seat) => seat.category))].map((each) => /** @type {[string, string]} */ ([each, each]));
  const [quantity, category, split] = [numberInput(2), el("select", {}, ...optionsOf([["", "Any"], ...categories])), el("input", { type: "checkbox" })];
  return {
    title: (noun) => `${noun}s from ${name}`,
    text: `The best of its ${count(available, "free seat")} are taken. For particular seats, pick them on the map instead.`,
    fields: [el("div", { class: "field-row" }, field("How many", quantity), field("Category", category)), tick(split, "They may sit apart")],
    read: () => ({ allocation: name, best_available: { quantity: quantity.valueAsNumber, category: category.value || undefined, allow_split: split.checked } }),
  };
}

/** How many of the seats get each ticket type. A show without types has no fields. @param {StaffShow} show */
function typeCounts({ ticket_types: types = [] }) {
  const counts = types.map(() => numberInput(undefined, { required: false, min: "0", placeholder: "0" }));
  return {
    element: types.length > 0 && el("fieldset", { class: "stack" }, el("legend", {}, "Ticket types"),
      el("p", { class: "muted" }, "How many of the seats get each type, the dearest first. The rest are standard."),
      el("div", { class: "field-grid narrow-fields" }, ...types.map(({ id, name = id }, n) => field(name, counts[n])))),
    read() {
      const named = types.flatMap(({ id }, n) => (counts[n].valueAsNumber > 0 ? [[id, counts[n].valueAsNumber]] : []));
      return { ticket_types: named.length ? Object.fromEntries(named) : undefined };
    },
  };
}

/** @param {StaffShow} show @param {SeatChoice} choice */
export function giveTickets(show, choice) {
  const [email, types] = [textInput("", { required: true, inputmode: "email" }), typeCounts(show)];
  return ask({
    title: `Give ${choice.title("complimentary ticket")}`, confirm: "Issue the tickets", text: choice.text, fields: [apiField("email", email), ...choice.fields, types.element],
    async act(send) {
      await send("giveTickets", { id: show.id }, { ...choice.read(), ...types.read(), email: email.value });
      choice.done?.();
      return "The guest has their tickets.";
    },
  });
}

/** @param {StaffShow} show @param {SeatChoice} choice */
export function offerSeats(show, choice) {
  const [email, hours] = [textInput("", { name: "email", required: true, inputmode: "email" }), numberInput(24, { max: String(HOURS_IN_A_WEEK) })];
  const [replace, types] = [el("input", { type: "checkbox" }), typeCounts(show)];
  /** @type {Offer} */
  let offer;
  return ask({
    title: `Offer ${choice.title("seat")}`, confirm: "Hold them for the fan", text: `The fan is mailed a link to pay the usual price. ${choice.text}`,
    fields: [
      field("The fan's e-mail address", email), ...choice.fields, types.element, field("Hours to pay", hours), tick(replace, "Cancel the fan's unpaid order, if they have one"),
    ],
    async act(send) {
      offer = await send("offerSeats", { id: show.id }, {
        ...choice.read(), ...types.read(), email: email.value, seconds: hours.valueAsNumber * 3600, replace_basket: replace.checked,
      });
      choice.done?.();
      return "The seats are held for the fan.";
    },
    afterwards: () => showOffer(show, offer),
  });
}

/** @param {StaffShow} show @param {Offer} offer */
function showOffer(show, offer) {
  const link = textInput(new URL(offer.link, location.href).href, { readonly: true });
  link.addEventListener("focus", () => link.select());
  tell("The offer is made",
    el("p", {}, `${seatsWords(offer.seat_ids)}, for ${money(offer.amount, show)}. The fan can pay until ${written(offer.held_until, show.time_zone, "minute")}.`),
    field("Link to pay", link, "You can pass it on too. It works only for whoever signs in with the fan's address."));
}
