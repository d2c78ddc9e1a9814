/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "../map/plan.js" */
import { ACCESS_NAMES } from "../map/legend.js";
import { el } from "../shared/dom.js";
import { sectionName } from "../shared/format.js";

/** A seat in a selection or a basket. @param {Seat} seat @param {string} price @param {Child} [control] */
export function seatLine(seat, price, control) {
  return el("li", {},
    el("div", {},
      el("strong", {}, seat.row && `Row ${seat.row}, `, `Seat ${seat.number}`), " ",
      el("small", {}, [sectionName(seat.section), seat.category, ACCESS_NAMES[seat.access]].filter(Boolean).join(" · "))),
    el("span", { class: "price" }, price), control);
}
