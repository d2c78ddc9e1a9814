/** @import { Plan, Seat } from "../map/plan.js" */
import { field, form, textInput } from "./fields.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

/** A form that finds a seat by its id or its labels. @param {string} showId @param {() => Plan} plan @param {(seat: Seat) => unknown} found */
export function seatFinder(showId, plan, found) {
  const [{ section, row, number }] = plan().seats;
  const example = [section, row, number].join(" ");
  const typed = textInput("", { required: true, placeholder: example });
  async function act() {
    const { seats } = await call("search", {}, { query: typed.value, show_id: showId });
    if (seats.length > 1) throw refusal(`that may be any of ${seats.map(({ id }) => id).join(", ")}; type one of these ids`);
    const [seat] = plan().find(seats.map(({ id }) => id));
    if (!seat) throw refusal(`this show has no such seat; type its id, or its section, row and number, as in “${example}”`);
    found(seat);
  }
  return form({ submit: "Find seat", kind: "inline", act }, field("Seat", typed));
}
