// What this browser remembers about one fan and one show. If storage is blocked, nothing is remembered, and the fan
// gets their place back by joining again.

import { host } from "./host.js";

/** @template T */
export class Note {
  #key;

  /** @param {string[]} names */
  constructor(...names) {
    this.#key = names.join(" ");
  }

  /** @returns {T | undefined} */
  read() {
    try {
      return JSON.parse(host.storage().getItem(this.#key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {T | undefined} value */
  write(value) {
    try {
      if (value === undefined) host.storage().removeItem(this.#key);
      else host.storage().setItem(this.#key, JSON.stringify(value));
    } catch {
      // The page goes on with what it has in memory.
    }
  }
}
