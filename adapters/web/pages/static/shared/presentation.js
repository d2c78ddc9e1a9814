// A show's picture and its time for doors.

/** @import { ShowNow } from "#api" */
import { atVenue, venueTime } from "./format.js";
import { t } from "./language.js";

/** @param {string} digest */
export const picturePath = (digest) => `/pictures/${digest}`;

/** The picture as a small square. @param {string} digest */
export const smallPicturePath = (digest) => `${picturePath(digest)}/small`;

/** It gives the date only if the doors open on the day before the start. A cancelled show opens none.
 * @param {Pick<ShowNow, "starts_at" | "doors_at"> & {cancelled?: boolean}} show */
export function doorsWords({ doors_at: doors, starts_at: start, cancelled }) {
  if (!doors || cancelled) return undefined;
  return t("shop.doors", { time: doors.slice(0, 10) === start.slice(0, 10) ? atVenue(doors, { timeStyle: "short" }) : venueTime(doors) });
}
