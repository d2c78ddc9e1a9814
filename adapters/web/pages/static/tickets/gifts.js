// The tickets that pass between this fan and others: offers either way, and what the fan has been given.

/** @import { HeldTicket, ListedTransfer } from "#api" */
import * as api from "../shared/api.js";

/**
 * @typedef {object} Gifts
 * @property {ListedTransfer[]} incoming newest first
 * @property {ListedTransfer[]} outgoing newest first
 * @property {HeldTicket[]} held every ticket that the fan holds, or none if they have had no part in a transfer
 */

/** @type {Gifts} */
export const NO_GIFTS = { incoming: [], outgoing: [], held: [] };

/** Each of the two requests takes a turn of the shows' writers, so a fan with no transfer makes only the first. @returns {Promise<Gifts>} */
export async function readGifts() {
  const { incoming, outgoing } = await api.transfers();
  return { incoming, outgoing, held: incoming.length + outgoing.length > 0 ? await api.heldTickets() : [] };
}

/** The tickets that the fan holds and did not buy. @param {Gifts} gifts */
export const received = ({ held }) => held.filter((ticket) => !ticket.order_id);

/** Whether something may change of which the fan's list of orders would not tell. @param {Gifts} gifts */
export const needsPolling = (gifts) => received(gifts).length > 0 || [...gifts.incoming, ...gifts.outgoing].some(({ state }) => state === "open");

/** The shows of the tickets that the fan has been given or is offered. @param {Gifts} gifts */
export const giftShowIds = (gifts) => [...new Set(
  [...gifts.incoming.filter(({ state }) => state === "open" || state === "accepted"), ...received(gifts)].map((each) => each.show_id))];

/** The part that is about one show. @param {Gifts} gifts @param {string} showId @returns {Gifts} */
export function giftsIn({ incoming, outgoing, held }, showId) {
  const inShow = (/** @type {{show_id: string}} */ each) => each.show_id === showId;
  return { incoming: incoming.filter(inShow), outgoing: outgoing.filter(inShow), held: held.filter(inShow) };
}

/** The transfer by which each seat last left the fan, unless they hold it again. @param {Gifts} gifts of one show */
export function givenAway({ outgoing, held }) {
  const gone = outgoing.filter(({ state, seat_id: seat }) => state === "accepted" && !held.some((ticket) => ticket.seat_id === seat));
  return gone.filter((transfer) => gone.find((each) => each.seat_id === transfer.seat_id) === transfer);
}

/**
 * Whether there is anything to say of tickets from other fans. A buyer's own ticket that came back is told with its order.
 * @param {Gifts} gifts of one show @param {string[]} told seats of which an order says that they were given away
 */
export function hasReceived(gifts, told) {
  const own = [...told, ...gifts.held.filter((ticket) => ticket.order_id).map((ticket) => ticket.seat_id)];
  return received(gifts).length > 0 || gifts.incoming.some(({ state, seat_id: seat }) => state === "accepted" && !own.includes(seat));
}
