// The seats and standing places that the fan has picked but not yet held. They outlast a reload.

/** @import { Plan, Seat, Section } from "../map/plan.js" */

/** Sends "change". */
export class Selection extends EventTarget {
  #plan;
  /** Standing places are all alike, so only their number in each section matters, and not which are in this set. @type {Set<Seat>} */
  #picked;

  /** @param {Plan} plan */
  constructor(plan) {
    super();
    this.#plan = plan;
    // The history entry is storage that no privacy setting refuses, and that two tabs do not share.
    this.#picked = new Set(plan.find(history.state?.selection ?? []));
  }

  /** Keeps the picks that the new plan still has. @param {Plan} plan */
  usePlan(plan) {
    this.#plan = plan;
    this.set(plan.find(this.all.map((seat) => seat.id)));
  }

  /** Seats and standing places. */
  get all() {
    return [...this.#picked];
  }

  get seats() {
    return this.all.filter((seat) => !seat.standing);
  }

  /** The standing sections in which places are picked. */
  get areas() {
    return this.#plan.sections.filter((section) => section.standing && this.placesIn(section) > 0);
  }

  /** @param {Section} section */
  placesIn(section) {
    return this.all.filter((seat) => seat.section === section.name).length;
  }

  /** @param {Seat} seat */
  has(seat) {
    return this.#picked.has(seat);
  }

  /** @param {Seat[]} seats */
  set(seats) {
    this.#picked = new Set(seats);
    history.replaceState({ ...history.state, selection: seats.map((seat) => seat.id) }, "");
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Section} section @param {number} places */
  setPlaces(section, places) {
    this.set([...this.all.filter((seat) => seat.section !== section.name), ...section.seats.slice(0, places)]);
  }

  /** @param {Seat[]} seats */
  remove(seats) {
    this.set(this.all.filter((seat) => !seats.includes(seat)));
  }
}
