// Every change to a show's seats, which the browser replays with no further requests. Times are Unix microseconds.

/** @import { PlanVersion } from "#api" */
import { call } from "./staff.js";
import { codeOf, codesOf } from "./staff-map.js";
import { micros } from "./times.js";

/**
 * @typedef {{kind: number, version: number, at: number, until: number, extended: number, end: number, sold: number, taken: number, plan: number}} Step
 * `extended` is by how much all holds have been extended so far, and `until` is a hold's deadline minus `extended`. `end` is the
 * index in #seats after the step's last seat. `taken` counts seats that are sold, held or being paid for. `plan` is the plan's version.
 * @typedef {{step: number, time: number}} Moment A time, and the last step that has happened by then.
 */

const [HELD, PAYING, SOLD, EXTENSION] = ["h", "p", "s", "x"].map(codeOf);

// A slider by the clock alone would give a rush of ten minutes one pixel, and the quiet weeks all the rest.
const SHARE_OF_CLOCK = 0.2;

const isTaken = (/** @type {number} */ code) => Number(code === HELD || code === PAYING || code === SOLD);

export class Timeline {
  /** @type {Step[]} the first is the show's creation */
  steps = [];
  now = 0;
  /** @type {number[]} */
  #seats = [];
  #initial = new Uint8Array();
  #latest = new Uint8Array();
  #upTo = 0;
  /** @type {PlanVersion[]} */
  #plans = [];

  /** @param {string} showId */
  constructor(showId) {
    this.showId = showId;
  }

  /** Fetches the changes since the last call. One call must end before the next. @returns {Promise<void>} */
  async catchUp() {
    for (let more = true; more;) {
      const page = await call("getTimeline", { id: this.showId, after: this.#upTo });
      if (this.#upTo > 0 && page.plans.length > this.planVersion) return this.#startAgain();
      let [version, at] = [0, micros(page.created_at)];
      if (page.initial) {
        [this.#initial, this.#latest] = [codesOf(page.initial), codesOf(page.initial)];
        this.steps = [{ kind: EXTENSION, version, at, until: 0, extended: 0, end: 0, sold: 0, taken: 0, plan: 1 }];
        this.#plans = page.plans;
      }
      for (let n = 0, first = 0; n < page.kinds.length; first += page.counts[n++]) {
        [version, at] = [version + page.version_gaps[n], at + page.time_gaps[n]];
        this.#addPlansUpTo(version);
        this.#add(page.kinds.charCodeAt(n), version, at, page.spans[n], page.seats.slice(first, first + page.counts[n]));
      }
      this.#addPlansUpTo(page.up_to);
      [this.#upTo, more, this.now] = [page.up_to, page.more, Math.max(micros(page.now), at, this.now)];
    }
  }

  /** The version of the plan in whose order `mapAt` has the seats. */
  get planVersion() {
    return this.#plans.length;
  }

  /** A new plan numbers the seats anew. The old steps serve until the new ones are all here. @returns {Promise<void>} */
  async #startAgain() {
    const fresh = new Timeline(this.showId);
    await fresh.catchUp();
    [this.steps, this.now, this.#seats, this.#initial] = [fresh.steps, fresh.now, fresh.#seats, fresh.#initial];
    [this.#latest, this.#upTo, this.#plans] = [fresh.#latest, fresh.#upTo, fresh.#plans];
  }

  /** Gives each change of the plan a step, which moves no seat. @param {number} version of the show's stream */
  #addPlansUpTo(version) {
    for (let next; (next = this.#plans[this.steps[this.steps.length - 1].plan])?.version <= version;) {
      this.#add(EXTENSION, next.version, micros(next.at), 0, []);
      this.steps[this.steps.length - 1].plan = next.plan_version;
    }
  }

  /** @param {number} kind @param {number} version @param {number} at @param {number} span @param {number[]} seats */
  #add(kind, version, at, span, seats) {
    const last = this.steps[this.steps.length - 1];
    let { extended, sold, taken } = last;
    if (kind === EXTENSION) extended += span;
    for (const seat of seats) {
      sold += Number(kind === SOLD) - Number(this.#latest[seat] === SOLD);
      taken += isTaken(kind) - isTaken(this.#latest[seat]);
      this.#latest[seat] = kind;
      this.#seats.push(seat);
    }
    this.steps.push({ kind, version, at, until: at + span - extended, extended, end: this.#seats.length, sold, taken, plan: last.plan });
  }

  /** The status of every seat. A hold whose deadline has passed is free, as it was for fans. @param {Moment} moment */
  mapAt({ step, time }) {
    const [codes, seats, lapsed] = [this.#initial.slice(), this.#seats, time - this.steps[step].extended];
    const whenFree = this.#initial.slice(); // available or blocked, by each seat's allocation
    for (let n = 1, i = 0; n <= step; n++) {
      const { kind, until, end } = this.steps[n];
      for (; i < end; i++) {
        const seat = seats[i];
        if (!isTaken(kind)) whenFree[seat] = kind;
        codes[seat] = kind === HELD && until <= lapsed ? whenFree[seat] : kind;
      }
    }
    return codes;
  }

  /** The last step that passes a test, or else the first. @param {(step: number) => boolean} reached */
  #last(reached) {
    let [low, high] = [0, this.steps.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (reached(middle)) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** @returns {Moment} */
  get end() {
    return { step: this.steps.length - 1, time: this.now };
  }

  /** @param {number} step @returns {Moment} */
  atStep(step) {
    return step < this.steps.length ? { step: Math.max(step, 0), time: this.steps[Math.max(step, 0)].at } : this.end;
  }

  /** @param {number} version */
  atVersion(version) {
    return this.atStep(this.#last((n) => this.steps[n].version <= version));
  }

  /** @param {number} time @returns {Moment} */
  atTime(time) {
    return { step: this.#last((n) => this.steps[n].at <= time), time: Math.min(Math.max(time, this.steps[0].at), this.now) };
  }

  /** Where a step is on the slider, from 0 to 1. The step after the last is the present. @param {number} step */
  #place(step) {
    const [first, at] = [this.steps[0].at, this.steps[step]?.at ?? this.now];
    return ((1 - SHARE_OF_CLOCK) * step) / this.steps.length + (SHARE_OF_CLOCK * (at - first)) / (this.now - first || 1);
  }

  /** The time and the place from a step to the next. @param {number} step */
  #stretch(step) {
    const [{ at }, place] = [this.steps[step], this.#place(step)];
    return { at, place, lasts: (this.steps[step + 1]?.at ?? this.now) - at, width: this.#place(step + 1) - place };
  }

  /** @param {number} position from 0 to 1 @returns {Moment} */
  atPosition(position) {
    if (position >= 1) return this.end;
    const step = this.#last((n) => this.#place(n) <= position);
    const { at, place, lasts, width } = this.#stretch(step);
    return { step, time: at + Math.floor(Math.min((position - place) / width, 1) * lasts) };
  }

  /** @param {Moment} moment */
  positionOf({ step, time }) {
    if (step === this.end.step && time >= this.now) return 1;
    const { at, place, lasts, width } = this.#stretch(step);
    return place + (width * (time - at)) / (lasts || 1);
  }
}
