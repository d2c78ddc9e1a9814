// A venue's seats, in a unit of its own: neighbouring seats are about 1 apart.

/** @import { Geometry, Point } from "#api" */
import { boxOf, contains, middleOf, overlap, square } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {Point & {
 *   id: string, index: number, section: string, row: string, number: string, category: string,
 *   access: "" | "wheelchair" | "companion", standing: boolean,
 * }} Seat `index` is its place in plan order.
 * @typedef {{name: string, seats: Seat[], box: Box}} Row
 * @typedef {{name: string, rows: Row[], seats: Seat[], box: Box, middle: Point, categories: string[], standing: boolean}} Section
 * `categories` starts with the one that has most seats.
 */

const SPACING_SAMPLES = 41;

export class Plan {
  /** @type {Seat[]} */
  seats = [];
  /** @type {Map<string, Seat>} */
  seatById = new Map();

  /** @param {Geometry} geometry */
  constructor({ categories, sections, sketch }) {
    const grouped = sections.map((section) => section.rows.map((row) => {
      const [wheelchair, companion] = [new Set(row.wheelchair), new Set(row.companion)];
      return row.ids.map((id, i) => this.#add({
        id: row.id_prefix + id, index: this.seats.length, section: section.name, row: row.name, number: row.numbers[i],
        category: categories[row.categories[i]], x: row.x[i], y: row.y[i], standing: Boolean(section.standing),
        access: wheelchair.has(i) ? "wheelchair" : companion.has(i) ? "companion" : "",
      }));
    }));
    /** The usual distance between seats, in the plan file's units. */
    this.unit = spacing(this.seats);
    for (const seat of this.seats) {
      seat.x /= this.unit;
      seat.y /= this.unit;
    }
    this.categories = categories;
    /** Whether the server laid the seats out, because the plan file has no coordinates. */
    this.sketch = Boolean(sketch);
    this.sections = grouped.map(sectionOf);
    this.sectionByName = new Map(this.sections.map((section) => [section.name, section]));
    this.box = boxOf(this.seats);
  }

  /** @param {Seat} seat */
  #add(seat) {
    this.seats.push(seat);
    this.seatById.set(seat.id, seat);
    return seat;
  }

  /** Leaves out ids that the plan does not have. @param {string[]} ids */
  find(ids) {
    return ids.flatMap((id) => this.seatById.get(id) ?? []);
  }

  /** @param {Box} box */
  sectionsIn(box) {
    return this.sections.filter((section) => overlap(section.box, box));
  }

  /** @param {Box} box @param {(seat: Seat) => void} visit */
  eachSeatIn(box, visit) {
    for (const section of this.sectionsIn(box)) {
      for (const row of section.rows) {
        if (!overlap(row.box, box)) continue;
        for (const seat of row.seats) {
          if (contains(box, seat)) visit(seat);
        }
      }
    }
  }

  /** @param {Point} point @param {number} reach @returns {Seat | undefined} */
  nearest(point, reach) {
    let found;
    this.eachSeatIn(square(point, reach), (seat) => {
      const distance = Math.hypot(seat.x - point.x, seat.y - point.y);
      if (distance < reach) [found, reach] = [seat, distance];
    });
    return found;
  }
}

/** @param {Seat[][]} rows @returns {Section} */
function sectionOf(rows) {
  const seats = rows.flat();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { category } of seats) counts.set(category, (counts.get(category) ?? 0) + 1);
  return {
    name: seats[0].section, standing: seats[0].standing, seats, box: boxOf(seats), middle: middleOf(seats),
    rows: rows.map((row) => ({ name: row[0].row, seats: row, box: boxOf(row) })),
    categories: [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name),
  };
}

/** The usual distance from a seat to the nearest that is not on the same spot. @param {Seat[]} seats */
function spacing(seats) {
  const squares = Array.from({ length: SPACING_SAMPLES }, (_, n) => {
    const { x, y } = seats[Math.floor(((n + 0.5) * seats.length) / SPACING_SAMPLES)];
    let least = Infinity;
    for (const other of seats) least = Math.min(least, (other.x - x) ** 2 + (other.y - y) ** 2 || Infinity);
    return least;
  });
  const median = squares.sort((a, b) => a - b)[SPACING_SAMPLES >> 1];
  return median === Infinity ? 1 : Math.sqrt(median);
}
