// The fan's place in the show's line, and the pass that it leads to. Nothing here but a first join and the claim of a
// call reaches the database.

/** @import { LineStatus, Room } from "../shared/api.js" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { now, poll } from "../shared/clock.js";
import * as shuffle from "../shuffle.js";
import { Note } from "../shared/notes.js";

/**
 * @typedef {{ticket: string, number: number, commitment?: string, pass?: string, until?: number}} Place
 * `commitment` is only ever one seen before the shuffle. `until` is when the place's turn ends, or ended.
 */

const POLL_MS = { soonest: 1500, latest: 20_000, outsideTheLine: 10_000 };

/**
 * The average time between polls. Even with its jitter, two polls fall within the time that a call stands.
 * @param {Room} room
 * @param {number} ahead positions that are called first
 * @param {number} untilSale in milliseconds
 */
export function pollInterval(room, ahead, untilSale) {
  const soonestCall = Math.max(untilSale, 0) + (1000 * ahead) / room.rate_per_second;
  return Math.min(Math.max(soonestCall / 4, POLL_MS.soonest), POLL_MS.latest, (1000 * room.claim_seconds) / 4);
}

export class Line {
  /** @type {number | undefined} */
  position;
  /** Whether the seed matches the commitment, if this browser could check. @type {boolean | undefined} */
  fair;
  /** The position has been called, but there is no slot for it yet. */
  late = false;
  /** The last poll failed. */
  lost = false;

  #visit;
  /** @type {Note<Place>} */
  #note;
  #hurry = () => {};

  /** @param {Visit} visit @param {LineStatus} status */
  constructor(visit, status) {
    this.#visit = visit;
    this.#note = new Note("line", visit.show.id, visit.fan?.fan_id ?? "");
    this.status = status;
    this.place = this.#note.read();
  }

  /** Whether the fan's turn has come and gone. */
  get spent() {
    return now() >= (this.place?.until ?? Infinity);
  }

  get pass() {
    return this.spent ? undefined : this.place?.pass;
  }

  /** Whether the fan may see and hold seats. */
  get admitted() {
    return !this.status.pass_required || this.pass !== undefined;
  }

  get waiting() {
    return !this.admitted && this.place !== undefined && !this.spent;
  }

  /** How many positions are called before this one. */
  get ahead() {
    return this.position && Math.max(this.position - this.status.admitted_up_to - 1, 0);
  }

  get called() {
    return this.waiting && (this.position ?? Infinity) <= this.status.admitted_up_to;
  }

  /** Polls the status until the signal. @param {AbortSignal} signal */
  follow(signal) {
    this.#hurry = poll(signal, () => this.#interval(), () => (document.hidden && !this.waiting ? undefined : this.#round()));
  }

  /** @param {string} [challenge] a solved one */
  async join(challenge) {
    const { ticket, number } = await api.join(this.#visit.show.id, challenge);
    this.#take({ ticket, number });
    await this.advance().catch(api.asProblem); // the next poll tries again
    this.#visit.changed();
    this.#hurry();
  }

  /** The server has refused the pass, or asked for one. @param {string} code */
  refused(code) {
    if (code === "pass_lapsed") this.#amend({ until: 0 });
    else this.#take(undefined);
    this.#hurry();
    this.#visit.changed();
  }

  /** Goes as far as the status allows: to a position, and then to a pass. */
  async advance() {
    const { status, place } = this;
    if (!this.waiting || !place) return;
    if (!status.shuffle) return this.#amend({ commitment: place.commitment ?? status.commitment });
    this.position ??= await this.#locate(place, status.shuffle);
    // A pass runs out whether or not anyone is looking, while a latecomer only waits for the next free slot.
    if (this.called && !document.hidden) await this.#claim(place);
  }

  async #round() {
    try {
      this.status = await api.lineStatus(this.#visit.show.id);
      this.lost = false;
      await this.advance();
    } catch (caught) {
      if (api.asProblem(caught).signedOut) location.reload();
      this.lost = true;
    }
    this.#visit.changed();
  }

  #interval() {
    const { room } = this.#visit.show;
    const { status } = this;
    if (!room || !this.waiting) return POLL_MS.outsideTheLine;
    return pollInterval(room, status.shuffle ? (this.ahead ?? 0) : status.joined / 2, Date.parse(status.onsale_at) - now());
  }

  /** Works the position out, or else takes the server's word. @param {Place} place @param {{seed: string, size: number}} draw */
  async #locate(place, { seed, size }) {
    if (crypto.subtle) {
      if (place.commitment) this.fair = (await shuffle.commitment(seed)) === place.commitment;
      if (this.fair !== false) return shuffle.position(seed, size, place.number);
    }
    await this.#claim(place); // if the place is spent, joining would take a new one unasked
    return this.waiting ? ((await api.join(this.#visit.show.id)).position ?? undefined) : undefined;
  }

  /** @param {Place} place */
  async #claim({ ticket }) {
    try {
      const { pass, expires_at: until } = await api.claimPass(this.#visit.show.id, ticket);
      this.#amend({ pass, until: Date.parse(until) });
    } catch (caught) {
      const { code } = api.asProblem(caught);
      if (code === "not_your_turn") this.late = this.called;
      else if (code === "pass_spent") this.#amend({ until: 0 });
      else if (code === "bad_ticket") this.#take(undefined);
      else throw caught;
    }
  }

  /** @param {Place | undefined} place */
  #take(place) {
    Object.assign(this, { place, position: undefined, fair: undefined, late: false });
    this.#note.write(place);
  }

  /** @param {Partial<Place>} changes */
  #amend(changes) {
    if (this.place) this.#note.write(Object.assign(this.place, changes));
  }
}
