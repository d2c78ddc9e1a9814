// The fan's place on the show's waitlist.

/** @import { Party, Waiting, WaitlistPlace } from "#api" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { Note } from "../shared/notes.js";

// Each poll reaches the database, so only parties near the front ask often. Offers are mailed too.
const POLL_MS = { forEachPlace: 3000, latest: 120_000 };

export class Waitlist {
  /** Set while the fan's party waits. @type {Waiting | undefined} */
  party;
  /** Whether the fan's last offer ran out unanswered. */
  lapsed = false;

  #visit;
  /** Remembers a join, because the server's list of the fan's waitlists may lag. @type {Note<true>} */
  #joined;
  #following = new AbortController();

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#joined = new Note("waitlist", visit.show.id, visit.fan?.fan_id ?? "");
  }

  get open() {
    return this.#visit.line.status.sale.waitlist !== "closed";
  }

  /**
   * Whether to suggest the waitlist: the largest party that the fan might bring could not sit together. For a fan with no
   * pass yet, held seats count as free, since the line gets them first if they come back.
   */
  get worthJoining() {
    const { line, mostSeats } = this.#visit;
    const mayComeBack = line.admitted ? 0 : line.status.left.reduce((sum, { held }) => sum + held, 0);
    return this.open && line.status.sale.largest_group + mayComeBack < mostSeats;
  }

  /** Reads the fan's place on the waitlist, if this browser or the server's list says that they have joined. @param {WaitlistPlace} [listed] */
  async resume(listed) {
    this.lapsed = listed?.state === "lapsed";
    if (this.#joined.read() || (listed && !this.lapsed)) this.#take(await this.#read());
  }

  /** @param {Party} party */
  async join(party) {
    this.#take(await api.joinWaitlist(this.#visit.show.id, party));
  }

  async leave() {
    await api.leaveWaitlist(this.#visit.show.id);
    this.#take(undefined);
  }

  #read() {
    return api.waitlistPlace(this.#visit.show.id).catch(api.noneIfMissing);
  }

  /** @param {AbortSignal} signal */
  async #refresh(signal) {
    const waiting = await this.#read();
    // An offer may have come and gone while the page was out of sight.
    if (!waiting) this.lapsed = (await api.ordersAndWaitlists(this.#visit.show.id)).waitlists[0]?.state === "lapsed";
    if (!signal.aborted) this.#take(waiting);
  }

  /** @param {Waiting | undefined} waiting */
  #take(waiting) {
    const visit = this.#visit;
    this.party = waiting?.offer ? undefined : waiting;
    if (waiting) this.lapsed = false;
    this.#joined.write(this.party && true);
    this.#following.abort();
    this.#following = new AbortController();
    const { signal } = this.#following;
    if (this.party) {
      const interval = Math.min(this.party.position * POLL_MS.forEachPlace, POLL_MS.latest, (1000 * visit.show.offer_seconds) / 4);
      poll(signal, interval, () => (document.hidden ? undefined : this.#refresh(signal)));
    }
    if (waiting?.offer) visit.setOrder(waiting.offer);
    else visit.changed();
  }
}
