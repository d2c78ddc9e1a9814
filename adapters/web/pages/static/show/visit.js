// One fan's visit to one show: what every screen reads, and the order that decides which screen is shown.

/** @import { Geometry, HoldRequest, Me, Order, OrderSummary, ShowNow, Status as LineStatus } from "#api" */
/** @import { Status } from "../map/looks.js" */
/** @import { Seat, Section } from "../map/plan.js" */
/** @import { Code } from "./code.js" */
/** @import { Occasion } from "./show-change.js" */
import { Plan } from "../map/plan.js";
import * as api from "../shared/api.js";
import { now } from "../shared/clock.js";
import { money } from "../shared/format.js";
import { keepingLanguage, t } from "../shared/language.js";
import { saleOver } from "../shared/sale-state.js";
import { Allowance } from "./allowance.js";
import { Live } from "./live.js";
import { Phases } from "./phases.js";
import { SeatTypes } from "./seat-types.js";
import { Selection } from "./selection.js";
import { Waitlist } from "./waitlist.js";

/**
 * Makes the panel for one step. The signal ends its timers and listeners.
 * @typedef {(visit: Visit, signal: AbortSignal) => HTMLElement} Screen
 */

/** @param {{status: string}} order */
const unpaid = (order) => order.status === "held" || order.status === "paying";

const CHANGED_ELSEWHERE = t("basket.changed_elsewhere");
const PASS_REFUSALS = ["pass_required", "bad_pass", "pass_lapsed"];
/** Refusals which mean that the page's copy of the show or of the fan's orders is out of date. */
const OUTDATED = ["not_on_sale_yet", "sales_suspended", "sales_closed", "show_cancelled", "order_limit", "fan_limit"];

/** Sends "change" for the show, the line, the waitlist and the order, "plan" for a new plan, and the CustomEvents "pick", "stand" and "reveal". */
export class Visit extends EventTarget {
  /** @type {Order | undefined} */
  order;
  /** The categories whose price the fan has chosen. With none, all are wanted. @type {Set<string>} */
  categories = new Set();
  /** Whether the fan has said, on this visit, that their party needs a wheelchair place. */
  needsWheelchair = false;
  /** Why the basket is not what the fan last saw. */
  surprise = "";
  /** The date and venue at which the fan picked or held their seats. @type {Occasion | undefined} */
  chosenFor;
  /** Whether the URL names an order that is not this fan's. */
  #foreignLink = false;
  #requests = 0;
  /** Changes of the basket that have yet to end, oldest first. @type {Promise<unknown>[]} */
  #edits = [];
  /** When the server last confirmed the order's deadline. */
  #confirmedAt = 0;

  /** @param {ShowNow} show @param {Geometry} geometry @param {Me | null} fan @param {LineStatus} status @param {Code} code */
  constructor(show, geometry, fan, status, code) {
    super();
    this.show = show;
    this.plan = new Plan(geometry);
    this.fan = fan;
    this.code = code;
    this.live = new Live(show.id, this.plan, geometry.version ?? 1);
    this.selection = new Selection(this.plan);
    this.types = new SeatTypes(this);
    this.phases = new Phases(this, status);
    this.allowance = new Allowance(this);
    this.waitlist = new Waitlist(this);
  }

  /** The line of the phase that is shown. */
  get line() {
    return this.phases.shown;
  }

  /** Whether the order's seats can be held anew, as a change of seats or a coupon needs: only in its own phase, and with a pass. */
  get mayChangeOrder() {
    const { order, line } = this;
    return order?.origin !== "box_office" && (order?.presale ?? "") === line.presale && line.admitted;
  }

  /** The name of the screen that should be shown. */
  get step() {
    const { order } = this;
    if (!this.fan && this.linkedOrder) return "signIn";
    if (this.#foreignLink) return "otherAccount";
    if (!order) return this.#stepWithoutOrder;
    if (this.show.cancelled) return "ended";
    switch (order.status) {
      case "held":
        if (this.#confirmedAt >= Date.parse(order.held_until)) return "ended";
        return history.state?.changing && this.mayChangeOrder ? "choose" : "basket";
      case "paying":
        return order.redirect_url ? "bank" : "checking";
      case "paid":
        return "paid";
      default:
        return "ended";
    }
  }

  get #stepWithoutOrder() {
    const { line, waitlist } = this;
    if (saleOver(line.status.sale)) return "closed";
    if (this.phases.overview) return "presales";
    if (!this.fan) return "signIn";
    if (line.asksForFan) return "waiting";
    const inLine = line.waiting || (line.status.pass_required && line.admitted);
    const unasked = !inLine && this.selection.all.length === 0 && (waitlist.party !== undefined || line.status.sale.phase === "sold_out");
    if (!line.presale && (waitlist.open || waitlist.party) && (history.state?.waitlist ?? unasked)) return "waitlist";
    if (line.admitted) return "choose";
    return line.waiting ? "waiting" : "join";
  }

  /** The id of the order that the URL names. */
  get linkedOrder() {
    return new URLSearchParams(location.search).get("order");
  }

  /** Whether the venue is shown beside the step. */
  get seesSeats() {
    const { step } = this;
    const elsewhere = ["waitlist", "presales", "closed", "otherAccount"].includes(step) || (step === "signIn" && this.linkedOrder !== null);
    return this.line.admitted && !this.show.cancelled && !elsewhere;
  }

  /** Whether nothing in this phase can be held just now. */
  get nothingFree() {
    const { live, plan } = this;
    const counted = plan.sections.map((section) => live.leftIn(section));
    // The socket's counts are fresher than the status, but they include seats kept for wheelchair users.
    if (counted.every((left) => left === 0)) return true;
    return this.line.status.left.every(({ available }) => available === 0) && (counted[0] === undefined || this.keepsSeats);
  }

  /** Whether some seats are kept for wheelchair users, and so are not on general sale. */
  get keepsSeats() {
    return !this.show.accessible_released && this.plan.seats.some((seat) => seat.access);
  }

  get hasWheelchairPlaces() {
    return this.plan.seats.some((seat) => seat.access === "wheelchair");
  }

  /** How many seats the fan's next order may have. */
  get mostSeats() {
    return this.allowance.mostSeats;
  }

  /** The seats of the fan's order, unless it has ended. */
  get ordered() {
    return this.order && this.step !== "ended" ? this.plan.find(this.order.seat_ids) : [];
  }

  /** Whether the fan's order has accessible seats, so that they have stated the need already. */
  get holdsAccessible() {
    return !this.show.accessible_released && this.ordered.some((seat) => seat.access);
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

  /** Picks the seats that a link names, as far as they can be bought. After a reload the fan's own picks stay. */
  pickFromAddress() {
    const ids = new URLSearchParams(location.search).get("seats")?.split(",");
    if (ids && this.selection.all.length === 0) this.selection.set(this.plan.find(ids).filter((seat) => Object.hasOwn(this.show.prices, seat.category)).slice(0, this.mostSeats));
  }

  /** Resumes the order in the URL, or else what the fan left on any device: an unpaid order, a place on the waitlist. */
  async resume() {
    if (!this.fan) return;
    const request = ++this.#requests;
    const named = this.linkedOrder;
    const [linked, { orders, waitlists }] = await Promise.all([
      named ? api.order(named).catch(api.noneIfMissing) : undefined,
      api.ordersAndWaitlists(this.show.id),
    ]);
    this.allowance.noteList(orders);
    await this.allowance.findPresales();
    this.#foreignLink = Boolean(named) && !linked;
    if (this.#foreignLink) return this.changed();
    const order = linked?.show_id === this.show.id && linked.status !== "superseded" ? linked : await this.#unpaidAmong(orders);
    if (request !== this.#requests) return;
    this.setOrder(order, Boolean(order && order.order_id === named && history.state?.changing));
    if (!order || !unpaid(order)) await this.waitlist.resume(waitlists[0]);
  }

  /** @param {OrderSummary[]} orders */
  async #unpaidAmong(orders) {
    const listed = orders.find(unpaid);
    const order = listed && (await api.order(listed.order_id));
    return order && unpaid(order) ? order : undefined; // the list may lag
  }

  /** Goes on as if the URL had named no order. */
  dropLink() {
    this.#foreignLink = false;
    this.setOrder(undefined);
    return this.resume().catch(api.asProblem);
  }

  /** Whether a change of the basket is under way, so that its total is not known. */
  get editing() {
    return this.#edits.length > 0;
  }

  /** Changes the basket once earlier changes have ended, so that no two cross. @template T @param {() => Promise<T>} change */
  edit(change) {
    const done = Promise.allSettled(this.#edits).then(change).finally(() => {
      this.#edits.shift();
      this.changed();
    });
    this.#edits.push(done);
    this.changed();
    return done;
  }

  /**
   * Holds seats in place of the unpaid order's, and with its coupon unless the wish says otherwise.
   * @param {() => HoldRequest} wish called when earlier changes have ended
   * @param {() => number} [quote] the total that the fan is shown, before any coupon
   */
  hold(wish, quote = () => Infinity) {
    return this.edit(() => this.#hold(wish(), quote()));
  }

  /** @param {HoldRequest} wish @param {number} quoted */
  async #hold(wish, quoted) {
    this.needsWheelchair = Boolean(wish.wheelchair);
    try {
      const order = await api.hold(this.show.id, this.line.presale, { keep_coupon: wish.coupon === undefined, ...wish }, this.line.pass);
      const dearer = order.amount + order.discount > quoted;
      this.surprise = dearer ? t("basket.dearer") : "";
      if (dearer) this.#catchUp();
      this.types.refusals.clear();
      this.setOrder(order);
      return order;
    } catch (caught) {
      const problem = api.asProblem(caught);
      if (PASS_REFUSALS.includes(problem.code)) this.line.refused();
      else if (problem.code === "presale_locked") this.phases.recheck();
      else if (OUTDATED.includes(problem.code)) this.#catchUp();
      throw problem;
    }
  }

  #catchUp() {
    this.line.hurry();
    this.refreshShow().then(() => (this.order ? undefined : this.resume())).catch(api.asProblem);
  }

  /**
   * Shows an order and puts its id in the URL, so that a reload comes back to it.
   * @param {Order | undefined} order
   * @param {boolean} [changing] whether the fan is back at the map to change its seats
   */
  setOrder(order, changing = false) {
    this.#requests++;
    this.order = order;
    if (order) this.phases.news = "";
    if (order) this.allowance.noteOrder(order);
    else this.surprise = "";
    const query = order ? `?${new URLSearchParams({ order: order.order_id })}` : "";
    history.replaceState({ ...history.state, changing, ...(order && { waitlist: undefined }) }, "", keepingLanguage(location.pathname + query));
    if (order && !changing) this.selection.set([]);
    this.changed();
  }

  /** Reads the order again. An answer that a newer one has overtaken is dropped. @param {boolean} [told] the fan knows that its total has changed */
  async refreshOrder(told = false) {
    if (!this.order) return;
    const [request, askedAt] = [++this.#requests, now()];
    const order = await api.order(this.order.order_id);
    if (request !== this.#requests) return;
    this.#confirmedAt = askedAt;
    if (order.amount !== this.order?.amount && !this.editing) this.surprise = told ? "" : CHANGED_ELSEWHERE;
    if (order.status === "superseded") await this.followReplacement();
    else this.setOrder(order, order.status === "held" && history.state?.changing);
  }

  /** Shows the order that has taken the place of the one on the screen. */
  followReplacement() {
    this.surprise = CHANGED_ELSEWHERE;
    return this.resume();
  }

  async refreshShow() {
    this.show = await api.show(this.show.id, "no-cache");
    this.changed();
  }

  /** Goes to the waitlist, or back from it. With undefined the page decides. @param {boolean | undefined} waitlist */
  showWaitlist(waitlist) {
    history.replaceState({ ...history.state, waitlist }, "");
    this.changed();
  }

  changed() {
    this.phases.settle(this.order && unpaid(this.order) && this.order.origin !== "box_office" ? (this.order.presale ?? "") : undefined);
    this.dispatchEvent(new Event("change"));
  }

  /** Calls back now and at every change, until the signal aborts. @param {AbortSignal} signal @param {() => unknown} update */
  watch(signal, update) {
    this.addEventListener("change", update, { signal });
    update();
  }

  /** @param {Seat} seat */
  pick(seat) {
    this.dispatchEvent(new CustomEvent("pick", { detail: seat }));
  }

  /** Asks for more or fewer places in a standing section. @param {Section} section @param {number} by */
  stand(section, by) {
    this.dispatchEvent(new CustomEvent("stand", { detail: { section, by } }));
  }

  /** @param {Seat[]} seats */
  reveal(seats) {
    this.dispatchEvent(new CustomEvent("reveal", { detail: seats }));
  }
}
