// The seats' statuses, kept up to date over the show's socket.

/** @import { LiveFrame, LiveRequest } from "#api" */
/** @import { Status } from "../map/looks.js" */
/** @import { Plan, Seat, Section } from "../map/plan.js" */
import { phasePath } from "../shared/api.js";
import { socketProtocols } from "../shared/host.js";

/** @type {Record<string, Status>} */
const LETTERS = { a: "available", h: "held", s: "sold", b: "blocked" };

const REQUEST_GAP_MS = 150; // the server takes ten messages a second
const ANSWER_MS = 10_000;
const PROBE_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

/** A random wait, so that a restart does not bring the whole crowd back at once. @param {number} failures before this one */
export function retryDelay(failures) {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS) * (0.2 + 0.8 * Math.random());
}

/** Sends "change" when a status, a count or `lost` has changed, and "lost" when a working connection ends. */
export class Live extends EventTarget {
  /** Whether the connection was lost, so that the statuses may be out of date. */
  lost = false;
  /** The latest version of the plan that the server has named. */
  latestPlan = 0;

  #wanted = false;
  /** @type {string | undefined} */
  #pass;
  #showId;
  #presale = "";
  #plan;
  /** @type {Status[]} */
  #statuses;
  /** @type {Map<string, number>} */
  #left = new Map();
  /** @type {Set<Section>} */
  #watched = new Set();
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timers = { request: 0, answer: 0, retry: 0 };

  /** @param {string} showId @param {Plan} plan @param {number} planVersion */
  constructor(showId, plan, planVersion) {
    super();
    this.#showId = showId;
    this.#plan = plan;
    this.planVersion = planVersion;
    this.#statuses = plan.seats.map(() => "unknown");
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.#connect()));
    addEventListener("offline", () => this.#wanted && this.#retry());
    addEventListener("online", () => this.#connect());
    // A browser hides the server's pings, so only a request that goes unanswered shows a dead link.
    setInterval(() => this.#watched.size > 0 && this.#request(), PROBE_MS);
  }

  /**
   * Keeps the socket open only while `wanted` is true and the page is visible, because a fan may have only a few sockets.
   * @param {boolean} wanted
   * @param {string} presale whose seats to follow, or "" for the general sale's
   * @param {string} [pass] where that phase has a waiting room
   */
  keep(wanted, presale, pass) {
    if (wanted === this.#wanted && presale === this.#presale && pass === this.#pass) return;
    if (presale !== this.#presale) {
      this.#statuses.fill("unknown");
      this.#left.clear();
      [this.lost, this.#failures] = [false, 0];
    }
    [this.#wanted, this.#presale, this.#pass] = [wanted, presale, pass];
    this.#connect();
  }

  /** Seats keep their statuses until the new snapshots arrive. @param {Plan} plan @param {number} version */
  usePlan(plan, version) {
    const old = this.#plan;
    this.#statuses = plan.seats.map(({ id }) => this.#statuses[old.seatById.get(id)?.index ?? -1] ?? "unknown");
    this.#watched = new Set([...this.#watched].flatMap(({ name }) => plan.sectionByName.get(name) ?? []));
    [this.#plan, this.planVersion] = [plan, version];
    this.#timers.request ||= setTimeout(() => this.#request(), REQUEST_GAP_MS);
  }

  /** "unknown" outside the watched sections. @param {Seat} seat */
  statusOf(seat) {
    return this.#statuses[seat.index];
  }

  /** @param {Section} section */
  leftIn(section) {
    return this.#left.get(section.name);
  }

  /** Replaces the sections whose seats are followed. @param {Section[]} sections */
  watch(sections) {
    const wanted = new Set(sections);
    if (wanted.size === this.#watched.size && sections.every((section) => this.#watched.has(section))) return;
    for (const section of this.#watched) {
      if (!wanted.has(section)) for (const seat of section.seats) this.#statuses[seat.index] = "unknown";
    }
    this.#watched = wanted;
    this.#timers.request ||= setTimeout(() => this.#request(), REQUEST_GAP_MS);
  }

  #connect() {
    this.#hangUp();
    if (document.hidden || !this.#wanted) return;
    this.#socket = Object.assign(new WebSocket(location.origin.replace("http", "ws") + phasePath(this.#showId, this.#presale, "/live"), socketProtocols()), {
      onopen: () => this.#request(),
      onclose: () => this.#retry(),
      onmessage: (/** @type {MessageEvent} */ event) => this.#receive(JSON.parse(event.data)),
    });
    this.#expectAnswer();
  }

  #hangUp() {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#timers = { request: 0, answer: 0, retry: 0 };
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }

  #retry() {
    this.#hangUp();
    this.#timers.retry = setTimeout(() => this.#connect(), retryDelay(this.#failures++));
    if (!this.lost) this.dispatchEvent(new Event("lost"));
    this.lost = true;
    this.dispatchEvent(new Event("change"));
  }

  #request() {
    this.#timers.request = 0;
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    /** @type {LiveRequest} */
    const request = { pass: this.#pass, sections: [...this.#watched].map((section) => section.name) };
    this.#socket.send(JSON.stringify(request));
    if (this.#watched.size > 0) this.#expectAnswer();
  }

  #expectAnswer() {
    this.#timers.answer ||= setTimeout(() => this.#retry(), ANSWER_MS);
  }

  /** @param {LiveFrame} frame */
  #receive(frame) {
    clearTimeout(this.#timers.answer);
    this.#timers.answer = 0;
    switch (frame.type) {
      case "plan":
        this.latestPlan = frame.plan_version;
        break;
      case "snapshot":
        this.latestPlan = frame.plan_version ?? 1;
        if (this.latestPlan !== this.planVersion) break; // its letters are in the order of another plan's seats
        this.#plan.sectionByName.get(frame.section)?.seats.forEach((seat, n) => this.#set(seat, LETTERS[frame.seats[n]]));
        break;
      case "delta":
        for (const seat of this.#plan.find(Object.keys(frame.seats))) this.#set(seat, frame.seats[seat.id]);
        break;
      case "summary":
        for (const [name, left] of Object.entries(frame.available)) this.#left.set(name, left);
        // A new socket's first summary follows its snapshots, so everything is right again.
        this.lost = false;
        this.#failures = 0;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Ignores a change that arrives after its section is no longer watched. @param {Seat} seat @param {Status} status */
  #set(seat, status) {
    if (this.#watched.has(/** @type {Section} */ (this.#plan.sectionByName.get(seat.section)))) this.#statuses[seat.index] = status;
  }
}
