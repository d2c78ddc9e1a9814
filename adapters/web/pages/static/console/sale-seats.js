// Picking seats during a sale, and what can be done with them.

/** @import { OrderSeats, StaffShow } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { StaffMap } from "./staff-map.js" */
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count, seatName } from "../shared/format.js";
import { allocateSeats } from "./allocation-actions.js";
import { ask, tryTo } from "./ask.js";
import { moveEveryoneOut } from "./clearing.js";
import { field, form, optionsOf, textInput } from "./fields.js";
import { seatIdsIn } from "./free-seats.js";
import { giveTickets, offerSeats, pickedSeats } from "./guests.js";
import { recategorise } from "./recategorise.js";
import { orderLink } from "./story.js";
import { refusal, seatWords } from "./words.js";

const NAMED = 3;
const ORDERS_LISTED = 200;

/** @typedef {OrderSeats & {detail?: string}} LeftOrder One that a move in bulk has left says why. */

/** @type {Map<string, LeftOrder[]>} by show: the orders that have seats in the last block or move. The list is kept while staff deal with each order */
const leftOrders = new Map();

export class SeatTools {
  #summary = el("p", { role: "status" });
  #left = el("div");
  #finder = el("div");
  #actions;

  /** @param {StaffMap} map @param {() => StaffShow} show @param {() => unknown} changed */
  constructor(map, show, changed) {
    this.map = map;
    this.showId = show().id;
    const action = (/** @type {string} */ name, /** @type {() => Promise<boolean>} */ open) => button(name, async () => (await tryTo(open)) && changed());
    const done = () => this.pick([]);
    this.#actions = el("div", { class: "choices" },
      action("Block…", () => this.#block(true)), action("Unblock…", () => this.#block(false)),
      action("Allocate…", () => allocateSeats(show(), [...map.picked], done)),
      action("Give as comps…", () => giveTickets(show(), pickedSeats([...map.picked], done))),
      action("Offer to a fan…", () => offerSeats(show(), pickedSeats([...map.picked], done))),
      action("Change category…", () => recategorise(show(), [...map.picked], done)),
      action("Move everyone out…", () => moveEveryoneOut(show(), [...map.picked], (left) => {
        done();
        this.#listLeft(left);
      })),
      button("Clear", () => this.pick([]), "link"));
    this.element = el("section", { class: "box stack" }, el("h2", {}, "Seats"), this.#summary, this.#actions, this.#left,
      el("details", {}, el("summary", {}, "Pick by section, row, category or id"), this.#finder));
    this.replan();
    this.#listLeft(leftOrders.get(this.showId) ?? []);
  }

  /** Call it when the map has another plan. */
  replan() {
    fill(this.#finder, this.#byName());
    this.pick(this.map.picked);
  }

  /** @param {LeftOrder[]} orders */
  #listLeft(orders) {
    leftOrders.set(this.showId, orders);
    fill(this.#left, orders.length > 0 && notice("warning",
      el("p", {}, `The ${orders[0].detail ? "move" : "block"} left ${count(orders.length, "order")} in place. These seats are ${orders[0].detail ? "off sale" : "blocked"} when a move or a refund frees them.`),
      el("ul", { "class": "rows left-orders", "aria-label": "Orders left in place" }, ...orders.slice(0, ORDERS_LISTED).map((order) =>
        el("li", {}, orderLink(order.order_id), el("span", {}, order.seat_ids.map(seatWords).join("; "), order.detail && `: ${order.detail}`)))),
      orders.length > ORDERS_LISTED && el("p", {}, `These are the first ${ORDERS_LISTED}. Block the same seats again to list those that remain.`),
      button("Dismiss", () => this.#listLeft([]), "link")));
  }

  /** @param {Seat} seat */
  toggle(seat) {
    this.map.toggle(seat);
    this.pick(this.map.picked);
  }

  /** @param {Iterable<Seat>} seats */
  pick(seats) {
    this.map.pick(seats);
    const { size } = this.map.picked;
    this.#actions.hidden = size === 0;
    this.#summary.className = size ? "" : "muted";
    setText(this.#summary, size ? `${count(size, "seat")} picked${size <= NAMED ? `: ${[...this.map.picked].map(seatName).join("; ")}` : ""}` : "Pick seats on the map to block, allocate, give or empty them.");
  }

  #ids() {
    return [...this.map.picked].map(({ id }) => id);
  }

  #byName() {
    const { plan } = this.map;
    const numbered = (/** @type {string} */ all, /** @type {string[]} */ names) =>
      optionsOf([["", all], ...names.map((name, n) => /** @type {[string, string]} */ ([String(n), name]))]);
    const [section, row] = [el("select", {}, ...numbered("Any", plan.sections.map(({ name }) => name))), el("select", {}, ...numbered("Any", []))];
    const [category, typed] = [el("select", {}, ...numbered("Any", plan.categories)), textInput("", { spellcheck: "false" })];
    const chosenSection = () => (section.value ? plan.sections[Number(section.value)] : undefined);
    const rowNames = () => [...new Set(chosenSection()?.rows.map(({ name }) => name))];
    section.addEventListener("change", () => fill(row, ...numbered("Any", rowNames())));
    const add = () => {
      const ids = seatIdsIn(typed.value);
      const unknown = ids.find((id) => !plan.seatById.has(id));
      if (unknown) throw refusal(`this show has no seat “${unknown}”; for example, ${seatName(plan.seats[0])} has the id ${plan.seats[0].id}`);
      const [inRow, inCategory] = [rowNames()[Number(row.value)], plan.categories[Number(category.value)]];
      const pool = ids.length ? plan.find(ids) : chosenSection()?.seats ?? (category.value ? plan.seats : []);
      const seats = ids.length ? pool : pool.filter((seat) => (!row.value || seat.row === inRow) && (!category.value || seat.category === inCategory));
      if (seats.length === 0) throw refusal("no seat matches; choose a section or a category, or type ids");
      typed.value = "";
      this.pick([...this.map.picked, ...seats]);
    };
    return form({ submit: "Add to the pick", act: add },
      el("div", { class: "field-row" }, field("Section", section), field("Row", row), field("Category", category)), field("Or seat ids", typed));
  }

  /** @param {boolean} blocked */
  #block(blocked) {
    const seats = count(this.map.picked.size, "seat");
    const taken = [...this.map.picked].filter((seat) => !this.map.isFree(seat)).length;
    return ask({
      title: `${blocked ? "Block" : "Unblock"} ${seats}`, confirm: blocked ? "Withhold them" : "Put them on sale",
      text: blocked
        ? `Free seats are withheld from sale at once.${taken ? ` Fans have ${count(taken)} of these. They keep them, and each is blocked when it comes free.` : ""}`
        : "Blocked seats go on sale at once. A seat that a fan has will no longer be blocked when it comes free.",
      act: async (send) => {
        const answer = await send(blocked ? "blockSeats" : "unblockSeats", { id: this.showId }, { seat_ids: this.#ids() });
        this.pick([]);
        this.#listLeft(blocked ? answer.orders : []);
        const left = answer.taken.length ? ` ${count(answer.taken.length, "seat")} left with fans.` : "";
        return `${count(answer.seats, "seat")} ${blocked ? "blocked" : "on sale"}.${left}`;
      },
    });
  }
}
