// The seat map as staff see it: every seat's true status, also when zoomed out, with the counts above it.

/** @import { Point, StaffShow } from "#api" */
/** @import { Plan, Seat } from "../map/plan.js" */
/** @import { AllocationMap } from "./allocation-map.js" */
/** @import { Heat } from "./heat.js" */
import { categoryLegend } from "../map/legend.js";
import { categoryColours } from "../map/looks.js";
import { SeatMap } from "../map/seat-map.js";
import { el, fill, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { Dots, pixelOf } from "./dots.js";
import { priceWords } from "./fan-prices.js";

const MOST_PINS = 12;

/** Each colour differs from the next in lightness as well as in hue. */
const STATUSES = /** @type {const} */ ([
  { status: "available", name: "Available", colour: "#6d4df6" },
  { status: "held", name: "Held", colour: "#fbbf24" },
  { status: "paying", name: "Paying", colour: "#10b5a0" },
  { status: "sold", name: "Sold", colour: "#d3d3df" },
  { status: "blocked", name: "Blocked", colour: "#14122b" },
]);

/** A status's code is the character code of its first letter. */
export const codeOf = (/** @type {string} */ status) => status.charCodeAt(0);
export const codesOf = (/** @type {string} */ letters) => new TextEncoder().encode(letters);

const BY_CODE = Object.fromEntries(STATUSES.map(({ status, colour }) => [codeOf(status), { status, pixel: pixelOf(colour) }]));
const [AVAILABLE, PICKED] = [codeOf("available"), pixelOf("#e11d48")];

/** @param {string} colour */
export function swatch(colour) {
  const element = el("span", { class: "swatch" });
  element.style.background = colour;
  return element;
}

export class StaffMap {
  /** @type {Set<Seat>} in the order picked */
  picked = new Set();
  /** @type {Uint8Array} */
  #codes;
  #counts = STATUSES.map(() => el("strong"));
  /** @type {Map<string, string>} */
  #colours = new Map();
  #categories = el("div", { class: "categories" });
  /** @type {Record<string, string>} each priced category's name and price */
  #priced = {};
  #byStatus;
  #byAllocation = el("ul", { "class": "tally", "aria-label": "Seats by allocation", "hidden": true });
  /** @type {AllocationMap | undefined} */
  #allocations;
  #byDemand = el("ul", { "class": "tally", "aria-label": "Key to demand", "hidden": true });
  /** @type {Heat | undefined} */
  #heat;
  /** @type {AllocationMap | Heat | undefined} set while seats have another colour than their status's */
  #colouring;
  #mapOf;

  /**
   * @param {Plan} plan
   * @param {StaffShow} show
   * @param {(seat: Seat) => void} onSeat
   * @param {{marksPicks?: boolean}} [options] With `marksPicks` false, a picked seat keeps showing its status when zoomed in.
   */
  constructor(plan, show, onSeat, { marksPicks = true } = {}) {
    this.plan = plan;
    this.#codes = new Uint8Array(plan.seats.length).fill(AVAILABLE);
    this.#mapOf = (/** @type {Plan} */ drawn, /** @type {Point | undefined} */ stage) => {
      const dots = new Dots(drawn, (seat) => this.#pixelOf(seat));
      return new SeatMap(drawn, {
        stage, colours: this.#colours, onSeat, offers: () => true,
        onVisible: (sections) => this.element.classList.toggle("near", sections.length > 0),
        statusNames: { ...Object.fromEntries(STATUSES.map(({ status, name }) => [status, name])), ...(marksPicks && { selected: "Picked" }) },
        statusOf: (seat) => (marksPicks && this.picked.has(seat) ? "selected" : this.statusOf(seat)),
        markOf: (seat) => this.#colouring?.markOf(seat, !this.isFree(seat)),
        leftIn: (section) => section.seats.reduce((left, seat) => left + Number(this.#codes[seat.index] === AVAILABLE), 0),
        describe: (seat) => this.#describe(seat),
        pinned: () => (this.picked.size > MOST_PINS ? [] : [...this.picked]),
        fromAfar: (camera, ratio) => dots.draw(camera, ratio),
      });
    };
    this.map = this.#mapOf(plan, show.stage);
    this.#byStatus = el("ul", { "class": "tally by-status", "aria-label": "Seats by status" },
      ...STATUSES.map(({ name, colour }, n) => el("li", {}, swatch(colour), this.#counts[n], ` ${name.toLowerCase()}`)));
    /** @type {HTMLElement} */
    this.element = el("div", { class: "staff-map" }, this.#byStatus, this.#byAllocation, this.#byDemand, this.map, this.#categories);
    this.price(show);
  }

  /** Draws another version of the plan, with the same view and the same seats picked. Call `show` next. @param {Plan} plan @param {Point | undefined} stage */
  replan(plan, stage) {
    const [old, map] = [this.map, this.#mapOf(plan, stage)];
    map.camera.takeOver(old.camera, this.plan.unit / plan.unit);
    const focused = old.contains(document.activeElement);
    old.source.onVisible = undefined; // the old map reports once more as it goes
    this.picked = new Set(plan.find([...this.picked].map(({ id }) => id)));
    [this.plan, this.map, this.#codes] = [plan, map, new Uint8Array(plan.seats.length).fill(AVAILABLE)];
    this.element.classList.remove("near");
    old.replaceWith(map);
    if (focused) map.querySelector("canvas")?.focus();
  }

  /** @param {Seat} seat */
  #pixelOf(seat) {
    if (this.picked.size > MOST_PINS && this.picked.has(seat)) return PICKED;
    return this.#colouring?.pixelOf(seat) ?? BY_CODE[this.#codes[seat.index]].pixel;
  }

  /** @param {Seat} seat */
  #describe(seat) {
    const priced = Object.hasOwn(this.#priced, seat.category) ? this.#priced[seat.category] : `${seat.category} · no price`;
    if (this.#heat) return `${priced} · ${this.#heat.describe(seat)}`;
    const allocation = this.#allocations?.of(seat);
    return allocation?.named ? `${priced} · kept for ${allocation.name}` : priced;
  }

  /** Names each seat's allocation in its tooltip. @param {AllocationMap} allocations @param {boolean} coloured whether seats take their allocation's colour */
  allocate(allocations, coloured) {
    [this.#allocations, this.#colouring] = [allocations, coloured ? allocations : undefined];
    [this.#byStatus.hidden, this.#byAllocation.hidden] = [coloured, !coloured];
    this.element.classList.toggle("by-allocation", coloured);
    fill(this.#byAllocation, ...allocations.legend());
    this.map.redraw();
  }

  /** Colours the sections by demand, or with nothing the seats by status again. @param {Heat | undefined} heat */
  heat(heat) {
    [this.#heat, this.#colouring] = [heat, heat];
    [this.#byStatus.hidden, this.#byDemand.hidden] = [Boolean(heat), !heat];
    this.element.classList.toggle("by-demand", Boolean(heat));
    fill(this.#byDemand, ...(heat?.legend() ?? []));
    this.map.redraw();
  }

  /** Whether no order has the seat. @param {Seat} seat */
  isFree(seat) {
    return ["available", "blocked"].includes(this.statusOf(seat));
  }

  /** Takes the show's prices, which give the categories their colours. @param {StaffShow} show */
  price(show) {
    const priced = Object.fromEntries(Object.keys(show.prices).map((category) => [category, `${category} · ${priceWords(show, category)}`]));
    if (JSON.stringify(priced) === JSON.stringify(this.#priced)) return;
    this.#priced = priced;
    for (const [category, colour] of categoryColours(show.prices)) this.#colours.set(category, colour);
    fill(this.#categories, categoryLegend(categoryColours(show.prices), (category) => priced[category]));
    this.map.redraw();
  }

  /** @param {Seat} seat */
  statusOf(seat) {
    return BY_CODE[this.#codes[seat.index]].status;
  }

  /** @param {Uint8Array} codes one for each seat, in plan order */
  show(codes) {
    this.#codes = codes;
    const totals = new Uint32Array(128);
    for (let i = 0; i < codes.length; i++) totals[codes[i]]++;
    STATUSES.forEach(({ status }, n) => setText(this.#counts[n], count(totals[codeOf(status)])));
    this.map.redraw();
  }

  /** @param {Iterable<Seat>} seats */
  pick(seats) {
    this.picked = new Set(seats);
    this.map.redraw();
  }

  /** @param {Seat} seat */
  toggle(seat) {
    if (!this.picked.delete(seat)) this.picked.add(seat);
    this.map.redraw();
  }
}
