// Which allocation each seat is in, and how allocations look on the map.

/** @import { AllocationCount, Allocations } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Mark } from "../map/seat-map.js" */
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { pixelOf } from "./dots.js";
import { call } from "./staff.js";

/**
 * @typedef {AllocationCount & {named: boolean, label: string, colour: string, pixel: number, sign: string}} Allocation
 * `sign` is written on its seats, so that colour is not the only way to tell allocations apart.
 */

/** The characters of `by_seat`, in order. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PLACES = new Map([...DIGITS].map((digit, n) => [digit, n]));

/** White text is legible on each. None is the red of picked seats. */
const COLOURS = ["#2563eb", "#b45309", "#0d8074", "#a21caf", "#4d7c0f", "#5b21b6", "#0c4a6e", "#713f12"];
const [PALE, DARK] = ["#c4c4d4", "#14122b"];
const PALE_PIXEL = pixelOf(PALE);

/** A to Z, then AA and so on. A number would look like the seat's own. @param {number} n from 0 @returns {string} */
const letters = (n) => (n < 26 ? "" : letters(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));

/** @param {string} name */
export const allocationLabel = (name) => (name === "general" ? "General sale" : name === "blocked" ? "Blocked" : name);

/** The allocation's colour and sign, as on its seats. @param {Allocation} allocation */
export function chip({ colour, sign }) {
  const element = el("span", { class: "chip" }, sign);
  element.style.background = colour;
  return element;
}

export class AllocationMap {
  /** The one allocation that stands out, or "" for all of them. */
  only = "";
  #bySeat;

  /** @param {Allocations} answer */
  constructor({ allocations, by_seat: bySeat = "" }) {
    this.#bySeat = bySeat;
    /** @type {Allocation[]} general, blocked, and then the named ones */
    this.all = allocations.map((each, n) => {
      const [colour, sign] = [[PALE, ""], [DARK, "×"]][n] ?? [COLOURS[(n - 2) % COLOURS.length], letters(n - 2)];
      return { ...each, named: n > 1, label: allocationLabel(each.name), colour, pixel: pixelOf(colour), sign };
    });
    this.named = this.all.slice(2);
  }

  /** Those whose seats a fan can be sold. */
  onOffer() {
    return [this.all[0], ...this.named];
  }

  /** @param {Seat} seat @returns {Allocation | undefined} nothing for a seat that has just been added */
  of(seat) {
    return this.all[PLACES.get(this.#bySeat[seat.index]) ?? -1];
  }

  /** @param {Seat} seat */
  #shown(seat) {
    const allocation = this.of(seat);
    return this.only && allocation?.name !== this.only ? undefined : allocation;
  }

  /** @param {Seat} seat */
  pixelOf(seat) {
    return this.#shown(seat)?.pixel ?? PALE_PIXEL;
  }

  /** @param {Seat} seat @param {boolean} taken @returns {Mark} */
  markOf(seat, taken) {
    const allocation = this.#shown(seat);
    return { colour: allocation?.colour ?? PALE, text: allocation?.sign ?? "", faded: taken };
  }

  legend() {
    return this.all.filter(({ name, seats }) => (this.only ? name === this.only : seats > 0))
      .map((allocation) => el("li", {}, chip(allocation), `${allocation.label} `, el("strong", {}, count(allocation.seats))));
  }
}

/** @param {string} id @param {boolean} [bySeat] false if only the counts are needed */
export const readAllocations = async (id, bySeat = true) => new AllocationMap(await call("listAllocations", { id, by_seat: bySeat ? "true" : undefined }));
