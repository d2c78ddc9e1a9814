// The columns in which buyers and their mail domains are listed.

/** @import { Buyer, MailDomain, ShowNow } from "#api" */
import { el } from "../shared/dom.js";
import { count, duration, money } from "../shared/format.js";
import { addressOf } from "./address.js";
import { tickTable } from "./tables.js";

/** The three paces, by their names in the API. */
export const PACES = { from_opening: "Opening to hold", from_pass: "Pass to hold", to_pay: "Hold to payment" };

/** @param {number | undefined} seconds */
const pace = (seconds) => (seconds === undefined ? "–" : seconds < 60 ? `${seconds.toFixed(1)} s` : duration(seconds * 1000));

/** @param {Buyer} buyer */
const buyerName = (buyer) => buyer.email ?? `Fan ${buyer.fan_id.slice(0, 8)}, with no address`;

/** @param {ShowNow} show @param {Set<string> | undefined} chosen @param {() => void} changed */
export const buyerTable = (show, chosen, changed) => tickTable("Buyers", [
  ["Buyer", (/** @type {Buyer} */ buyer) => el("a", { href: addressOf("support", show.id, { order: buyer.order_ids[0] }) }, buyerName(buyer))],
  ["Orders", (buyer) => count(buyer.order_ids.length)], ["Seats", (buyer) => count(buyer.seats)], ["Paid", (buyer) => money(buyer.amount, show)],
  [PACES.from_opening, (buyer) => pace(buyer.seconds_from_opening)], [PACES.from_pass, (buyer) => pace(buyer.seconds_from_pass)],
  [PACES.to_pay, (buyer) => pace(buyer.seconds_to_pay)],
], { chosen, changed, keyOf: (buyer) => buyer.fan_id, nameOf: buyerName });

/** @param {ShowNow} show @param {Set<string> | undefined} chosen @param {() => void} changed */
export const domainTable = (show, chosen, changed) => tickTable("Mail domains", [
  ["Domain", (/** @type {MailDomain} */ each) => each.domain || "No address"],
  ["Buyers", (each) => count(each.buyers)], ["Seats", (each) => count(each.seats)], ["Paid", (each) => money(each.amount, show)],
  [PACES.from_opening, (each) => pace(each.median_seconds_from_opening)], [PACES.from_pass, (each) => pace(each.median_seconds_from_pass)],
  [PACES.to_pay, (each) => pace(each.median_seconds_to_pay)],
], { chosen, changed, keyOf: (each) => each.domain, nameOf: (each) => `the domain ${each.domain}` });
