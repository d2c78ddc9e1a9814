// A timeline in plain words.

/** @import { CaseOrder, OrderRecord, StoryLine } from "#api" */
/** @import { Child } from "../shared/dom.js" */
import { el } from "../shared/dom.js";
import { addressOf } from "./address.js";
import { showOf } from "./shows.js";
import { written } from "./times.js";
import { seatLabels } from "./words.js";

/** @typedef {OrderRecord & Partial<CaseOrder>} ShownOrder An order in a fan's case has more fields than one that waits for review. */

/** An order's short name: the six characters of its id after the show's id, which are enough to tell a few orders apart. @param {string} id */
export const orderName = (id) => `Order ${id.split(".")[1].slice(0, 6)}`;

/** @param {string} id */
export const orderLink = (id) => el("a", { href: addressOf("support", id.split(".")[0], { order: id }) }, orderName(id));

/** @param {ShownOrder} order @param {string} seatId */
export const ticketName = (order, seatId) => order.seat_names?.[seatId]?.replace(/^s/, "S") ?? seatLabels(seatId);

/** @param {string} actor */
const actorName = (actor) => (actor.startsWith("staff:") ? `${actor.slice("staff:".length)} (staff)` : actor === "system" ? "the system" : "the fan");

/** @param {string} status */
export const badge = (status) => el("span", { "class": "badge", "data-status": status }, status === "superseded" ? "replaced" : status.replaceAll("_", " "));

/**
 * @param {StoryLine[]} lines
 * @param {(line: StoryLine) => Child[]} more What else to put under a line.
 */
export function storyList(lines, more) {
  let lastDay = "";
  return el("ol", { class: "story" }, ...lines.map((line) => {
    const zone = showOf(line.show_id).time_zone;
    const [day, before] = [written(line.at, zone, "day"), lastDay];
    lastDay = day;
    return el("li", { "data-status": line.status },
      el("time", { datetime: line.at }, written(line.at, zone, "exact"), day !== before && ` · ${day}`),
      el("p", {}, line.text),
      line.reason && el("blockquote", {}, line.reason),
      el("p", { class: "small-print" }, line.actor && el("span", {}, `By ${actorName(line.actor)}`), ...more(line)));
  }));
}
