// Picking free seats for an order, on the map or by typing their ids.

/** @import { OrderRecord } from "#api" */
import { el, setText } from "../shared/dom.js";
import { count, seatName } from "../shared/format.js";
import { field, textInput } from "./fields.js";
import { overviewOf, planOf } from "./shows.js";
import { codesOf, StaffMap } from "./staff-map.js";
import { refusal } from "./words.js";

/** @param {string} text */
export const seatIdsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** Its element sends "input" whenever the pick changes. @param {OrderRecord} order */
export async function freeSeatPicker(order) {
  const [{ show, seats }, plan] = await Promise.all([overviewOf(order.show_id), planOf(order.show_id)]);
  const typed = textInput("", { name: "seat_ids", required: true, spellcheck: "false" });
  const remark = el("p", { class: "muted", role: "status" });
  const map = new StaffMap(plan, show, (seat) => {
    const free = map.statusOf(seat) === "available" || map.picked.has(seat);
    setText(remark, free ? "" : `${seatName(seat)} is ${map.statusOf(seat)}.`);
    if (!free) return;
    map.toggle(seat);
    typed.value = [...map.picked].map(({ id }) => id).join(", ");
    typed.dispatchEvent(new Event("input", { bubbles: true }));
  });
  typed.addEventListener("input", () => map.pick(plan.find(seatIdsIn(typed.value))));
  map.show(codesOf(seats));
  requestAnimationFrame(() => map.map.showsSeats || map.map.reveal(plan.find(order.seat_ids)));
  return {
    element: el("div", { class: "stack" }, map.element, field("New seats", typed, "Pick them on the map, or type their ids."), remark),
    /** @param {number} wanted */
    read(wanted) {
      const ids = seatIdsIn(typed.value);
      if (ids.length !== wanted) throw refusal(`pick ${count(wanted, "seat")}${ids.length ? `, not ${ids.length}` : ""}`, typed.name);
      return ids;
    },
  };
}
