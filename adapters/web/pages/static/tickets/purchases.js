// What a fan has bought and is waiting for, and how that is kept up to date.

/** @import { Order, ShowNow, WaitlistPlace } from "#api" */
import * as api from "../shared/api.js";
import { outdated } from "../shared/order-state.js";
import { discard, keptPurchases } from "../shared/ticket-copy.js";

const AT_ONCE = 4; // well under a fan's limit of requests in flight
/** A show that began longer ago than this is not polled. */
const OVER_MS = 24 * 3600_000;

/** @param {string[]} ids @param {(id: string) => Promise<void>} read */
async function readEach(ids, read) {
  for (let from = 0; from < ids.length; from += AT_ONCE) await Promise.all(ids.slice(from, from + AT_ONCE).map(read));
}

export class Purchases {
  /** @type {Map<string, Order>} */
  #orders = new Map();
  /** @type {Map<string, ShowNow>} */
  #shows = new Map();
  /** @type {WaitlistPlace[]} */
  #places = [];
  /** Order ids, in display order. @type {string[]} */
  #ids = [];
  #named;

  /** When the server last confirmed all of this. @type {number | undefined} */
  confirmedAt;

  /** @param {string[]} named orders to show first, even before the list has them */
  constructor(named) {
    this.#named = named;
  }

  get orders() {
    return this.#ids.flatMap((id) => {
      const order = this.#orders.get(id);
      const show = order && this.#shows.get(order.show_id);
      return order && show ? { order, show } : [];
    });
  }

  get places() {
    return this.#places.flatMap((place) => {
      const show = this.#shows.get(place.show_id);
      return show && place.state !== "offered" ? { place, show } : [];
    });
  }

  /** The first time reads every order, and later times only those that the list says have changed. */
  async refresh() {
    const { orders: list, waitlists } = await api.ordersAndWaitlists();
    // The list may lag behind a payment, so also take the orders that the URL and this browser's copy name.
    const known = [...this.#named, ...[...list, ...keptPurchases().map(({ order }) => order)].map((order) => order.order_id)];
    this.#ids = [...new Set(known)];
    this.#places = waitlists;
    await readEach(this.#ids, async (id) => {
      const order = this.#orders.get(id);
      if (!order || outdated(order, list)) await this.#readOrder(id);
    });
    const showIds = new Set([...this.#orders.values(), ...waitlists].map((each) => each.show_id));
    await readEach([...showIds], async (id) => {
      const show = this.#shows.get(id);
      if (!show || Date.now() < Date.parse(show.starts_at) + OVER_MS) this.#shows.set(id, await api.show(id, "no-cache"));
    });
    this.confirmedAt = Date.now();
  }

  /** @param {string} id */
  async #readOrder(id) {
    const order = await api.order(id).catch(api.noneIfMissing);
    if (order) {
      this.#orders.set(id, order);
      return;
    }
    this.#orders.delete(id);
    this.#named = this.#named.filter((each) => each !== id);
    discard(id);
  }
}
