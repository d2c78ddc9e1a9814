// Refunds and disputes in words. An amount is in its payment's currency, which may not be the show's.

/** @import { DisputeRecord, OrderRecord, Refund } from "#api" */
import { noneIfMissing } from "../shared/api.js";
import { notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { shows } from "./shows.js";
import { call } from "./staff.js";

/** @type {Map<string, number | undefined>} the decimal places of currencies that no show has */
const digits = new Map();

/** @param {string} code */
const digitsOf = (code) => [...shows.values()].find(({ currency }) => currency === code)?.currency_digits ?? digits.get(code);

/** Fetches the decimal places of unknown currencies. Call it before formatting these amounts. @param {{currency: string}[]} amounts */
export function learnCurrencies(amounts) {
  const unknown = [...new Set(amounts.map(({ currency }) => currency))].filter((code) => digitsOf(code) === undefined && !digits.has(code));
  return Promise.all(unknown.map(async (code) => digits.set(code, (await call("getCurrency", { code }).catch(noneIfMissing))?.digits)));
}

/** @param {OrderRecord[]} orders */
export const learnCurrenciesOf = (orders) => learnCurrencies(orders.flatMap((order) => [...order.refunds, ...order.disputes]));

/** @param {{amount: number, currency: string}} sum */
export function amountOf({ amount, currency }) {
  const places = digitsOf(currency);
  if (places === undefined) return `${count(amount)} minor units of ${currency}`;
  return money(amount, { currency, currency_digits: places });
}

/** @type {Record<Refund["state"], (amount: string) => string>} */
const STATES = {
  paid: (amount) => `${amount} has been paid back.`,
  pending: (amount) => `${amount} is on its way back.`,
  owed: (amount) => `A refund of ${amount} has not reached the payment processor yet. It is sent by itself.`,
  failed: (amount) => `A refund of ${amount} failed, and is still owed.`,
  disputed: (amount) => `A refund of ${amount} is not paid, since the payment is disputed. Do not pay it by other means.`,
};

/** @type {Record<DisputeRecord["state"], (amount: string) => string>} */
const DISPUTES = {
  open: (amount) => `The fan's bank disputes ${amount}, and has not decided yet.`,
  won: (amount) => `A dispute over ${amount} was decided for the box office.`,
  lost: (amount) => `The fan got ${amount} back from their bank in a dispute. Do not pay it again.`,
};

/** How a refund stands, and why. @param {Refund} refund */
export const refundWords = (refund) => [STATES[refund.state](amountOf(refund)), refund.reason_text].filter(Boolean).join(" ");

/** The refunds that the fan has yet to get. @param {OrderRecord} order */
export const owedRefunds = (order) => order.refunds.filter(({ state }) => ["owed", "pending", "failed"].includes(state));

/** What is unusual about an order's money. @param {OrderRecord} order */
export const moneyNotices = (order) => [
  ...order.disputes.map((dispute) => notice(dispute.state === "won" ? "info" : "warning", DISPUTES[dispute.state](amountOf(dispute)))),
  ...order.refunds.filter(({ state }) => state !== "paid").map((refund) => notice(refund.state === "failed" ? "warning" : "info", refundWords(refund))),
];
