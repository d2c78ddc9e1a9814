// The copy of a fan's valid tickets that this browser keeps, for use at a venue with no network. Signing out deletes it.

/** @import { Order, ShowNow, Ticket } from "#api" */
import { keptFan } from "../account/session.js";
import { Note } from "./notes.js";
import { validTickets } from "./order-state.js";

/**
 * @typedef {{order: Order, show: ShowNow, at: number}} Purchase `at` is when the server last confirmed it
 * @typedef {{purchases: Purchase[], pictures: Record<string, string>}} Copy pictures are data URLs, by ticket code
 */

const SCOPE = "/tickets";
const WORKER_PATH = "/static/tickets-worker.js";
/** The page's security policy takes a worker's address only from a Trusted Types policy. */
const WORKER = /** @type {any} */ (window).trustedTypes?.createPolicy("tickets-worker", { createScriptURL: () => WORKER_PATH }).createScriptURL("") ?? WORKER_PATH;
const PICTURES_AT_ONCE = 4; // well under a fan's limit of requests in flight

/** @returns {Note<Copy> | null} */
function note() {
  const fan = keptFan();
  return fan && new Note("tickets", fan.fan_id);
}

/** @returns {Copy} */
const read = () => note()?.read() ?? { purchases: [], pictures: {} };

/** Stores purchases, with the pictures of their tickets and of no others. @param {Purchase[]} purchases @param {Copy["pictures"]} [more] */
function write(purchases, more) {
  const codes = new Set(purchases.flatMap(({ order }) => order.tickets.map(({ code }) => code)));
  const pictures = Object.entries({ ...read().pictures, ...more }).filter(([code]) => codes.has(code));
  note()?.write(purchases.length > 0 ? { purchases, pictures: Object.fromEntries(pictures) } : undefined);
}

export const keptPurchases = () => read().purchases;

/** @param {string} orderId */
export const discard = (orderId) => write(keptPurchases().filter(({ order }) => order.order_id !== orderId));

/**
 * Brings the copy of an order up to date.
 * @param {Order} order
 * @param {ShowNow} show
 * @returns {Promise<boolean>} whether all its valid tickets now open with no connection
 */
export async function keepForOffline(order, show) {
  const tickets = validTickets(order, show);
  const others = keptPurchases().filter((each) => each.order.order_id !== order.order_id);
  write(tickets.length > 0 ? [...others, { order, show, at: Date.now() }] : others);
  if (tickets.length === 0) return true;
  const loaded = await Promise.all(tickets.map(async (ticket) => [ticket.code, await pictureOf(ticket)]));
  write(keptPurchases(), Object.fromEntries(loaded));
  const { pictures } = read();
  return tickets.every(({ code }) => pictures[code]) && installWorker();
}

/** Browsers offer service workers only over HTTPS, and some not in a private window. */
async function installWorker() {
  try {
    if ((await navigator.serviceWorker.getRegistration(SCOPE))?.active) return true;
    const registration = await navigator.serviceWorker.register(WORKER, { scope: SCOPE });
    const { installing } = registration;
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing?.state !== "redundant";
  } catch {
    return false;
  }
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
  const response = await fetch(path);
  if (response.headers.get("Content-Type") !== "image/png") throw new Error(`${path} answered ${response.status}`);
  return `data:image/png;base64,${btoa(String.fromCharCode(...new Uint8Array(await response.arrayBuffer())))}`;
}
