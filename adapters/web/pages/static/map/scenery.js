// Works out what a map needs beyond the seats: outlines, places for names, and the stage.

/** @import { Point } from "#api" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan, Section } from "./plan.js" */
import { boxOf, clamp, contains, corners, distance, grow, heading, hull, middleOf, turn } from "./geometry.js";

/**
 * @typedef {{path: Path2D, room: number, caption: Point & {angle: number}}} Outline
 * `room` is the width of a circle that fits round the section's middle; `caption` lies before its first row.
 * @typedef {{outlines: Map<Section, Outline>, stage: Box, box: Box}} Scenery
 */

const PADDING = 0.72;
const RIM = Array.from({ length: 12 }, (_, n) => ({ x: PADDING * Math.cos((n * Math.PI) / 6), y: PADDING * Math.sin((n * Math.PI) / 6) }));
// With more floor than this for each seat, a section is hollow, like a balcony round the stalls.
const HOLLOW_AREA = 5;
const SEATS_IN_STRIP = 6;
const CAPTION_ROOM = 1;

/** @param {Plan} plan @param {Point} [stageAt] in the plan file's unit @returns {Scenery} */
export function sceneryOf(plan, stageAt) {
  const outlines = new Map(plan.sections.map((section) => [section, outlineOf(section)]));
  const stage = stageOf(plan, [...outlines.values()].map(({ caption }) => caption), stageAt);
  return { outlines, stage, box: grow(boxOf([...corners(plan.box), ...corners(stage)]), 2) };
}

/** @param {Point[]} points */
const padded = (points) => hull(hull(points).flatMap(({ x, y }) => RIM.map((step) => ({ x: x + step.x, y: y + step.y }))));

/** @param {Section} section @returns {Outline} */
function outlineOf(section) {
  const whole = padded(section.seats);
  let [area, room] = [0, Infinity];
  whole.forEach((a, n) => {
    const b = whole[(n + 1) % whole.length];
    const [twice, length] = [turn(a, b, section.middle), Math.hypot(b.x - a.x, b.y - a.y)];
    area += twice / 2;
    if (length > 0.01) room = Math.min(room, (2 * twice) / length);
  });
  const path = new Path2D();
  for (const polygon of area > HOLLOW_AREA * section.seats.length ? strips(section) : [whole]) {
    polygon.forEach(({ x, y }, n) => (n === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    path.closePath();
  }
  return { path, room, caption: captionOf(section) };
}

/** Covers the rows with short overlapping pieces, which follow curves and stop at gaps. @param {Section} section */
function strips(section) {
  return section.rows.flatMap(({ seats }) => {
    const runs = [[seats[0]]];
    seats.slice(1).forEach((seat, before) => {
      const run = runs[runs.length - 1];
      if (distance(seat, seats[before]) > 2) runs.push([seat]);
      else if (run.length < SEATS_IN_STRIP) run.push(seat);
      else runs.push([seats[before], seat]);
    });
    return runs.map(padded);
  });
}

/** Whether a row runs from one end to another. A row round a table does not. @param {Point[]} seats */
function isLine(seats) {
  const length = seats.slice(1).reduce((sum, seat, before) => sum + distance(seat, seats[before]), 0);
  return length <= 1.6 * distance(seats[0], seats[seats.length - 1]);
}

/** @param {Section} section */
function captionOf({ rows: [{ seats }], middle, seats: all }) {
  const along = isLine(seats) ? heading(seats[0], seats[seats.length - 1]) : { x: 1, y: 0 };
  const front = middleOf(seats);
  const side = isLine(seats) && (middle.x - front.x) * along.y - (middle.y - front.y) * along.x > 0.01 ? -1 : 1;
  const out = { x: side * along.y, y: -side * along.x };
  const depth = all.reduce((most, { x, y }) => Math.max(most, (x - middle.x) * out.x + (y - middle.y) * out.y), 0) + 1.6;
  return { x: middle.x + out.x * depth, y: middle.y + out.y * depth, angle: Math.atan(along.y / along.x) };
}

/** The stage faces the seats from its given front edge, and is as large as it can be without covering any.
 * In a small hall the stage is moved back to keep clear of the sections' names.
 * @param {Plan} plan @param {Point[]} captions @param {Point} [at] */
function stageOf(plan, captions, at) {
  const { left, right, top } = plan.box;
  const front = at ? { x: at.x / plan.unit, y: at.y / plan.unit } : { x: (left + right) / 2, y: top - 4 };
  const back = heading(middleOf(plan.seats), front);
  if (!contains(plan.box, front)) {
    const overhang = Math.max(...captions.map(({ x, y }) => (x - front.x) * back.x + (y - front.y) * back.y)) + CAPTION_ROOM;
    const step = clamp(overhang, 0, 3 * CAPTION_ROOM);
    front.x += back.x * step;
    front.y += back.y * step;
  }
  for (let width = clamp((right - left) * 0.45, 8, 56); ; width *= 0.8) {
    const depth = width * (width > 40 ? 0.32 : 0.18);
    const box = boxOf(Math.abs(back.x) > Math.abs(back.y)
      ? [{ x: front.x, y: front.y - width / 2 }, { x: front.x + Math.sign(back.x) * depth, y: front.y + width / 2 }]
      : [{ x: front.x - width / 2, y: front.y }, { x: front.x + width / 2, y: front.y + Math.sign(back.y) * depth }]);
    let covered = false;
    plan.eachSeatIn(grow(box, PADDING), () => (covered = true));
    if (!covered || width < 4) return box;
  }
}
