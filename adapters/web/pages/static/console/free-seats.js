// Picking free seats for an order, on the map or by typing their ids.

/** @import { OrderRecord } from "#api" */
import { el, setText } from "../shared/dom.js";
import { count, seatName } from "../shared/format.js";
import { readAllocations } from "./allocation-map.js";
import { field, optionsOf, textInput } from "./fields.js";
import { overviewAndPlan } from "./shows.js";
import { codeOf, codesOf, StaffMap } from "./staff-map.js";
import { refusal } from "./words.js";

/** @param {string} text */
export const seatIdsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** Its element sends "input" whenever the pick changes. @param {OrderRecord} order */
export async function freeSeatPicker(order) {
  const [[{ show, seats }, plan], allocations] = await Promise.all([overviewAndPlan(order.show_id), readAllocations(order.show_id)]);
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
  const source = el("select", {}, ...optionsOf(allocations.onOffer().map(({ name, label, available }) => [name, `${label} (${count(available)} free)`])));
  /** Shows the free seats of the chosen allocation as the available ones. */
  function offer() {
    const codes = codesOf(seats);
    map.show(codes);
    for (const seat of plan.seats) {
      if (map.isFree(seat)) codes[seat.index] = codeOf(allocations.of(seat)?.name === source.value ? "available" : "blocked");
    }
    map.show(codes);
  }
  source.addEventListener("change", () => {
    offer();
    map.map.reveal(plan.seats.filter((seat) => map.statusOf(seat) === "available"));
  });
  map.allocate(allocations, false);
  offer();
  requestAnimationFrame(() => map.map.showsSeats || map.map.reveal(plan.find(order.seat_ids)));
  return {
    element: el("div", { class: "stack" }, allocations.named.length > 0 && field("Take seats from", source),
      map.element, field("New seats", typed, "Pick them on the map, or type their ids."), remark),
    /** @param {number} wanted */
    read(wanted) {
      const ids = seatIdsIn(typed.value);
      if (ids.length !== wanted) throw refusal(`pick ${count(wanted, "seat")}${ids.length ? `, not ${ids.length}` : ""}`, typed.name);
      return ids;
    },
  };
}
