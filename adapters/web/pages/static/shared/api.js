// The public API, as the pages use it.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{
 *   id: string, name: string, venue?: string, currency: string, currency_digits: number, starts_at: string,
 *   onsale_at: string, sales_close_at: string, prices: Record<string, number>, hold_seconds: number,
 *   max_per_order: number, max_per_fan: number, stage?: Point, suspended: boolean, test_payments?: boolean,
 * }} Show
 * @typedef {{
 *   name: string, id_prefix: string, ids: string[], numbers: string[], categories: number[],
 *   x: number[], y: number[], wheelchair?: number[], companion?: number[],
 * }} GeometryRow
 * @typedef {{categories: string[], sections: {name: string, rows: GeometryRow[]}[]}} Geometry
 * @typedef {{
 *   id: string, code: string, qr: string, section: string, row: string, number: string, price: number, test: boolean,
 * }} Ticket
 * @typedef {{order_id: string, show_id: string, status: string}} OrderSummary
 * @typedef {OrderSummary & {
 *   seat_ids: string[], prices: number[], amount: number, refunded_amount: number, held_until: string,
 *   tickets: Ticket[], last_payment?: string, redirect_url?: string,
 * }} Order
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

/**
 * Sends a request, and again if the server is busy or silent, so it must be safe to repeat.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers) {
  for (let tries = 1; ; tries++) {
    const { ok, answer } = await exchange(path, { method, headers, body: JSON.stringify(body) });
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

/** @returns {Promise<{fan_id: string} | null>} null when nobody is signed in */
export const me = () => request("GET", "/me").catch((caught) => (asProblem(caught).signedOut ? null : Promise.reject(caught)));

/** @param {Record<string, string>} query @returns {Promise<{events: Show[], next?: string}>} */
export const shows = (query) => request("GET", `/events?${new URLSearchParams(query)}`);

/** @param {string} id @returns {Promise<Show>} */
export const show = (id) => request("GET", showPath(id));

/** @param {string} showId @returns {Promise<Geometry>} */
export const plan = (showId) => request("GET", `${showPath(showId)}/plan`);

/** @param {string} showId @param {{seat_ids: string[]}} wish @returns {Promise<Order>} */
export const hold = (showId, wish) => request("POST", `${showPath(showId)}/holds`, wish);

/** @param {string} [showId] @returns {Promise<OrderSummary[]>} */
export const orders = async (showId = "") => (await request("GET", `/orders?show=${segment(showId)}`)).orders ?? [];

/** @param {string} id @returns {Promise<Order>} */
export const order = (id) => request("GET", `/orders/${segment(id)}`);

/** @param {string} id @returns {Promise<null>} */
export const release = (id) => request("DELETE", `/orders/${segment(id)}`);

/**
 * One call is one attempt to pay: its repeats share an idempotency key.
 * @param {string} id
 * @param {string} [method]
 * @returns {Promise<Order>}
 */
export function pay(id, method) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-"); // randomUUID needs HTTPS
  return request("POST", `/orders/${segment(id)}/pay`, { payment_method: method }, { "Idempotency-Key": key });
}
