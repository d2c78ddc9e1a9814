// The public API, as the pages use it.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{
 *   id: string, name: string, venue?: string, currency: string, currency_digits: number, starts_at: string,
 *   onsale_at: string, sales_close_at: string, prices: Record<string, number>, hold_seconds: number,
 *   max_per_order: number, max_per_fan: number, stage?: Point, suspended: boolean, test_payments?: boolean,
 *   offer_seconds: number, room?: Room, cancelled: boolean, payments_down?: boolean, accessible_released?: boolean,
 * }} Show
 * @typedef {{opens_at?: string, rate_per_second: number, claim_seconds: number}} Room
 * @typedef {{
 *   name: string, id_prefix: string, ids: string[], numbers: string[], categories: number[],
 *   x: number[], y: number[], wheelchair?: number[], companion?: number[],
 * }} GeometryRow
 * @typedef {{categories: string[], sections: {name: string, standing?: boolean, rows: GeometryRow[]}[]}} Geometry
 * @typedef {{
 *   id: string, code: string, qr: string, section: string, row: string, number: string, price: number, test: boolean,
 *   standing?: boolean, access?: "wheelchair" | "companion",
 * }} Ticket
 * @typedef {{order_id: string, show_id: string, status: string}} OrderSummary
 * @typedef {OrderSummary & {
 *   seat_ids: string[], prices: number[], amount: number, refunded_amount: number, held_until: string,
 *   tickets: Ticket[], last_payment?: string, redirect_url?: string, discount: number, owed_amount: number,
 *   extendable: boolean, together: boolean, origin?: string,
 * }} Order
 * @typedef {{
 *   seat_ids?: string[], standing?: {section: string, quantity: number}[], wheelchair?: boolean, coupon?: string,
 *   best_available?: {quantity: number, category: string, section: string, max_price?: number, allow_split: boolean},
 * }} Wish
 * @typedef {{fan_id: string, guest?: boolean}} Fan
 * @typedef {{
 *   state: string, admitted_up_to: number, sold_out: boolean, pass_required: boolean, joined: number,
 *   pace_per_second: number, onsale_at: string, message: string, paused_by?: string[], commitment?: string,
 *   shuffle?: {seed: string, size: number}, left: {category: string, price: number, available: number, held: number}[],
 * }} LineStatus
 * @typedef {{quantity: number, categories?: string[], allow_split?: boolean}} Party
 * @typedef {Party & {position: number, offer?: Order}} Waiting
 */

const TRIES = 3;
const TIMEOUT_MS = 30_000;

/** A refusal, or with status 0 the lack of an answer. Its message is a sentence for the fan. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, taken?: string[], alternatives?: string[]}} body */
  constructor({ status, code, detail, taken = [], alternatives = [] }) {
    super(`${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`);
    this.status = status;
    this.code = code;
    this.taken = taken;
    this.alternatives = alternatives;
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
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers, options) {
  for (let tries = 1; ; tries++) {
    const { ok, answer } = await exchange(path, { ...options, method, headers, body: JSON.stringify(body) });
    if (ok) return answer;
    const problem = new Problem(answer);
    if (tries === TRIES || ![0, 429, 503].includes(problem.status)) throw problem;
    await new Promise((resolve) => setTimeout(resolve, tries * 1000 * (1 + Math.random() / 2)));
  }
}

/** @param {string} path @param {RequestInit} init */
async function exchange(path, init) {
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok || answer.detail) return { ok: response.ok, answer };
  } catch {
    // No answer, or a proxy's page in place of ours: to the fan they are the same.
  }
  const detail = "the box office did not answer; check your connection and try again";
  return { ok: false, answer: { status: 0, code: "no_answer", detail } };
}

const segment = encodeURIComponent;

/** @param {string} id */
export const showPath = (id) => `/events/${segment(id)}`;

/** @returns {Promise<{time: string}>} */
export const health = () => request("GET", "/healthz");

/** @returns {Promise<Fan | null>} null when nobody is signed in */
export const me = () => request("GET", "/me").catch((caught) => (asProblem(caught).signedOut ? null : Promise.reject(caught)));

/** @param {string} email @returns {Promise<{expires_in: number, code?: string}>} */
export const sendCode = (email) => request("POST", "/auth/codes", { email });

/** @param {string} email @param {string} code @returns {Promise<Fan>} */
export const signIn = (email, code) => request("POST", "/auth/sessions", { email, code });

/** @returns {Promise<null>} */
export const signOut = () => request("DELETE", "/auth/sessions");

/** @param {Record<string, string>} query @returns {Promise<{events: Show[], next?: string}>} */
export const shows = (query) => request("GET", `/events?${new URLSearchParams(query)}`);

/** @param {string} id @param {RequestCache} [cache] @returns {Promise<Show>} */
export const show = (id, cache) => request("GET", showPath(id), undefined, {}, { cache });

/** @param {string} showId @returns {Promise<Geometry>} */
export const plan = (showId) => request("GET", `${showPath(showId)}/plan`);

/** It goes without the cookie, so that any cache may answer. @param {string} showId @returns {Promise<LineStatus>} */
export const lineStatus = (showId) => request("GET", `${showPath(showId)}/queue/status`, undefined, {}, { credentials: "omit" });

/** @param {string} showId @param {string} [challenge] @returns {Promise<{ticket: string, number: number, position: number | null}>} */
export const join = (showId, challenge) => request("POST", `${showPath(showId)}/queue`, { challenge });

/** @param {string} showId @param {string} ticket @returns {Promise<{pass: string, expires_at: string}>} */
export const claimPass = (showId, ticket) => request("POST", `${showPath(showId)}/queue/pass`, { ticket });

/** @param {string} showId @param {Party} party @returns {Promise<Waiting>} */
export const joinWaitlist = (showId, party) => request("POST", `${showPath(showId)}/waitlist`, party);

/** @param {string} showId @returns {Promise<Waiting>} */
export const waitlistPlace = (showId) => request("GET", `${showPath(showId)}/waitlist`);

/** @param {string} showId @returns {Promise<null>} */
export const leaveWaitlist = (showId) => request("DELETE", `${showPath(showId)}/waitlist`);

/** @param {string} showId @param {Wish} wish @param {string} [pass] @returns {Promise<Order>} */
export const hold = (showId, wish, pass) => request("POST", `${showPath(showId)}/holds`, wish, pass ? { "X-Pass": pass } : {});

/** @param {string} id @returns {Promise<Order>} */
export const extend = (id) => request("POST", `/orders/${segment(id)}/extend`);

/** @param {string} [showId] @returns {Promise<OrderSummary[]>} */
export const orders = async (showId = "") => (await request("GET", `/orders?show=${segment(showId)}`)).orders ?? [];

/** @param {string} id @returns {Promise<Order>} */
export const order = (id) => request("GET", `/orders/${segment(id)}`);

/** @param {string} id @returns {Promise<null>} */
export const release = (id) => request("DELETE", `/orders/${segment(id)}`);

/**
 * Requests with the same key are one attempt to pay.
 * @param {string} id
 * @param {{key: string, method?: string}} attempt
 * @returns {Promise<Order>}
 */
export const pay = (id, { key, method }) => request("POST", `/orders/${segment(id)}/pay`, { payment_method: method }, { "Idempotency-Key": key });
