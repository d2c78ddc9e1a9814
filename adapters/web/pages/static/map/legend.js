/** @import { Status } from "./looks.js" */
/** @import { Plan } from "./plan.js" */
import { el } from "../shared/dom.js";
import { ACCESS_NAMES } from "../shared/format.js";
import { t } from "../shared/language.js";
import { hatchPicture, SHADES, seatPicture, shadePicture } from "./looks.js";

const SIZE = 42; // sharp on the densest screens

export { ACCESS_NAMES };

/** @param {HTMLCanvasElement} picture @param {string} name */
const entry = (picture, name) => el("li", {}, el("span", { "aria-hidden": "true" }, picture), name);

/**
 * The legend of the categories' colours. The caller places it.
 * @param {Map<string, string>} colours from categoryColours
 * @param {(category: string) => string} [describe] An entry's text, such as the name with a price.
 */
export function categoryLegend(colours, describe = (category) => category) {
  return el("ul", { "class": "map-categories", "aria-label": t("map.category_key") },
    ...[...colours].map(([category, colour]) => entry(seatPicture(SIZE, "available", colour), describe(category))));
}

/** The map's two legends: one for sections when zoomed out, and one for seats when zoomed in. @param {Plan} plan @param {Partial<Record<Status, string>>} names */
export function legends(plan, names) {
  const statuses = /** @type {[Status, string][]} */ (Object.entries(names));
  const kinds = /** @type {const} */ (["wheelchair", "companion"]).filter((kind) => plan.seats.some((seat) => seat.access === kind));
  return {
    sections: el("ul", { "aria-label": t("map.section_key") },
      ...SHADES.map(({ alpha, name }) => entry(shadePicture(SIZE, alpha), name)),
      entry(hatchPicture(SIZE), t("map.none_left"))),
    seats: el("ul", { "aria-label": t("map.seat_key") },
      ...statuses.map(([status, name]) => entry(seatPicture(SIZE, status), name)),
      ...kinds.map((kind) => entry(seatPicture(SIZE, "available", undefined, kind), ACCESS_NAMES[kind]))),
  };
}
