/** @import { Show } from "./api.js" */
import { now } from "./clock.js";

/**
 * Whether a show takes holds at this moment.
 * @param {Show} show
 * @returns {"soon" | "open" | "suspended" | "closed" | "cancelled"}
 */
export function saleState(show) {
  if (show.cancelled) return "cancelled";
  if (now() >= Date.parse(show.sales_close_at)) return "closed";
  if (now() < Date.parse(show.onsale_at)) return "soon";
  return show.suspended ? "suspended" : "open";
}
