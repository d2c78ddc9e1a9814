// The staff's API. Its routes, and who may call each, are read from the server's own OpenAPI description, so the
// console cannot offer a role more than the server allows.

/** @import { Sale, Show } from "../shared/api.js" */
import { asProblem, request } from "../shared/api.js";
import { inOwnWords, refusal } from "./words.js";

/**
 * @typedef {{opens_at?: string, capacity: number, rate_per_second: number}} Room
 * @typedef {Show & {
 *   time_zone: string, capacity: number, cancelled: boolean, payments_down: boolean, accessible_released: boolean, room?: Room,
 * }} StaffShow
 * @typedef {{
 *   state: string, pass_required: boolean, joined: number, admitted_up_to: number, inside: number, pace_per_second: number,
 *   message: string, paused_by?: string[], sale: Sale,
 * }} Line
 * @typedef {{show: StaffShow, line: Line, now: string, seats: string, room_reopens: boolean}} Overview
 * @typedef {{
 *   at: string, text: string, show_id: string, order_id?: string, version?: number, status?: string, seat_ids?: string[],
 *   actor?: string, reason?: string,
 * }} StoryLine
 * @typedef {{
 *   order_id: string, show_id: string, status: string, origin?: string, review_reason?: string, seat_ids: string[], amount: number,
 *   held_at: string, verdict?: string, seat_names?: Record<string, string>,
 *   tickets: {id: string, seat_id: string, price: number, void: boolean}[],
 *   refunds: Refund[], disputes: Dispute[], show_cancelled?: boolean,
 * }} StaffOrder
 * @typedef {{
 *   refund_id: string, state: "owed" | "pending" | "paid" | "failed" | "disputed", amount: number, currency: string, reason_text?: string,
 * }} Refund
 * @typedef {{state: "open" | "won" | "lost", amount: number, currency: string}} Dispute
 * @typedef {{
 *   id: number, reaction: string, type: string, order_id?: string, attempts: number, error: string, retry_at: string | null, bounced?: boolean,
 * }} Job
 * @typedef {Record<string, string | number | undefined>} Parameters Those that the path does not name go in the query.
 * @typedef {(operation: string, parameters?: Parameters, body?: object) => Promise<any>} Send
 */

const STORED_KEY = "onsale-staff-key";

/** @type {Map<string, {method: string, path: string, roles: string[], reasonInBody: boolean, recorded: boolean}>} */
const operations = new Map();

export const member = { name: "", role: "" };
let key = "";

export const storedKey = () => sessionStorage.getItem(STORED_KEY);

/** @param {string} typed */
export async function signIn(typed) {
  if (!/^[ -~]+$/.test(typed)) throw refusal("this is not a staff key");
  const [me, api] = await Promise.all([request("GET", "/admin/me", undefined, bearer(typed)), request("GET", "/openapi.json")]);
  for (const [path, methods] of Object.entries(api.paths)) {
    for (const [method, { operationId, security = [], parameters = [], requestBody }] of Object.entries(/** @type {Record<string, any>} */ (methods))) {
      const schema = api.components.schemas[requestBody?.content["application/json"]?.schema.$ref?.split("/").pop()];
      const roles = security.flatMap((/** @type {{staffKey?: string[]}} */ way) => way.staffKey ?? []);
      const recorded = parameters.some((/** @type {{name: string}} */ { name }) => name === "X-Reason");
      operations.set(operationId, { method: method.toUpperCase(), path, roles, reasonInBody: Boolean(schema?.properties?.reason), recorded });
    }
  }
  Object.assign(member, me);
  sessionStorage.setItem(STORED_KEY, (key = typed));
}

/** Its holder's drafts go with it. */
export function forgetKey() {
  sessionStorage.clear();
}

/** Starts afresh, so that nothing of the last person's work stays in the page. */
export function signOut() {
  forgetKey();
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** @param {string} token */
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/** @param {string} operation */
export const may = (operation) => operations.get(operation)?.roles.includes(member.role) ?? false;

/** The ids of those whose calls go on record. */
export const recordedOperations = () => [...operations].filter(([, { recorded }]) => recorded).map(([id]) => id);

/**
 * @param {string} operation its id in the OpenAPI description
 * @param {Parameters} [parameters]
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 */
export async function call(operation, parameters = {}, body = undefined, headers = {}) {
  const route = operations.get(operation);
  if (!route) throw new Error(`the API has no ${operation}`);
  const query = new URLSearchParams();
  let { path } = route;
  for (const [name, value] of Object.entries(parameters)) {
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(value ?? ""));
    else if (value) query.set(name, String(value));
  }
  try {
    return await request(route.method, String(query) ? `${path}?${query}` : path, body, { ...headers, ...bearer(key) });
  } catch (caught) {
    if (asProblem(caught).signedOut) location.reload(); // the key has been revoked, as signing in with it will say
    throw inOwnWords(asProblem(caught));
  }
}

/**
 * Makes the sender of one deed. However often it is tried, it has one idempotency key.
 * @param {() => string} reason
 * @returns {Send}
 */
export function deed(reason) {
  const once = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  return (operation, parameters, body) => operations.get(operation)?.reasonInBody
    ? call(operation, parameters, { ...body, reason: reason() }, once)
    : call(operation, parameters, body, { ...once, "X-Reason": encodeURIComponent(reason()) });
}
