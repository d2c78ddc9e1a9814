/** @import { Visit } from "./visit.js" */
import { el, fill } from "../shared/dom.js";
import { money, seatName } from "../shared/format.js";
import { t } from "../shared/language.js";
import { seatLine } from "./seat-line.js";
import { stepper } from "./standing.js";

/**
 * Lists the selection, and keeps the focus on the control that had it.
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @param {HTMLElement} fallback takes the focus when nothing is left
 */
export function pickedList(visit, signal, fallback) {
  const { selection, types } = visit;
  const lines = el("ul", { class: "seat-lines picked" });
  const costs = () => `${[...selection.seats.map((seat) => types.costOf([seat])), types.costOf(selection.all)]}`;
  let shown = "";

  function update() {
    shown = costs();
    const focused = lines.contains(document.activeElement) && document.activeElement?.getAttribute("aria-label");
    fill(lines,
      ...selection.seats.map((seat) => seatLine(seat, money(types.costOf([seat]), visit.show),
        el("button", { "class": "remove", "aria-label": t("choose.remove", { seat: seatName(seat) }), "onclick": () => visit.pick(seat) }, "×"))),
      ...selection.areas.map((area) => seatLine(area.seats[0], money(types.costOf(area.seats.slice(0, selection.placesIn(area))), visit.show), stepper(visit, area).element)));
    lines.scrollLeft = lines.scrollWidth;
    const buttons = [...lines.querySelectorAll("button")];
    if (focused) (buttons.find((each) => each.getAttribute("aria-label") === focused) ?? buttons[0] ?? fallback).focus();
  }

  selection.addEventListener("change", update, { signal });
  visit.addEventListener("change", () => shown === costs() || update(), { signal });
  update();
  return lines;
}
