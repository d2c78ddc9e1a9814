// How the fan stands with the show's waitlist.

/** @import { Party, Waiting } from "../shared/api.js" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { saleState } from "../shared/sale-state.js";
import { Note } from "../shared/notes.js";

// Each poll reaches the database, so only parties near the front ask often. Offers are mailed too.
const POLL_MS = { forEachPlace: 3000, latest: 120_000 };

export class Waitlist {
  /** Set while the fan's party waits. @type {Waiting | undefined} */
  party;

  #visit;
  /** @type {Note<true>} */
  #joined;
  #following = new AbortController();

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#joined = new Note("waitlist", visit.show.id, visit.fan?.fan_id ?? "");
  }

  get open() {
    return !this.#visit.line.status.pass_required && saleState(this.#visit.show) === "open";
  }

  /** Looks for the fan's party, where there is reason to think that they have one. */
  async resume() {
    if (this.open && (this.#joined.read() || this.#visit.nothingFree)) this.#take(await this.#read());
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

  /** @param {Waiting | undefined} waiting */
  #take(waiting) {
    const visit = this.#visit;
    this.party = waiting?.offer ? undefined : waiting;
    this.#joined.write(this.party && true);
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    if (this.party) {
      const interval = Math.min(this.party.position * POLL_MS.forEachPlace, POLL_MS.latest, (1000 * visit.show.offer_seconds) / 4);
      poll(signal, interval, () => (document.hidden ? undefined : this.#read().then((latest) => signal.aborted || this.#take(latest))));
    }
    if (waiting?.offer) visit.setOrder(waiting.offer);
    else visit.changed();
  }
}
