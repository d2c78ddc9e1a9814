// What a fan has bought, has been given and is waiting for, and how that is kept up to date.

/** @import { Order, ShowNow, WaitlistPlace } from "#api" */
import * as api from "../shared/api.js";
import { outdated } from "../shared/order-state.js";
import { discard, keptPurchases } from "../shared/ticket-copy.js";
import { giftShowIds, needsPolling, NO_GIFTS, readGifts } from "./gifts.js";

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
  /** Orders to read again, whatever the list says. @type {Set<string>} */
  #doubted = new Set();
  /** Counts the reasons to read the gifts again, and how many of them the last reading covered. */
  #giftReasons = { all: 1, covered: 0 };

  gifts = NO_GIFTS;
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

  get giftShows() {
    return giftShowIds(this.gifts).flatMap((id) => this.#shows.get(id) ?? []);
  }

  /** Has the next refresh read the fan's transfers. */
  doubtGifts() {
    this.#giftReasons.all++;
  }

  /** Has the next refresh read all that the fan's own action may have changed, since the list of orders may lag. */
  doubtAll() {
    this.doubtGifts();
    for (const [id, order] of this.#orders) if (order.status === "paid") this.#doubted.add(id);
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
      if (!order || this.#doubted.has(id) || outdated(order, list)) await this.#readOrder(id);
    });
    await this.#readGifts();
    const showIds = new Set([...[...this.#orders.values(), ...waitlists].map((each) => each.show_id), ...giftShowIds(this.gifts)]);
    await readEach([...showIds], (id) => this.#readShow(id));
    await readEach([...this.#doubted], (id) => this.#readOrder(id));
    this.confirmedAt = Date.now();
  }

  async #readGifts() {
    const { all, covered } = this.#giftReasons;
    if (all === covered && !needsPolling(this.gifts)) return;
    const gifts = await readGifts();
    if (all < this.#giftReasons.covered) return; // a later reading has overtaken this one
    // A ticket that has left the fan or come back must change in its order at once.
    const before = this.gifts;
    const ids = (/** @type {{id: string}[]} */ tickets) => `${tickets.map(({ id }) => id).sort()}`;
    for (const [id, order] of this.#orders) {
      const [was, is] = [before, gifts].map(({ held }) => ids(held.filter((ticket) => ticket.order_id === id)));
      if (was !== is && is !== ids(order.tickets)) this.#doubted.add(id);
    }
    this.gifts = gifts;
    this.#giftReasons.covered = all;
  }

  /** An order says what can be refunded, so it is read again when its show's refund window changes. @param {string} id */
  async #readShow(id) {
    const before = this.#shows.get(id);
    if (before && Date.now() >= Date.parse(before.starts_at) + OVER_MS) return;
    const show = await api.show(id, "no-cache");
    this.#shows.set(id, show);
    if (!before || before.refunds_until === show.refunds_until) return;
    for (const order of this.#orders.values()) if (order.show_id === id) this.#doubted.add(order.order_id);
  }

  /** @param {string} id */
  async #readOrder(id) {
    const order = await api.order(id).catch(api.noneIfMissing);
    this.#doubted.delete(id);
    if (order) {
      if (order.transferred_seat_ids?.length !== this.#orders.get(id)?.transferred_seat_ids?.length) this.doubtGifts();
      this.#orders.set(id, order);
      return;
    }
    this.#orders.delete(id);
    this.#named = this.#named.filter((each) => each !== id);
    discard(id);
  }
}
