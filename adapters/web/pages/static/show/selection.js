// The seats that the fan has picked but not yet held. They outlast a reload.

/** @import { Plan, Seat } from "../map/plan.js" */

/** Sends "change". */
export class Selection extends EventTarget {
  /** @type {Set<Seat>} */
  #seats;

  /** @param {Plan} plan */
  constructor(plan) {
    super();
    // The history entry is storage that no privacy setting refuses, and that two tabs do not share.
    this.#seats = new Set(plan.find(history.state?.selection ?? []));
  }

  get seats() {
    return [...this.#seats];
  }

  /** @param {Seat} seat */
  has(seat) {
    return this.#seats.has(seat);
  }

  /** @param {Seat[]} seats */
  set(seats) {
    this.#seats = new Set(seats);
    history.replaceState({ ...history.state, selection: seats.map((seat) => seat.id) }, "");
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Seat[]} seats */
  remove(seats) {
    this.set(this.seats.filter((seat) => !seats.includes(seat)));
  }
}
