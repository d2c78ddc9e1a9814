// Seats for one named person: given as complimentary tickets, or held for them to pay.

/** @import { CompRequest, ShowNow } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Allocation } from "./allocation-map.js" */
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { apiField, field, numberInput, optionsOf, textInput, tick } from "./fields.js";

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

/** @param {ShowNow} show @param {SeatChoice} choice */
export function giveTickets(show, choice) {
  const email = textInput("", { required: true, inputmode: "email" });
  return ask({
    title: `Give ${choice.title("complimentary ticket")}`, confirm: "Issue the tickets", text: choice.text, fields: [apiField("email", email), ...choice.fields],
    async act(send) {
      await send("giveTickets", { id: show.id }, { ...choice.read(), email: email.value });
      choice.done?.();
      return "The guest has their tickets.";
    },
  });
}
