// One fan's visit to one show: what every screen reads, and the order that decides which screen is up.

/** @import { Order, Show } from "../shared/api.js" */
/** @import { Status } from "../map/looks.js" */
/** @import { Plan, Seat } from "../map/plan.js" */
import * as api from "../shared/api.js";
import { now } from "../shared/clock.js";
import { money } from "../shared/format.js";
import { Live } from "./live.js";
import { Selection } from "./selection.js";

/**
 * Makes the panel for one step. The signal ends its timers and listeners.
 * @typedef {(visit: Visit, signal: AbortSignal) => HTMLElement} Screen
 */

/** @param {{status: string}} order */
const unpaid = (order) => order.status === "held" || order.status === "paying";

/** Sends "change" for the show and the order, and CustomEvents "pick" with a seat and "reveal" with seats. */
export class Visit extends EventTarget {
  /** @type {Order | undefined} */
  order;
  #requests = 0;

  /** @param {Show} show @param {Plan} plan @param {boolean} signedIn */
  constructor(show, plan, signedIn) {
    super();
    this.show = show;
    this.plan = plan;
    this.signedIn = signedIn;
    this.live = new Live(show.id, plan);
    this.selection = new Selection(plan);
  }

  /** The name of the screen that should be up. */
  get step() {
    const { order } = this;
    if (!this.signedIn) return "signIn";
    if (!order) return "choose";
    switch (order.status) {
      case "held":
        if (this.holdLeft <= 0) return "ended";
        return history.state?.changing ? "choose" : "basket";
      case "paying":
        return order.redirect_url ? "bank" : "checking";
      case "paid":
        return "paid";
      default:
        return "ended";
    }
  }

  /** Milliseconds until the order's hold ends. */
  get holdLeft() {
    return this.order ? Date.parse(this.order.held_until) - now() : 0;
  }

  /** Whether the fan's own order has this seat. @param {Seat} seat */
  owns(seat) {
    return Boolean(this.order?.seat_ids.includes(seat.id)) && this.step !== "ended";
  }

  /** A seat as this fan sees it. @param {Seat} seat @returns {Status} */
  statusOf(seat) {
    if (this.selection.has(seat)) return "selected";
    if (this.owns(seat)) return this.step === "choose" ? "available" : "selected";
    return this.live.statusOf(seat);
  }

  /** Such as "Gold · €95.00". @param {string} category */
  offer(category) {
    return Object.hasOwn(this.show.prices, category) ? `${category} · ${money(this.show.prices[category], this.show)}` : category;
  }

  /** Takes up the order in the address, or else one that the fan left unpaid. */
  async resume() {
    const named = new URLSearchParams(location.search).get("order");
    let order = named ? await api.order(named).catch(noneIfMissing) : undefined;
    if (order?.show_id !== this.show.id || order.status === "superseded") {
      const open = (await api.orders(this.show.id)).find(unpaid);
      order = open && (await api.order(open.order_id));
      if (order && !unpaid(order)) order = undefined; // the list lagged
    }
    this.setOrder(order, Boolean(order && order.order_id === named && history.state?.changing));
  }

  /**
   * The address names the order, so a reload comes back to it.
   * @param {Order | undefined} order
   * @param {boolean} [changing] whether the fan is back at the map to change its seats
   */
  setOrder(order, changing = false) {
    this.#requests++;
    this.order = order;
    const query = order ? `?${new URLSearchParams({ order: order.order_id })}` : "";
    history.replaceState({ ...history.state, changing }, "", location.pathname + query);
    if (order && !changing) this.selection.set([]);
    this.dispatchEvent(new Event("change"));
  }

  /** Reads the order again. An answer that a newer one has overtaken is dropped. */
  async refreshOrder() {
    if (!this.order) return;
    const request = ++this.#requests;
    const order = await api.order(this.order.order_id);
    if (request !== this.#requests) return;
    if (order.status === "superseded") await this.resume();
    else this.setOrder(order, order.status === "held" && history.state?.changing);
  }

  async refreshShow() {
    this.show = await api.show(this.show.id);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Seat} seat */
  pick(seat) {
    this.dispatchEvent(new CustomEvent("pick", { detail: seat }));
  }

  /** @param {Seat[]} seats */
  reveal(seats) {
    this.dispatchEvent(new CustomEvent("reveal", { detail: seats }));
  }
}

/** @param {unknown} caught */
function noneIfMissing(caught) {
  if (api.asProblem(caught).status !== 404) throw caught;
  return undefined;
}
