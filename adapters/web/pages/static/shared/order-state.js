// What a fan is told about an order that has no tickets, and about money on its way back.

/** @import { Order, Show } from "./api.js" */
import { money } from "./format.js";

/** @type {Record<string, [title: string, text: string]>} */
const ENDINGS = {
  expired: ["Your hold has expired", "The seats have gone back on sale."],
  released: ["You gave these seats back", "They have gone back on sale."],
  cancelled: ["This order was cancelled", "The box office cancelled it, and it holds no seats."],
  refunded: ["This order was refunded", "Its tickets are no longer valid."],
  needs_review: ["The box office is looking at your order", "Your payment arrived, but the order has no seats. You will get seats or your money back, so do not pay again."],
};

/** @param {Order} order one that has ended, if only by its deadline @param {Show} show @returns {[title: string, text: string]} */
export function ending(order, show) {
  if (show.cancelled) return ["This show has been cancelled", "Its tickets are no longer valid, and everything that was paid is paid back."];
  return ENDINGS[order.status === "held" ? "expired" : order.status] ?? ["This order has ended", "It no longer holds any seats."];
}

/** Empty if no money is going back. @param {Order} order @param {Show} show */
export function refundWords({ refunded_amount: all, owed_amount: owed }, show) {
  return [
    all > owed && `${money(all - owed, show)} has been refunded.`,
    owed > 0 && `${money(owed, show)} is still on its way back to you.`,
  ].filter(Boolean).join(" ");
}
