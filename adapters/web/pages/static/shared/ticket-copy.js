// The copy of a fan's valid tickets that this browser keeps, for use at a venue with no network. Signing out deletes it.

/** @import { Order, ShowNow } from "#api" */
/** @import { Gifts } from "../tickets/gifts.js" */
/** @import { AnyTicket as Ticket } from "./ticket.js" */
import { keptFan } from "../account/session.js";
import { signed } from "./host.js";
import { Note } from "./notes.js";
import { installWorker } from "./offline-page.js";
import { seatsGivenAway, validTickets } from "./order-state.js";

/**
 * @typedef {{order: Order, show: ShowNow, at: number}} Purchase `at` is when the server last confirmed it
 * @typedef {{gifts: Gifts, shows: ShowNow[], at: number}} Passed the fan's transfers, and the shows of tickets that are not from their orders
 * @typedef {{purchases: Purchase[], passed?: Passed, pictures: Record<string, string>}} Copy pictures are data URLs, by ticket code
 */

const PICTURES_AT_ONCE = 4; // well under a fan's limit of requests in flight

/** @returns {Note<Copy> | null} */
function note() {
  const fan = keptFan();
  return fan && new Note("tickets", fan.fan_id);
}

/** @returns {Copy} */
const read = () => note()?.read() ?? { purchases: [], pictures: {} };

/** Replaces parts of the copy. Codes and pictures are kept only for tickets that the fan holds. @param {Partial<Copy>} changes */
function write(changes) {
  const { purchases, passed, pictures } = { ...read(), ...changes };
  const codes = new Set(purchases.flatMap(({ order }) => order.tickets.map(({ code }) => code)));
  if (passed) passed.gifts = { ...passed.gifts, held: passed.gifts.held.filter(({ code, order_id: bought }) => !bought || codes.has(code)) };
  for (const { code } of passed?.gifts.held ?? []) codes.add(code);
  const kept = Object.fromEntries(Object.entries(pictures).filter(([code]) => codes.has(code)));
  note()?.write(purchases.length > 0 || passed ? { purchases, passed, pictures: kept } : undefined);
}

export const keptPurchases = () => read().purchases;

export const keptPassed = () => read().passed;

/** @param {string} orderId */
export const discard = (orderId) => write({ purchases: keptPurchases().filter(({ order }) => order.order_id !== orderId) });

/**
 * Brings the copy of an order up to date.
 * @param {Order} order
 * @param {ShowNow} show
 * @returns {Promise<boolean>} whether all its valid tickets now open with no connection
 */
export function keepForOffline(order, show) {
  const tickets = validTickets(order, show);
  const others = keptPurchases().filter((each) => each.order.order_id !== order.order_id);
  write({ purchases: tickets.length + seatsGivenAway(order, show).length > 0 ? [...others, { order, show, at: Date.now() }] : others });
  return keepPictures(tickets);
}

/**
 * Brings the copy of the fan's transfers up to date. Call it after keepForOffline for their orders.
 * @param {Gifts} gifts @param {ShowNow[]} shows
 * @returns {Promise<boolean>} whether the tickets that they were given now open with no connection
 */
export function keepGifts(gifts, shows) {
  const held = gifts.held.filter((ticket) => !shows.some(({ id, cancelled }) => cancelled && id === ticket.show_id));
  write({ passed: gifts.incoming.length + gifts.outgoing.length > 0 ? { gifts: { ...gifts, held }, shows, at: Date.now() } : undefined });
  return keepPictures(held.filter((ticket) => !ticket.order_id));
}

/** @param {Ticket[]} tickets */
async function keepPictures(tickets) {
  if (tickets.length === 0) return true;
  const loaded = await Promise.all(tickets.map(async (ticket) => [ticket.code, await pictureOf(ticket)]));
  write({ pictures: { ...read().pictures, ...Object.fromEntries(loaded) } });
  const { pictures } = read();
  return tickets.every(({ code }) => pictures[code]) && installWorker("tickets");
}

/** @type {Map<string, Promise<string | undefined>>} */
const requested = new Map();
/** @type {Promise<unknown>[]} */
const inFlight = [];

/** A ticket's QR code as a data URL, or undefined if it did not load. A browser fetches each only once. @param {Ticket} ticket */
export function pictureOf(ticket) {
  let picture = requested.get(ticket.code);
  if (!picture) {
    const kept = read().pictures[ticket.code];
    picture = kept ? Promise.resolve(kept) : queuePicture(ticket);
    requested.set(ticket.code, picture);
  }
  return picture;
}

/** @param {Ticket} ticket */
function queuePicture({ code, qr }) {
  const turn = inFlight.length < PICTURES_AT_ONCE ? undefined : inFlight.shift();
  const picture = Promise.resolve(turn).then(() => fetchPicture(qr)).catch(() => {
    requested.delete(code);
    return undefined;
  });
  inFlight.push(picture);
  return picture;
}

/** @param {string} path */
async function fetchPicture(path) {
  const response = await fetch(path, signed());
  if (response.headers.get("Content-Type") !== "image/png") throw new Error(`${path} answered ${response.status}`);
  return `data:image/png;base64,${btoa(String.fromCharCode(...new Uint8Array(await response.arrayBuffer())))}`;
}
