// How sections look by the seats that fans asked for in each.

/** @import { SectionDemand } from "#api" */
/** @import { Plan, Seat } from "../map/plan.js" */
/** @import { Mark } from "../map/seat-map.js" */
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { pixelOf } from "./dots.js";
import { call } from "./staff.js";
import { swatch } from "./staff-map.js";

/** From no demand to the most. Each is darker than the one before, so the order needs no sense of colour. */
const COLOURS = ["#dedee8", "#fcd9a0", "#fba95c", "#f0702f", "#cb3620", "#7a1220"];
const PIXELS = COLOURS.map(pixelOf);

const A_YEAR = 31_622_400; // in seconds

/** Reads the sums, and next to none of the answer's seconds. @param {string} id @param {{from?: string, at?: string}} [times] */
export const readDemand = (id, times) => call("getDemand", { id, ...times, step: A_YEAR });

/** @param {{held: number, refused: number}} counts */
export const askedFor = ({ held, refused }) => held + refused;

export class Heat {
  /** @type {Map<string, SectionDemand>} by the names of the plan that is drawn */
  #bySection = new Map();
  /** @type {number[]} the most seats that each colour stands for */
  #limits;
  /** @type {Map<string, number>} */
  #levels = new Map();

  /** @param {SectionDemand[]} sections the most wanted first @param {Plan} drawn @param {Plan} latest whose names the sections have */
  constructor(sections, drawn, latest) {
    const most = askedFor(sections[0]);
    this.#limits = COLOURS.map((_, level) => Math.floor((most * level) / (COLOURS.length - 1)));
    const byName = new Map(sections.map((each) => [each.section, each]));
    for (const { name, seats } of drawn.sections) {
      const demand = byName.get(latest.seatById.get(seats[0].id)?.section ?? name);
      if (!demand) continue;
      this.#bySection.set(name, demand);
      this.#levels.set(name, this.levelOf(demand));
    }
  }

  /** @param {SectionDemand} demand */
  levelOf(demand) {
    return this.#limits.findIndex((limit) => askedFor(demand) <= limit);
  }

  /** @param {SectionDemand} demand */
  swatchOf(demand) {
    return swatch(COLOURS[this.levelOf(demand)]);
  }

  /** @param {Seat} seat */
  pixelOf(seat) {
    return PIXELS[this.#levels.get(seat.section) ?? 0];
  }

  /** @param {Seat} seat @returns {Mark} */
  markOf(seat) {
    return { colour: COLOURS[this.#levels.get(seat.section) ?? 0], text: "", faded: false };
  }

  /** @param {Seat} seat */
  describe(seat) {
    const { held = 0, refused = 0 } = this.#bySection.get(seat.section) ?? {};
    return `${count(held + refused, "seat")} of this section asked for, ${count(refused)} refused`;
  }

  legend() {
    const entries = this.#limits.map((limit, level) => {
      const least = level && this.#limits[level - 1] + 1;
      return least <= limit && el("li", {}, swatch(COLOURS[level]), el("strong", {}, least === limit ? count(limit) : `${count(least)}–${count(limit)}`));
    });
    return [el("li", {}, "Seats asked for"), ...entries];
  }
}
