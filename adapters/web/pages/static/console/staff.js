// The staff's API. Its routes, and who may call each, are read from the server's own OpenAPI description, so the
// console cannot offer a role more than the server allows.

/** @import { KeyHolder, Operations } from "#api" */
/** @import { Problem } from "../shared/api.js" */
import { asProblem, request } from "../shared/api.js";
import { inOwnWords, refusal } from "./words.js";

/**
 * @typedef {keyof Operations} Operation An operation's id in the OpenAPI description.
 * @typedef {Record<string, string | number | undefined>} Parameters A parameter that the path does not name goes in the query.
 * @typedef {<O extends Operation>(operation: O, parameters?: Parameters, body?: Omit<Operations[O]["body"], "reason">) => Promise<Operations[O]["answer"]>} Send
 * Like `call`, but it adds the reason itself.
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
  /** @type {[KeyHolder, any]} */
  const [me, api] = await Promise.all([request("GET", "/admin/me", undefined, bearer(typed)), request("GET", "/openapi.json")]);
  for (const [path, methods] of Object.entries(api.paths)) {
    for (const [method, { operationId, security = [], parameters = [], requestBody }] of Object.entries(/** @type {Record<string, any>} */ (methods))) {
      const schema = api.components.schemas[requestBody?.content["application/json"]?.schema.$ref?.split("/").pop()];
      const roles = security.flatMap((/** @type {{staffKey?: string[]}} */ way) => way.staffKey ?? []);
      const recorded = parameters.some((/** @type {{name: string}} */ { name }) => name === "X-Reason");
      operations.set(operationId, { method: method.toUpperCase(), path, roles, reasonInBody: Boolean(schema?.properties?.reason), recorded });
    }
  }
  Object.assign(member, { name: me.name, role: me.role });
  sessionStorage.setItem(STORED_KEY, (key = typed));
}

/** Deletes the key, and with it the drafts of the person who used it. */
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

/** @param {Operation} operation */
export const may = (operation) => operations.get(operation)?.roles.includes(member.role) ?? false;

/** The ids of the operations that are kept in the record of staff's actions. */
export const recordedOperations = () => [...operations].filter(([, { recorded }]) => recorded).map(([id]) => id);

/** Where and how to send an operation. @param {Operation} operation @param {Parameters} parameters */
export function requestFor(operation, parameters) {
  const route = operations.get(operation);
  if (!route) throw new Error(`the API has no ${operation}`);
  const query = new URLSearchParams();
  let { path } = route;
  for (const [name, value] of Object.entries(parameters)) {
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(value ?? ""));
    else if (value) query.set(name, String(value));
  }
  return { method: route.method, path: String(query) ? `${path}?${query}` : path, headers: bearer(key) };
}

/** What to throw for a failed request. @param {Problem} problem */
export function staffProblem(problem) {
  if (problem.signedOut) location.reload(); // the key has been revoked, and the sign-in after the reload says so
  return inOwnWords(problem);
}

/**
 * @template {Operation} O
 * @param {O} operation
 * @param {Parameters} [parameters]
 * @param {Operations[O]["body"]} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Operations[O]["answer"]>}
 */
export async function call(operation, parameters = {}, body = undefined, headers = {}) {
  const { method, path, headers: withKey } = requestFor(operation, parameters);
  try {
    return await request(method, path, body, { ...headers, ...withKey });
  } catch (caught) {
    throw staffProblem(asProblem(caught));
  }
}

/**
 * Makes the sender for one staff action. Every try of that action has the same idempotency key.
 * @param {() => string} reason
 * @returns {Send}
 */
export function deed(reason) {
  const once = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  /** @param {Operation} operation @param {Parameters} [parameters] @param {any} [body] `Send` has checked its type @returns {Promise<any>} */
  const send = (operation, parameters, body) => operations.get(operation)?.reasonInBody
    ? call(operation, parameters, { ...body, reason: reason() }, once)
    : call(operation, parameters, body, { ...once, "X-Reason": encodeURIComponent(reason()) });
  return send;
}
