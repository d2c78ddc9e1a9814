// The versions of a show's plan, for the replay. A timeline numbers seats by the latest version, and the map shows the one of its moment.

/** @import { Plan } from "../map/plan.js" */
import { readPlan } from "./shows.js";

const KEPT = 4; // versions in memory, since a stadium's plan is large

export class PastPlans {
  /** @type {Map<number, Plan>} the one last used comes last */
  #plans = new Map();
  /** @type {Map<number, Promise<void>>} */
  #loading = new Map();
  /** @type {{plan: Plan, latest: Plan, places: number[]} | undefined} */
  #order;

  /** @param {string} showId @param {number} version @param {Plan} plan */
  constructor(showId, version, plan) {
    this.showId = showId;
    this.#plans.set(version, plan);
  }

  /** @param {number} version @returns {Plan | undefined} nothing if it must be loaded first */
  get(version) {
    const plan = this.#plans.get(version);
    if (plan && this.#plans.delete(version)) this.#plans.set(version, plan);
    return plan;
  }

  /** @param {number} version */
  async load(version) {
    if (this.get(version)) return;
    const loading = this.#loading.get(version) ?? readPlan(this.showId, version).then((plan) => {
      this.#plans.set(version, plan);
      if (this.#plans.size > KEPT) this.#plans.delete([...this.#plans.keys()][0]);
    }).finally(() => this.#loading.delete(version));
    this.#loading.set(version, loading);
    await loading;
  }

  /** Puts statuses in the order of an earlier plan. @param {Uint8Array} codes @param {Plan} latest @param {Plan} plan */
  reorder(codes, latest, plan) {
    if (plan === latest) return codes;
    if (this.#order?.plan !== plan || this.#order.latest !== latest) {
      this.#order = { plan, latest, places: latest.find(plan.seats.map(({ id }) => id)).map(({ index }) => index) };
    }
    const [{ places }, ordered] = [this.#order, new Uint8Array(plan.seats.length)];
    for (let i = 0; i < places.length; i++) ordered[i] = codes[places[i]];
    return ordered;
  }
}
