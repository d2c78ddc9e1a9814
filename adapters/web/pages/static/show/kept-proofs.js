// The proofs that this browser has been given in one line. They are worth most when they are old: one from before the
// shuffle binds the server to its seed.

import { now } from "../shared/clock.js";
import { Note } from "../shared/notes.js";

/**
 * @typedef {{proof: string, number: number, asked_at?: string, device_time: number}} Kept
 * `asked_at` is when the request was sent, on the server's clock. `device_time` is when the answer came, on this device's own.
 */

const MOST = 12;

/** What a proof states, without the values. @param {string} proof */
const stage = (proof) => proof.match(/^(size|seed) /gm)?.length ?? 0;

export class KeptProofs {
  /** @type {Note<Kept[]>} */
  #note;
  /** @type {Kept[]} */
  #all = [];

  /** @param {string} phase the show's id, and for a presale a dot and its id @param {string} fanId */
  constructor(phase, fanId) {
    this.#note = new Note("proofs", phase, fanId);
  }

  /** Oldest first. Those of an earlier number stay, since a number that changes may be the very thing to prove. */
  get all() {
    const stored = this.#note.read() ?? []; // another tab may have added some
    return stored.length >= this.#all.length ? stored : this.#all;
  }

  /** Keeps the first proof of a number from before the size is fixed, from before the shuffle, and from after it.
   * @param {string | undefined} proof @param {number} number @param {string} [askedAt] */
  add(proof, number, askedAt) {
    const { all } = this;
    if (!proof || all.length >= MOST || all.some((kept) => kept.number === number && stage(kept.proof) === stage(proof))) return;
    this.#all = [...all, { proof, number, asked_at: askedAt, device_time: Date.now() }];
    this.#note.write(this.#all);
  }

  /** Asks for a place, and keeps its proof. @template {{proof?: string, number: number} | undefined} T @param {() => Promise<T>} ask */
  async from(ask) {
    const askedAt = new Date(now()).toISOString();
    const place = await ask();
    if (place) this.add(place.proof, place.number, askedAt);
    return place;
  }
}
