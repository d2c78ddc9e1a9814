/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "../map/plan.js" */
import { el } from "../shared/dom.js";
import { ACCESS_NAMES, sectionName } from "../shared/format.js";

/** A seat or standing places in a selection or a basket. @param {Seat} seat @param {string} price @param {Child} [control] */
export function seatLine(seat, price, control) {
  return el("li", {},
    el("div", {},
      el("strong", {}, seat.row && `Row ${seat.row}, `, seat.standing ? "Standing" : `Seat ${seat.number}`), " ",
      el("small", {}, [...new Set([sectionName(seat.section), seat.category, ACCESS_NAMES[seat.access]])].filter(Boolean).join(" · "))),
    el("span", { class: "price" }, price), control);
}
