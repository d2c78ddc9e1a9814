// What the scanner says.

/** @import { First, Verdict } from "./ledger.js" */
/** @import { Tone } from "./sound.js" */
/** @import { Sync } from "./sync.js" */
import { now } from "../shared/clock.js";
import { count, timeIn } from "../shared/format.js";

/** @type {Record<Verdict["result"], [tone: Tone, title: string, text?: string]>} */
const RESULTS = {
  admitted: ["yes", "Admitted"],
  left: ["out", "Scanned out", "The ticket can be used to come back in."],
  already_used: ["no", "Already used", "The list has someone inside for this seat. It does not say since when."],
  void: ["no", "Void ticket", "It was refunded or replaced, or the show is cancelled. The fan may have a newer code in My tickets."],
  wrong_show: ["no", "Wrong show", "This ticket is for another show."],
  test_ticket: ["no", "Test ticket", "No real money bought it."],
  unknown: ["no", "Not a ticket", "This is not a ticket's code. If you typed it, check each letter and its case."],
  not_inside: ["unsure", "Not inside", "This ticket has not been scanned in, or has been scanned out already."],
  too_many_scans: ["no", "Too many scans", "This ticket has gone in and out too often. Ask a supervisor."],
  scan_id_reused: ["unsure", "Not checked", "Scan it again."],
  not_listed: ["unsure", "Not on the list", "It may be newer than the list, or it may be no valid ticket. Try a scanner that is online."],
  not_checked: ["unsure", "Not checked"],
};

/** @param {number} ms */
function age(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (seconds < 60) return `${seconds} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}

/** @param {First} first @param {string} zone */
function firstWords({ at, scanned_at: scannedAt = at, gate, other_ticket: other }, zone) {
  const ms = now() - Date.parse(scannedAt);
  const written = timeIn(scannedAt, zone).replace(" local time", "");
  const when = ms < 12 * 3600_000 ? written.split(" · ").at(-1) : written;
  return `First scanned at ${gate}, ${age(ms)} ago (${when}).${other ? " That was with another code for this seat." : ""}`;
}

/** @param {Verdict} verdict @param {string} zone */
export function verdictWords(verdict, zone) {
  const [tone, title, usual] = RESULTS[verdict.result];
  const refund = verdict.being_refunded ? "Its buyer has just asked for a refund. If that fails, it is valid again in a minute." : undefined;
  const text = verdict.why ?? refund ?? (verdict.first_entry ? firstWords(verdict.first_entry, zone) : usual);
  return { tone: tone === "yes" && verdict.ticket_type_name ? "look" : tone, title, text };
}

/** @param {Sync} sync */
export function linkWords({ online, waiting, installed, list: { head } }) {
  const scans = waiting > 0 || online === false ? `${count(waiting, "scan")} waiting` : "";
  const list = head ? `list ${age(Date.now() - head.askedAt)} old` : "no list";
  const parts = online ? ["Online", head && installed ? "ready to go offline" : "not ready to go offline"] : [online === false ? "Offline" : "Connecting", list];
  return [...parts, scans].filter(Boolean).join(" · ");
}
