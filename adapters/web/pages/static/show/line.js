// The fan's place in the line of one phase of the sale, and the pass that it leads to. Nothing here but a first join, the claim of a call
// and giving up a call or a pass reaches the database.

/** @import { PlaceNow, Room, Shuffle, Status } from "#api" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { now, poll } from "../shared/clock.js";
import { Note } from "../shared/notes.js";
import { beforeSale, livePresales, phaseId, saleOver, takesHolds } from "../shared/sale-state.js";
import * as shuffle from "../shuffle.js";
import { KeptProofs } from "./kept-proofs.js";
import { fanIsHere } from "./presence.js";

/**
 * @typedef {{ticket: string, number: number, commitment?: string, pass?: string, until?: number}} Place
 * What the browser keeps. `commitment` is stored only if it was seen before the shuffle. `until` is when the pass lapses.
 */

const POLL_MS = { due: 500, soonest: 1500, latest: 20_000, outsideTheLine: 10_000 };

/**
 * The average time between polls. Even with its jitter, two polls happen before a call lapses.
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
  /** The server's latest answer about the place, which is the same on all the fan's devices. @type {PlaceNow | undefined} */
  standing;
  /** The last poll failed. */
  lost = false;

  #visit;
  /** @type {Note<Place>} */
  #note;
  #hurry = () => {};
  /** Whether the place may have changed unseen, as on another device. */
  #stale = true;

  /** @param {Visit} visit @param {Status} status */
  constructor(visit, status) {
    this.#visit = visit;
    /** The presale whose line this is, or "" for the general sale. */
    this.presale = status.presale ?? "";
    const [phase, fanId] = [phaseId(visit.show.id, this.presale), visit.fan?.fan_id ?? ""];
    this.#note = new Note("line", phase, fanId);
    this.proofs = new KeptProofs(phase, fanId);
    this.status = status;
    this.place = this.#note.read();
  }

  /** The presale's settings. The general sale has none. */
  get terms() {
    return this.#visit.show.presales?.find(({ id }) => id === this.presale);
  }

  /** When the phase opens, with the venue's offset, which the status's time lacks. */
  get onsaleAt() {
    return this.terms?.opens_at ?? this.#visit.show.onsale_at;
  }

  get stage() {
    return this.standing?.stage;
  }

  /** The pass, while it is valid. The server's stage outranks the stored deadline, since a pass may get more time.
   * A fan who has paid keeps the pass until it lapses. */
  get pass() {
    return this.stage === "inside" || now() < (this.place?.until ?? 0) ? this.place?.pass : undefined;
  }

  /** Whether the fan's place is used up, and they have no valid pass. */
  get spent() {
    return this.stage === "spent" && this.pass === undefined;
  }

  /** Whether the fan may see and hold seats. */
  get admitted() {
    return !this.status.pass_required || this.pass !== undefined;
  }

  /** Whether the fan is called or has a pass, and so takes up a slot in the waiting room. */
  get hasTurn() {
    return this.status.pass_required && (this.stage === "called" || this.stage === "inside");
  }

  /** Calls and passes lose no time while fans cannot buy. */
  get timeRuns() {
    return takesHolds(this.status.sale) && !this.status.paused_by?.includes("payments_down");
  }

  get waiting() {
    return !this.admitted && this.place !== undefined && !this.spent;
  }

  /** How many positions are called before this one. */
  get ahead() {
    return this.position && Math.max(this.position - this.status.admitted_up_to - 1, 0);
  }

  /** Whether the line has reached this place, now or earlier. */
  get reached() {
    return this.waiting && (this.position ?? Infinity) <= this.status.admitted_up_to;
  }

  /** Whether the fan has been called, and has yet to answer. */
  get asksForFan() {
    return this.waiting && (this.stage === "called" || this.stage === "missed");
  }

  /** Polls the status until the signal aborts. @param {AbortSignal} signal */
  follow(signal) {
    document.addEventListener("visibilitychange", () => (this.#stale = true), { signal });
    this.#hurry = poll(signal, () => this.#interval(), () => (document.hidden && !this.waiting ? undefined : this.#round()));
  }

  /** Polls at once. */
  hurry() {
    this.#hurry();
  }

  /** @param {string} [challenge] a solved one */
  async join(challenge) {
    const { ticket, number } = await this.proofs.from(() => api.join(this.#visit.show.id, this.presale, challenge)).catch((caught) => this.#rethrow(caught));
    if (number !== this.place?.number) this.#take({ ticket, number });
    await this.advance().catch(api.asProblem); // the next poll tries again
    this.#visit.changed();
    this.#hurry();
  }

  /** Takes the pass, or after a missed call asks for the next free slot. */
  async answerCall() {
    await this.#claim();
    this.#visit.changed();
  }

  async giveUp() {
    await api.giveUpTurn(this.#visit.show.id, this.presale);
    this.#endTurn();
    this.#visit.changed();
  }

  /** Call this when the server has refused the pass, or asked for one. */
  refused() {
    this.#amend({ pass: undefined, until: undefined });
    this.#stale = true;
    this.#hurry();
  }

  /** Goes as far as the status allows: to a position, and then to a pass. */
  async advance() {
    const { status } = this;
    this.#stale ||= !status.pass_required; // a waiting room that has closed may open again
    if (!status.pass_required || !this.#visit.fan) return;
    if (this.place) this.proofs.add(status.beacon?.checkpoint, this.place.number);
    if (this.waiting && status.shuffle) await this.#locate(status.shuffle);
    if (this.#stale || this.#mayHaveMoved) await this.#read();
    if (!this.waiting) return;
    if (!status.shuffle) return this.#amend({ commitment: this.place?.commitment ?? status.commitment });
    // Claim a pass only while the fan is here, and in this phase: a pass runs out even if nobody is looking,
    // while a fan who misses a call can be called again. A pass that another device has claimed is running already, so take it at once.
    if (this.stage === "inside" || (this.asksForFan && fanIsHere() && this === this.#visit.line)) await this.#claim();
  }

  /** Whether to read the fan's own place. No cache can answer that request, so it is sent only when the shared status does not tell enough. */
  get #mayHaveMoved() {
    switch (this.stage) {
      case "inside":
      case "latecomer":
        return true;
      case "called":
        return now() >= Date.parse(this.standing?.until ?? "");
      case "missed":
      case "spent":
        return false;
      default:
        return this.reached || (this.waiting && Boolean(this.status.shuffle) && this.position === undefined);
    }
  }

  async #round() {
    try {
      this.status = await api.lineStatus(this.#visit.show.id, this.presale);
      this.lost = false;
      await this.advance();
    } catch (caught) {
      this.lost = api.asProblem(caught).uncertain;
      this.#rethrow(caught);
    } finally {
      this.#visit.changed();
    }
  }

  /** @param {unknown} caught @returns {never} */
  #rethrow(caught) {
    if (api.asProblem(caught).code === "presale_locked") this.#visit.phases.recheck();
    throw caught;
  }

  #interval() {
    const { room } = this.terms ?? this.#visit.show;
    const { status } = this;
    if (room && this.waiting) return pollInterval(room, status.shuffle ? (this.ahead ?? 0) : status.joined / 2, Date.parse(status.onsale_at) - now());
    return Math.min(Math.max((Math.min(this.#nextChange, this.#nextPresaleChange) - now()) / 2, POLL_MS.due), POLL_MS.outsideTheLine);
  }

  /** The next deadline or opening time, at which the server's answer will change. */
  get #nextChange() {
    const { sale, onsale_at: onsaleAt } = this.status;
    if (sale.joining === "not_yet" && sale.line_opens_at) return Date.parse(sale.line_opens_at);
    if (beforeSale(sale)) return Date.parse(onsaleAt);
    return this.hasTurn && this.timeRuns ? (this.place?.until ?? Infinity) : Infinity;
  }

  /** When this presale closes or, for the general sale's status, when any presale next opens or closes. */
  get #nextPresaleChange() {
    const { sale } = this.status;
    if (this.terms) return saleOver(sale) ? Infinity : Date.parse(this.terms.closes_at);
    return Math.min(...livePresales(sale).map((presale) => Date.parse(presale.state === "coming" ? presale.opens_at : presale.closes_at)));
  }

  /** Computes the position from the shuffle. Without SubtleCrypto, or if the seed does not match the commitment, the
   * server's position is used. @param {Shuffle} draw */
  async #locate({ seed, size, committed_seed: committed = seed }) {
    const { place } = this;
    if (!place || !crypto.subtle) return;
    if (place.commitment) this.fair ??= (await shuffle.commitment(committed)) === place.commitment;
    if (this.fair !== false) this.position ??= await shuffle.position(seed, size, place.number);
  }

  async #read() {
    const known = this.standing;
    const standing = await this.proofs.from(() => api.standing(this.#visit.show.id, this.presale)).catch(api.noneIfMissing);
    // Drop a stale answer: the fan may have acted while it was on its way, or the node may not have seen the join yet.
    if (known !== this.standing || (standing && standing.number < (this.place?.number ?? 0))) return;
    this.#stale = false;
    if (standing?.number !== this.place?.number) this.#take(standing && { ticket: standing.ticket, number: standing.number });
    this.standing = standing;
    this.position ??= standing?.position ?? undefined;
    if (standing?.stage === "inside" && standing.until) this.#amend({ until: Date.parse(standing.until) });
  }

  async #claim() {
    if (!this.place) return;
    try {
      const { pass, expires_at: until } = await api.claimPass(this.#visit.show.id, this.presale, this.place.ticket);
      this.#amend({ pass, until: Date.parse(until) });
      this.#moveTo("inside");
    } catch (caught) {
      const { code } = api.asProblem(caught);
      if (code === "not_your_turn") await this.#read();
      else if (code === "pass_spent") this.#endTurn();
      else if (code === "bad_ticket") this.#take(undefined);
      else throw caught;
    }
  }

  #endTurn() {
    this.#amend({ pass: undefined, until: undefined });
    this.#moveTo("spent");
  }

  /** @param {PlaceNow["stage"]} stage */
  #moveTo(stage) {
    this.standing &&= { ...this.standing, stage };
  }

  /** @param {Place | undefined} place */
  #take(place) {
    Object.assign(this, { place, standing: undefined, position: undefined, fair: undefined });
    this.#note.write(place);
  }

  /** @param {Partial<Place>} changes */
  #amend(changes) {
    if (this.place) this.#note.write(Object.assign(this.place, changes));
  }
}
