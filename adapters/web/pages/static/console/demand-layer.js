// The replay's layer of demand: which sections fans had asked for by the moment shown.

/** @import { Demand } from "#api" */
/** @import { Plan } from "../map/plan.js" */
/** @import { StaffMap } from "./staff-map.js" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { field, optionsOf } from "./fields.js";
import { askedFor, Heat, readDemand } from "./heat.js";
import { figureTable } from "./tables.js";
import { instant } from "./times.js";

const RANKED = 8;
const PAUSE_MS = 100; // between requests while the replay plays

/** @type {[seconds: string, label: string][]} */
const LAYERS = [["", "Status"], ["all", "Demand so far"], ["60", "Demand in the last minute"], ["10", "Demand in the last 10 s"]];

export class DemandLayer {
  #choice;
  #ranking = el("div", { class: "stack demand" });
  /** @type {Demand | undefined} */
  #demand;
  #time = 0;
  #busy = false;
  #outdated = false;

  /** @param {string} showId @param {StaffMap} map @param {() => Plan} latestPlan @param {AbortSignal} signal @param {boolean} on */
  constructor(showId, map, latestPlan, signal, on) {
    this.showId = showId;
    this.map = map;
    this.latestPlan = latestPlan;
    this.signal = signal;
    this.#choice = el("select", { onchange: () => this.follow(this.#time) }, ...optionsOf(LAYERS, on ? "all" : ""));
    this.element = el("div", { class: "box stack" }, field("Colour the map by", this.#choice), this.#ranking);
  }

  /** Shows the demand at a time. One request is under way at most, and the last time wins. @param {number} time in microseconds */
  async follow(time) {
    [this.#time, this.#outdated] = [time, true];
    if (!this.#choice.value) this.#show(undefined);
    if (this.#busy) return;
    this.#busy = true;
    while (this.#outdated && this.#choice.value && !this.signal.aborted) {
      this.#outdated = false;
      await this.#load();
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    this.#busy = false;
  }

  async #load() {
    const [time, seconds] = [Math.round(this.#time), Number(this.#choice.value)];
    try {
      const demand = await readDemand(this.showId, { at: instant(time), from: seconds ? instant(time - (seconds - 1) * 1e6) : undefined });
      if (this.#choice.value) this.#show(demand);
    } catch (caught) {
      this.#show(undefined);
      if (this.#choice.value) fill(this.#ranking, notice("warning", `Demand could not be read. ${asProblem(caught).message}`));
    }
  }

  /** Call it when the map has another version of the plan. */
  repaint() {
    const heat = this.#demand && new Heat(this.#demand.sections, this.map.plan, this.latestPlan());
    this.map.heat(heat);
    return heat;
  }

  /** @param {Demand | undefined} demand */
  #show(demand) {
    if (!demand) fill(this.#ranking);
    if (JSON.stringify(demand) === JSON.stringify(this.#demand)) return; // so that the table keeps the focus
    this.#demand = demand;
    const heat = this.repaint();
    if (demand && heat) fill(this.#ranking, ...rankingOf(demand, heat));
  }
}

/** @param {Demand} demand @param {Heat} heat */
function rankingOf({ sections, total, any_section: anywhere }, heat) {
  const wanted = sections.filter((each) => askedFor(each) > 0);
  const all = askedFor(total) - askedFor(anywhere);
  const note = (/** @type {string} */ text) => el("p", { class: "muted" }, text);
  return [
    wanted.length === 0 ? note("No section was asked for in this time.") : figureTable("The most wanted sections", [
      ["Section", (row) => el("span", {}, heat.swatchOf(row), row.section)],
      ["Seats asked for", (row) => count(askedFor(row))],
      ["Share of all asked for", (row) => `${Math.round((100 * askedFor(row)) / all)}%`],
      ["Per seat", (row) => (row.capacity ? (askedFor(row) / row.capacity).toFixed(2) : "–")],
      ["Refused", (row) => count(row.refused)],
    ], wanted.slice(0, RANKED)),
    wanted.length > 0 && note("Per seat is the seats asked for, divided by the section's capacity."),
    wanted.length > RANKED && note(`And ${count(wanted.length - RANKED, "more section")}.`),
    anywhere.refused > 0 && note(`Refused with no section named: ${count(anywhere.refused, "seat")}.`),
    total.waitlisted > 0 && note(`Wished for on the waitlist: ${count(total.waitlisted, "seat")}.`),
  ];
}
