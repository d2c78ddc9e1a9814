/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "../map/plan.js" */
import { placeName, rowName } from "../map/names.js";
import { el } from "../shared/dom.js";
import { ACCESS_NAMES, sectionName } from "../shared/format.js";

/** A seat or standing places in a selection or a basket. @param {Seat} seat @param {Child} price @param {Child} [control] */
export function seatLine(seat, price, control) {
  return el("li", {},
    el("div", {},
      el("strong", {}, [rowName(seat.row), placeName(seat)].filter(Boolean).join(", ")), " ",
      el("small", {}, [...new Set([sectionName(seat.section), seat.category, ACCESS_NAMES[seat.access]])].filter(Boolean).join(" · "))),
    el("span", { class: "price" }, price), control);
}
