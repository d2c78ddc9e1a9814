// The offline list: the hashes of a show's live tickets. It is stored as the server's answers, so that an amendment costs
// a small write, and each tab folds them into a map.

/** @import { DoorList, ScanResult } from "#api" */
import { answerTo, transact } from "./store.js";

/**
 * @typedef {Pick<ScanResult, "seat" | "ticket_type_name">} Details
 * @typedef {Details & {id: string, inside?: boolean, void?: boolean}} Listed `id` is the hash of its code under the newest signing key.
 * @typedef {{showId: string, version: string, askedAt: number}} Head The list knows all that the server knew at `askedAt`, by this device's clock.
 * @typedef {{listed?: Listed, askedAt: number}} Reading What the list said of one ticket at some moment.
 */

const HEAD = "list";

export class List {
  /** @type {Head | undefined} undefined while this show has no list */
  head;
  cancelled = false;
  #hashLength = 14;
  /** @type {Map<string, Listed>} */
  #tickets = new Map();
  #lastPart = 0;

  /** @param {string} showId */
  constructor(showId) {
    this.showId = showId;
  }

  /** @param {string} code */
  async hashOf(code) {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(code));
    return btoa(String.fromCharCode(...new Uint8Array(digest))).replaceAll("+", "-").replaceAll("/", "_").slice(0, this.#hashLength);
  }

  /** @param {string} hash */
  find(hash) {
    return this.head && this.#tickets.get(hash);
  }

  /** @param {string} hash @returns {Reading} */
  read(hash) {
    return { listed: this.find(hash), askedAt: this.head?.askedAt ?? 0 };
  }

  /** Catches up with what any tab has stored. */
  load() {
    return transact("readonly", async ({ head, parts }) => {
      const newer = IDBKeyRange.lowerBound(this.#lastPart, true);
      const [stored, keys, answers] = await Promise.all([answerTo(head.get(HEAD)), answerTo(parts.getAllKeys(newer)), answerTo(parts.getAll(newer))]);
      for (const [n, key] of keys.map(Number).entries()) {
        if (key > this.#lastPart) this.#fold(answers[n]);
        this.#lastPart = Math.max(key, this.#lastPart);
      }
      this.head = stored?.showId === this.showId ? stored : undefined;
    });
  }

  /** Stores an answer, unless another tab has moved the list on meanwhile. @param {DoorList} answer @param {string} since @param {number} askedAt */
  async save(answer, since, askedAt) {
    await transact("readwrite", async ({ head, parts }) => {
      /** @type {Head | undefined} */
      const stored = await answerTo(head.get(HEAD));
      if (answer.full) parts.clear();
      else if (stored?.showId !== this.showId || stored.version !== since) return;
      if (answer.full || answer.groups.length > 0 || answer.removed) parts.add(answer);
      head.put({ showId: this.showId, version: answer.version, askedAt }, HEAD);
    });
    await this.load();
  }

  /** @param {DoorList} answer */
  #fold({ full, cancelled, hash_length: length, ticket_types: types, groups, removed }) {
    if (full) this.#tickets.clear();
    [this.cancelled, this.#hashLength] = [cancelled, length];
    for (let at = 0; at < removed.length; at += length) {
      const hash = removed.slice(at, at + length);
      this.#tickets.set(hash, { id: hash, ...this.#tickets.get(hash), void: true });
    }
    for (const { section, row, standing, access, type, numbers, hashes, inside } of groups) {
      numbers.forEach((number, n) => {
        const own = hashes.map((joined) => joined.slice(n * length, (n + 1) * length));
        const ticket = { id: own[0], seat: { section, row, number, standing, access }, ticket_type_name: type && types[type], inside: inside[n] === "1" };
        for (const hash of own) this.#tickets.set(hash, ticket);
      });
    }
  }
}
