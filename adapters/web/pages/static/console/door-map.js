// The map of who is in.

/** @import { Overview } from "#api" */
/** @import { Plan, Seat } from "../map/plan.js" */
import { SeatMap } from "../map/seat-map.js";
import { el, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { Dots, pixelOf } from "./dots.js";
import { swatch } from "./staff-map.js";

/** `look` is the shape that the seat has from near: a tick, a ring or a dot. */
const STATES = /** @type {const} */ ([
  { name: "Inside", look: "selected", colour: "#14122b" },
  { name: "Not in", look: "held", colour: "#9b87ff" },
  { name: "Not sold", look: "sold", colour: "#e3e3ec" },
]);
const [INSIDE, NOT_IN, NOT_SOLD] = [0, 1, 2];
const PIXELS = STATES.map(({ colour }) => pixelOf(colour));

export class DoorMap {
  /** @type {Seat[]} */
  #chosen = [];
  #states;
  #counts = STATES.map(() => el("strong"));
  #map;

  /** @param {Plan} plan @param {Overview} overview @param {(seat: Seat) => void} onSeat */
  constructor(plan, { show }, onSeat) {
    this.plan = plan;
    this.#states = new Uint8Array(plan.seats.length).fill(NOT_SOLD);
    const dots = new Dots(plan, (seat) => PIXELS[this.#states[seat.index]]);
    this.#map = new SeatMap(plan, {
      stage: show.stage, colours: new Map(), onSeat, offers: () => true, leftIn: () => undefined, describe: (seat) => seat.category,
      statusNames: Object.fromEntries(STATES.map(({ look, name }) => [look, name])),
      statusOf: (seat) => STATES[this.#states[seat.index]].look,
      onVisible: (sections) => this.element.classList.toggle("near", sections.length > 0),
      pinned: () => this.#chosen,
      fromAfar: (camera, ratio) => dots.draw(camera, ratio),
    });
    /** @type {HTMLElement} */
    this.element = el("div", { class: "staff-map" },
      el("ul", { "class": "tally by-status", "aria-label": "Seats" },
        ...STATES.map(({ name, colour }, n) => el("li", {}, swatch(colour), this.#counts[n], ` ${name.toLowerCase()}`))),
      this.#map);
  }

  /** @param {string} statuses an overview's letter for each seat @param {string[]} inside seats' ids */
  show(statuses, inside) {
    this.#states = this.#states.map((_, n) => (statuses[n] === "s" ? NOT_IN : NOT_SOLD));
    for (const seat of this.plan.find(inside)) this.#states[seat.index] = INSIDE;
    this.#counts.forEach((figure, state) => setText(figure, count(this.#states.reduce((sum, each) => sum + Number(each === state), 0))));
    this.#map.redraw();
  }

  /** @param {Seat} seat @param {boolean} reveal */
  choose(seat, reveal) {
    this.#chosen = [seat];
    if (reveal) this.#map.reveal([seat]);
    this.#map.redraw();
  }
}
