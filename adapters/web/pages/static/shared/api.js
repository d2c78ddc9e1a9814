// The public API, as the pages use it.

import { refusalWords } from "./refusals.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{
 *   id: string, name: string, venue?: string, currency: string, currency_digits: number, starts_at: string,
 *   onsale_at: string, sales_close_at: string, prices: Record<string, number>, hold_seconds: number,
 *   max_per_order: number, max_per_fan: number, stage?: Point, suspended: boolean, test_payments?: boolean,
 *   offer_seconds: number, room?: Room, cancelled: boolean, payments_down?: boolean, accessible_released?: boolean,
 * }} Show
 * @typedef {{
 *   phase: "cancelled" | "ended" | "suspended" | "announced" | "line_open" | "sold_out" | "paused" | "all_held" | "selling",
 *   postponed: boolean, joining: "not_yet" | "shuffled" | "in_order" | "not_needed" | "closed", line_opens_at?: string,
 *   waitlist: "closed" | "open" | "unseated", from_price?: number, largest_group: number,
 * }} Sale
 * @typedef {{opens_at?: string, rate_per_second: number, claim_seconds: number}} Room
 * @typedef {{
 *   name: string, id_prefix: string, ids: string[], numbers: string[], categories: number[],
 *   x: number[], y: number[], wheelchair?: number[], companion?: number[],
 * }} GeometryRow
 * @typedef {{categories: string[], sketch?: boolean, sections: {name: string, standing?: boolean, rows: GeometryRow[]}[]}} Geometry
 * @typedef {{
 *   id: string, code: string, qr: string, section: string, row: string, number: string, price: number, test: boolean,
 *   standing?: boolean, access?: "wheelchair" | "companion",
 * }} Ticket
 * @typedef {{order_id: string, show_id: string, status: string, seat_ids: string[], refunded_amount: number, ticket_ids?: string[]}} OrderSummary
 * @typedef {OrderSummary & {
 *   prices: number[], amount: number, held_until: string,
 *   tickets: Ticket[], last_payment?: string, redirect_url?: string, discount: number, owed_amount: number,
 *   extendable: boolean, together: boolean, origin?: string,
 * }} Order
 * @typedef {{
 *   seat_ids?: string[], standing?: {section: string, quantity: number}[], wheelchair?: boolean, coupon?: string,
 *   keep_coupon?: boolean,
 *   best_available?: {quantity: number, category: string, section: string, max_price?: number, allow_split: boolean},
 * }} Wish
 * @typedef {{fan_id: string, guest?: boolean, email?: string}} Fan
 * @typedef {{
 *   state: string, admitted_up_to: number, sold_out: boolean, pass_required: boolean, joined: number,
 *   pace_per_second: number, onsale_at: string, message: string, paused_by?: string[], commitment?: string,
 *   shuffle?: {seed: string, size: number}, left: {category: string, price: number, available: number, held: number, withheld?: boolean}[],
 *   sale: Sale, forecast: {position: number, seconds: number}[],
 * }} LineStatus
 * @typedef {{
 *   ticket: string, number: number, position: number | null, calls_left: number, until?: string,
 *   stage: "waiting" | "called" | "missed" | "latecomer" | "inside" | "spent",
 * }} Standing
 * @typedef {{quantity: number, categories?: string[], allow_split?: boolean, wheelchair?: boolean}} Party
 * @typedef {{show_id: string, state: "waiting" | "offered" | "lapsed", quantity: number, at: string}} WaitlistSummary
 * @typedef {RequestInit & {tries?: number, timeout?: number}} Options `timeout` is for each try, in milliseconds
 * @typedef {Party & {position: number, offer?: Order}} Waiting
 */

const TRIES = 3;
const TIMEOUT_MS = 30_000;
/** Told to wait longer than this, a request gives up and says so, and does not keep its button busy. */
const LONGEST_WAIT_MS = 5000;

/** Sends "ended" when the server no longer takes the fan's sign-in. */
export const session = new EventTarget();

/** A refusal, or with status 0 the lack of an answer. Its message is a sentence for whoever asked. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, taken?: string[], alternatives?: string[], wait?: number}} body */
  constructor({ status, code, detail, taken = [], alternatives = [], wait = 0 }) {
    super(`${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`);
    this.status = status;
    this.code = code;
    this.taken = taken;
    this.alternatives = alternatives;
    /** Milliseconds until the server wants to be asked again. */
    this.wait = wait;
  }

  /** The request may have taken effect all the same. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }

  get signedOut() {
    return this.code === "unauthenticated" || this.code === "forbidden";
  }
}

/**
 * Returns what was caught if it is a Problem. Anything else is a bug, and is thrown on.
 * @param {unknown} caught
 */
export function asProblem(caught) {
  if (caught instanceof Problem) return caught;
  throw caught;
}

/** Turns a 404 into undefined, and throws anything else on. @param {unknown} caught */
export function noneIfMissing(caught) {
  if (asProblem(caught).status !== 404) throw caught;
  return undefined;
}

/**
 * Sends a request, and again if the server is busy or silent, so it must be safe to repeat.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers, { tries: most = TRIES, timeout = TIMEOUT_MS, ...options } = {}) {
  for (let tries = 1; ; tries++) {
    const { ok, answer } = await exchange(path, { ...options, method, headers, body: JSON.stringify(body) }, timeout);
    if (ok) return answer;
    const problem = new Problem(answer);
    if (tries === most || ![0, 429, 503].includes(problem.status) || problem.wait > LONGEST_WAIT_MS) throw problem;
    await new Promise((resolve) => setTimeout(resolve, Math.max(tries * 1000, problem.wait) * (1 + Math.random() / 2)));
  }
}

/**
 * Sends a fan's request, and puts a refusal into the site's own words.
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, headers?: Record<string, string>, options?: Options, words?: Record<string, string>}} [details]
 *   `words` are for codes that mean something particular here
 */
export async function ask(method, path, { body, headers, options, words } = {}) {
  try {
    return await request(method, path, body, headers, options);
  } catch (caught) {
    const problem = asProblem(caught);
    problem.message = refusalWords(problem, words);
    if (problem.signedOut) session.dispatchEvent(new Event("ended"));
    throw problem;
  }
}

/** @param {string} path @param {RequestInit} init @param {number} timeout */
async function exchange(path, init, timeout) {
  const patience = new AbortController(); // iOS 15 has no AbortSignal.timeout
  const timer = setTimeout(() => patience.abort(), timeout);
  try {
    const response = await fetch(path, { ...init, signal: patience.signal });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return { ok: true, answer };
    if (answer.detail) return { ok: false, answer: { ...answer, wait: 1000 * Number(response.headers.get("Retry-After")) || 0 } };
  } catch {
    // No answer, or a proxy's page in place of ours: to the fan they are the same.
  } finally {
    clearTimeout(timer);
  }
  const detail = "the box office did not answer; check your connection and try again";
  return { ok: false, answer: { status: 0, code: "no_answer", detail } };
}

const segment = encodeURIComponent;

/** @param {string} id */
export const showPath = (id) => `/events/${segment(id)}`;

/** @returns {Promise<{time: string}>} */
export const health = () => ask("GET", "/healthz");

/** @returns {Promise<Fan | null>} null when nobody is signed in */
export const me = () => ask("GET", "/me").catch((caught) => (asProblem(caught).signedOut ? null : Promise.reject(caught)));

/** @param {string} email @returns {Promise<{expires_in: number, code?: string}>} */
export const sendCode = (email) => ask("POST", "/auth/codes", {
  body: { email }, options: { tries: 1, timeout: 15_000 },
  words: { invalid_request: "That is not an e-mail address. Check its spelling.", unavailable: "The code could not be sent. Try again in a moment." },
});

/** @param {string} email @param {string} code @returns {Promise<Fan>} */
export const signIn = (email, code) => ask("POST", "/auth/sessions", {
  body: { email, code }, words: { invalid_request: "That is not a code. Enter it as it stands in the mail." },
});

/** @returns {Promise<null>} */
export const signOut = () => ask("DELETE", "/auth/sessions");

/** @param {Record<string, string>} query @returns {Promise<{events: (Show & {sale?: Sale, paused_by?: string[]})[], next?: string}>} */
export const shows = (query) => ask("GET", `/events?${new URLSearchParams(query)}`);

/** @param {string} id @param {RequestCache} [cache] @returns {Promise<Show>} */
export const show = (id, cache) => ask("GET", showPath(id), { options: { cache } });

/** @param {string} showId @returns {Promise<Geometry>} */
export const plan = (showId) => ask("GET", `${showPath(showId)}/plan`);

/** It goes without the cookie, so that any cache may answer. @param {string} showId @returns {Promise<LineStatus>} */
export const lineStatus = (showId) => ask("GET", `${showPath(showId)}/queue/status`, { options: { credentials: "omit" } });

/** @param {string} showId @param {string} [challenge] @returns {Promise<{ticket: string, number: number, position: number | null}>} */
export const join = (showId, challenge) => ask("POST", `${showPath(showId)}/queue`, { body: { challenge } });

/** The fan's own place in line. @param {string} showId @returns {Promise<Standing>} */
export const standing = (showId) => ask("GET", `${showPath(showId)}/queue`);

/** @param {string} showId @returns {Promise<null>} */
export const giveUpTurn = (showId) => ask("DELETE", `${showPath(showId)}/queue`);

/** @param {string} showId @param {string} ticket @returns {Promise<{pass: string, expires_at: string}>} */
export const claimPass = (showId, ticket) => ask("POST", `${showPath(showId)}/queue/pass`, { body: { ticket } });

/** @param {string} showId @param {Party} party @returns {Promise<Waiting>} */
export const joinWaitlist = (showId, party) => ask("POST", `${showPath(showId)}/waitlist`, { body: party });

/** @param {string} showId @returns {Promise<Waiting>} */
export const waitlistPlace = (showId) => ask("GET", `${showPath(showId)}/waitlist`);

/** @param {string} showId @returns {Promise<null>} */
export const leaveWaitlist = (showId) => ask("DELETE", `${showPath(showId)}/waitlist`);

/** @param {string} showId @param {Wish} wish @param {string} [pass] @returns {Promise<Order>} */
export const hold = (showId, wish, pass) => ask("POST", `${showPath(showId)}/holds`, { body: wish, headers: pass ? { "X-Pass": pass } : {} });

/** @param {string} id @returns {Promise<Order>} */
export const extend = (id) => ask("POST", `/orders/${segment(id)}/extend`);

/** @param {string} [showId] @returns {Promise<{orders: OrderSummary[], waitlists: WaitlistSummary[]}>} */
export async function ordersAndWaitlists(showId = "") {
  const { orders, waitlists } = await ask("GET", `/orders?show=${segment(showId)}`);
  return { orders: orders ?? [], waitlists: waitlists ?? [] };
}

/** @param {string} [showId] */
export const orders = async (showId) => (await ordersAndWaitlists(showId)).orders;

/** @param {string} id @returns {Promise<Order>} */
export const order = (id) => ask("GET", `/orders/${segment(id)}`);

/** @param {string} id @returns {Promise<null>} */
export const release = (id) => ask("DELETE", `/orders/${segment(id)}`);

/** The order is then held again, or paid if the money had arrived. @param {string} id @returns {Promise<Order>} */
export const cancelPayment = (id) => ask("DELETE", `/orders/${segment(id)}/payment`);

/**
 * Requests with the same key are one attempt to pay.
 * @param {string} id
 * @param {{key: string, method?: string}} attempt
 * @returns {Promise<Order>}
 */
export const pay = (id, { key, method }) => ask("POST", `/orders/${segment(id)}/pay`, {
  body: { payment_method: method }, headers: { "Idempotency-Key": key },
});
