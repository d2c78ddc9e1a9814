// A waiting room's setting `beacon`.

/** @import { Room } from "#api" */
import { el } from "../shared/dom.js";
import { tick } from "./fields.js";
import { LABELS } from "./words.js";

/** @param {Room} [room] */
export function beaconField(room) {
  const box = el("input", { type: "checkbox", name: "beacon", checked: Boolean(room?.beacon) });
  const hint = el("p", { class: "muted" }, "Then nobody can know the order early, not even you. The line starts 3 to 6 s later. The servers need --beacon-url.");
  return {
    element: el("div", {}, tick(box, LABELS.beacon), hint),
    /** Undefined while it stays off, as the API leaves it out then. */
    read: () => (box.checked || room?.beacon ? box.checked : undefined),
  };
}
