// The public API, as the pages use it.

/** @import * as API from "#api" */
import { host, signed } from "./host.js";
import { language, t } from "./language.js";
import { OFFER_REFUSALS, PRESALE_REFUSALS, refusalWords } from "./refusals.js";

/** @typedef {RequestInit & {tries?: number, timeout?: number}} Options `timeout` is for each try, in milliseconds */

/** The server writes problems in this language, and mails the fan in it. */
const HEADERS = { "Accept": "application/json", "Accept-Language": language };
const TRIES = 3;
const TIMEOUT_MS = 30_000;
/** If Retry-After is longer than this, the request fails at once, so that its button does not stay busy. */
const LONGEST_WAIT_MS = 5000;

/** Sends "ended" when the server no longer takes the fan's sign-in. */
export const session = new EventTarget();

/** A refusal, or with status 0 the lack of an answer. Its message is a sentence for whoever asked. */
export class Problem extends Error {
  /** @param {Omit<API.Problem, "title" | "code"> & {code: API.ProblemCode | "no_answer" | "no_storage", wait?: number}} body */
  constructor({ status, code, detail, taken = [], alternatives = [], wait = 0 }) {
    super(detail.charAt(0).toUpperCase() + detail.slice(1).replace(/\.?$/, "."));
    this.status = status;
    this.code = code;
    this.taken = taken;
    this.alternatives = alternatives;
    /** Milliseconds until the server wants to be asked again. */
    this.wait = wait;
  }

  /** Whether the request may have taken effect despite the error. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }

  get signedOut() {
    return this.code === "unauthenticated" || this.code === "forbidden";
  }
}

/**
 * Returns what was caught if it is a Problem. Anything else is a bug, and is rethrown.
 * @param {unknown} caught
 */
export function asProblem(caught) {
  if (caught instanceof Problem) return caught;
  throw caught;
}

/** Turns a 404 into undefined, and rethrows anything else. @param {unknown} caught */
export function noneIfMissing(caught) {
  if (asProblem(caught).status !== 404) throw caught;
  return undefined;
}

/**
 * Sends a request, and retries if the server is busy or does not answer. The request must be safe to repeat.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers, { tries: most = TRIES, timeout = TIMEOUT_MS, ...options } = {}) {
  for (let tries = 1; ; tries++) {
    const { ok, answer } = await exchange(path, { ...options, method, headers: { ...HEADERS, ...headers }, body: JSON.stringify(body) }, timeout);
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
  const token = host.session?.token;
  try {
    return await request(method, path, body, headers, options);
  } catch (caught) {
    const problem = asProblem(caught);
    problem.message = refusalWords(problem, words);
    // A refusal says nothing of a token that was given after the request had left.
    if (problem.signedOut && token === host.session?.token) session.dispatchEvent(new Event("ended"));
    throw problem;
  }
}

/** @param {string} path @param {RequestInit} init @param {number} timeout */
async function exchange(path, init, timeout) {
  const patience = new AbortController(); // iOS 15 has no AbortSignal.timeout
  const timer = setTimeout(() => patience.abort(), timeout);
  try {
    const response = await fetch(path, { ...signed(init), signal: patience.signal });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return { ok: true, answer };
    if (answer.detail) return { ok: false, answer: { ...answer, wait: 1000 * Number(response.headers.get("Retry-After")) || 0 } };
  } catch {
    // No answer, or a proxy's page in place of ours: to the fan they are the same.
  } finally {
    clearTimeout(timer);
  }
  return { ok: false, answer: { status: 0, code: "no_answer", detail: t("refusal.no_answer") } };
}

const segment = encodeURIComponent;

/** A cache may not answer a request with a token, so a frame sends none for what is public. @returns {Options} */
const forCaches = () => (host.byToken ? { credentials: "omit" } : {});

/** @param {string} id */
export const showPath = (id) => `/events/${segment(id)}`;

/** A route of one phase of a show's sale. @param {string} showId @param {string} presale "" for the general sale @param {string} route */
export const phasePath = (showId, presale, route) => `${showPath(showId)}${route}${presale ? `?presale=${segment(presale)}` : ""}`;

/** @returns {Promise<API.Health>} */
export const health = () => ask("GET", "/healthz", { options: forCaches() });

/** @returns {Promise<API.Me | null>} null when nobody is signed in */
export const me = () => ask("GET", "/me").then(
  (fan) => ({ email: host.session?.email, ...fan }), // a frame has no cookie with the address
  (caught) => (asProblem(caught).signedOut ? null : Promise.reject(caught)));

/** @returns {Promise<API.SignInMethods>} */
export const signInMethods = () => ask("GET", "/auth/methods", { options: { credentials: "omit", tries: 1, timeout: 5000 } });

/** @param {string} email @returns {Promise<API.CodeSent>} */
export const sendCode = (email) => ask("POST", "/auth/codes", {
  body: /** @satisfies {API.CodeRequest} */ ({ email }), options: { tries: 1, timeout: 15_000 },
  words: { invalid_request: t("refusal.not_an_address"), unavailable: t("refusal.code_not_sent") },
});

/** @param {string} email @param {string} code @returns {Promise<API.FanToken>} */
export const signIn = (email, code) => ask("POST", "/auth/sessions", {
  body: /** @satisfies {API.SessionRequest} */ ({ email, code }), words: { invalid_request: t("refusal.not_a_mail_code") },
}).then((fan) => {
  host.keepSession({ token: fan.token, email });
  return fan;
});

/** @param {string} link a one-time link's secret */
export async function signInByLink(link) {
  /** @type {API.FanToken} */
  const { token } = await ask("POST", "/auth/sessions/link", { body: /** @satisfies {API.LinkSession} */ ({ link }) });
  host.keepSession({ token });
}

export const signOut = async () => (host.byToken ? host.keepSession(undefined) : ask("DELETE", "/auth/sessions"));

/** @param {Record<string, string>} query @returns {Promise<API.Catalogue>} */
export const shows = (query) => ask("GET", `/events?${new URLSearchParams(query)}`);

/** @param {string} id @param {RequestCache} [cache] @returns {Promise<API.ShowNow>} */
export const show = (id, cache) => ask("GET", showPath(id), { options: { cache, ...forCaches() } });

/** @param {string} showId @param {number} [version] the oldest that will do @returns {Promise<API.Geometry>} */
export const plan = (showId, version) => ask("GET", `${showPath(showId)}/plan${version ? `?version=${version}` : ""}`, { options: forCaches() });

/** The ids of the presales that the fan has unlocked or is invited to. @param {string} showId */
export async function myPresales(showId) {
  /** @type {API.FanPresales} */
  const { presales } = await ask("GET", `${showPath(showId)}/presales`);
  return presales.filter(({ unlocked }) => unlocked).map(({ id }) => id);
}

/** It is sent once, since each try counts against the limit on guessing. @param {string} showId @param {string} presale @param {string} code */
export const unlock = (showId, presale, code) => ask("POST", `${showPath(showId)}/presales/${segment(presale)}/unlock`, {
  body: /** @satisfies {API.UnlockRequest} */ ({ code }), options: { tries: 1 },
  words: { ...PRESALE_REFUSALS, invalid_request: t("refusal.not_a_presale_code"), rate_limited: t("refusal.too_many_codes") },
});

/** The request is sent without the cookie, so that any cache may answer. @param {string} showId @param {string} presale @returns {Promise<API.Status>} */
export const lineStatus = (showId, presale) => ask("GET", phasePath(showId, presale, "/queue/status"), { options: { credentials: "omit" } });

/** @param {string} showId @param {string} presale @param {string} [challenge] @returns {Promise<API.Place>} */
export const join = (showId, presale, challenge) => ask("POST", phasePath(showId, presale, "/queue"), {
  body: /** @satisfies {API.JoinRequest} */ ({ challenge }), words: presale ? PRESALE_REFUSALS : undefined,
});

/** The fan's own place in line. @param {string} showId @param {string} presale @returns {Promise<API.PlaceNow>} */
export const standing = (showId, presale) => ask("GET", phasePath(showId, presale, "/queue"));

/** @param {string} showId @param {string} presale @returns {Promise<null>} */
export const giveUpTurn = (showId, presale) => ask("DELETE", phasePath(showId, presale, "/queue"));

/** @param {string} showId @param {string} presale @param {string} ticket @returns {Promise<API.Pass>} */
export const claimPass = (showId, presale, ticket) => ask("POST", phasePath(showId, presale, "/queue/pass"), { body: /** @satisfies {API.PassRequest} */ ({ ticket }) });

/** @param {string} showId @param {API.Party} party @returns {Promise<API.Waiting>} */
export const joinWaitlist = (showId, party) => ask("POST", `${showPath(showId)}/waitlist`, { body: party });

/** @param {string} showId @returns {Promise<API.Waiting>} */
export const waitlistPlace = (showId) => ask("GET", `${showPath(showId)}/waitlist`);

/** @param {string} showId @returns {Promise<null>} */
export const leaveWaitlist = (showId) => ask("DELETE", `${showPath(showId)}/waitlist`);

/** @param {string} showId @param {string} presale @param {API.HoldRequest} wish @param {string} [pass] @returns {Promise<API.Order>} */
export const hold = (showId, presale, wish, pass) => ask("POST", phasePath(showId, presale, "/holds"), {
  body: wish, headers: pass ? { "X-Pass": pass } : {}, words: presale ? PRESALE_REFUSALS : undefined,
});

/** @param {string} id @param {Record<string, string>} types by seat @param {Record<string, string>} words @returns {Promise<API.Order>} */
export const chooseTypes = (id, types, words) => ask("POST", `/orders/${segment(id)}/ticket-types`, {
  body: /** @satisfies {API.TypeChoice} */ ({ seat_types: types }), words,
});

/** @param {string} id @returns {Promise<API.Order>} */
export const extend = (id) => ask("POST", `/orders/${segment(id)}/extend`);

/** @param {string} [showId] @returns {Promise<API.Orders>} */
export const ordersAndWaitlists = (showId = "") => ask("GET", `/orders?show=${segment(showId)}`);

/** @param {string} [showId] */
export const orders = async (showId) => (await ordersAndWaitlists(showId)).orders;

/** @param {string} id @returns {Promise<API.Order>} */
export const order = (id) => ask("GET", `/orders/${segment(id)}`);

/** @param {string} id @returns {Promise<null>} */
export const release = (id) => ask("DELETE", `/orders/${segment(id)}`);

/** The order is then held again, or paid if the money had arrived. @param {string} id @returns {Promise<API.Order>} */
export const cancelPayment = (id) => ask("DELETE", `/orders/${segment(id)}/payment`);

/**
 * Requests with the same key are one attempt to pay.
 * @param {string} id
 * @param {{key: string, amount: number, starts_at: string, venue: string, method?: string}} attempt
 * @returns {Promise<API.Order>}
 */
export const pay = (id, { key, amount, starts_at, venue, method }) => ask("POST", `/orders/${segment(id)}/pay`, {
  body: /** @satisfies {API.PayRequest} */ ({ amount, starts_at, venue, payment_method: method, return_url: host.returnURL(id) }), headers: { "Idempotency-Key": key },
});

/** An idempotency key. randomUUID would need HTTPS. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Requests with the same key are one refund. @param {string} id @param {string[]} seatIds @param {string} key @returns {Promise<API.OwnRefund>} */
export const refundOwn = (id, seatIds, key) => ask("POST", `/orders/${segment(id)}/refund`, {
  body: /** @satisfies {API.OwnRefundRequest} */ ({ seat_ids: seatIds }), headers: { "Idempotency-Key": key },
  words: { already_refunded: t("refusal.ticket_refunded") },
});

/** Without the header, this path gives the page My tickets. @returns {Promise<API.HeldTicket[]>} */
export const heldTickets = async () => (await ask("GET", "/tickets", { headers: { Accept: "application/json" } })).tickets;

/** @returns {Promise<API.Transfers>} */
export const transfers = () => ask("GET", "/transfers");

/** @param {string} ticketId @param {string} email @returns {Promise<API.Transfer>} */
export const offerTicket = (ticketId, email) => ask("POST", `/tickets/${segment(ticketId)}/transfer`, {
  body: /** @satisfies {API.TransferRequest} */ ({ email }), words: OFFER_REFUSALS,
});

/** @param {string} id @returns {Promise<API.AcceptedTransfer>} */
export const acceptTransfer = (id) => ask("POST", `/transfers/${segment(id)}/accept`, { words: { banned: OFFER_REFUSALS.banned } });

/** Takes the fan's offer back, or declines one to them. @param {string} id @returns {Promise<null>} */
export const endTransfer = (id) => ask("DELETE", `/transfers/${segment(id)}`, { words: { transfer_ended: t("refusal.offer_accepted") } });
