/** @import { Status } from "#api" */
import { timeSpan } from "../shared/format.js";
import { t } from "../shared/language.js";

/**
 * Reads a position's wait off the server's forecast: in a straight line between its points, and at the present pace
 * beyond them.
 * @param {Status} status
 * @param {number} position
 * @returns {number | undefined} seconds, if there is an estimate
 */
export function secondsToWait({ forecast, admitted_up_to: called, pace_per_second: pace }, position) {
  let from = { position: called, seconds: 0 };
  for (const to of forecast) {
    if (position <= to.position) return from.seconds + ((to.seconds - from.seconds) * Math.max(position - from.position, 0)) / Math.max(to.position - from.position, 1);
    from = to;
  }
  return forecast.length > 0 && pace > 0 ? from.seconds + (position - from.position) / pace : undefined;
}

/** The wait in words, rounded because a forecast is not exact. @param {number | undefined} seconds */
export function waitWords(seconds) {
  if (seconds === undefined) return t("line.no_estimate");
  const minutes = seconds / 60;
  if (minutes < 1) return t("line.under_a_minute");
  const rounded = minutes >= 90 ? timeSpan(Math.round(minutes / 60), "hour") : timeSpan(minutes < 15 ? Math.ceil(minutes) : 5 * Math.round(minutes / 5), "minute");
  return t("line.estimate", { time: rounded });
}
