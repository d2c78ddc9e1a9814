// Where the rows' names go, whichever way the rows run.

/** @import { Point } from "#api" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan, Row } from "./plan.js" */
import { contains, distance, grow, heading, middleOf, overlap } from "./geometry.js";
import { rowName, shortLabel } from "./names.js";

/**
 * @typedef {{text: string, at: Point, room: number, tag: boolean}} RowLabel
 * `room` is the most that the text may take, in seat widths. `tag` marks a label that is drawn over its row, at the edge of the view.
 */

const MOST_AT_TABLE = 64;
const TAG_INSET = 0.45;
const UNDER_CONTROLS = 1.2;

/** @param {Plan} plan @param {Box} view @param {boolean} tags whether to name the rows whose own label is out of view */
export function rowLabels(plan, view, tags) {
  const [near, inner] = [grow(view, 3), grow(view, -TAG_INSET)];
  return plan.sectionsIn(near).flatMap((section) => section.rows).flatMap((row) => {
    if (!row.name || !overlap(row.box, near)) return [];
    const own = ownLabel(plan, row);
    return (tags && !contains(inner, own.at) && tagOf(row, own.at, inner)) || own;
  });
}

/** A label stands before its row's first seat, or on the table that the row surrounds. @param {Plan} plan @param {Row} row @returns {RowLabel} */
function ownLabel(plan, { name, seats }) {
  const worded = rowName(name) === name;
  if (worded && seats.length <= MOST_AT_TABLE) {
    const middle = middleOf(seats);
    const nearest = plan.nearest(middle, 2);
    const room = nearest ? 2 * distance(nearest, middle) - 1.1 : 3;
    if (room > 1.2) return { text: name, at: middle, room, tag: false };
  }
  const [first, second = first] = seats;
  const along = heading(first, second);
  const room = worded ? 2.6 : 1.2;
  const away = 0.52 + (worded ? Math.max(Math.abs(along.x) * room, 1.2) : room) / 2;
  return { text: name, at: { x: first.x - along.x * away, y: first.y - along.y * away }, room, tag: false };
}

/**
 * Of the places where a row leaves the view, takes the leftmost that is not under the controls.
 * @param {Row} row @param {Point} start @param {Box} view @returns {RowLabel | undefined}
 */
function tagOf({ name, seats }, start, view) {
  const path = [start, ...seats];
  const exits = seats.flatMap((seat, n) => {
    const [here, before] = [contains(view, seat), contains(view, path[n])];
    return here === before ? [] : here ? exit(seat, path[n], view) : exit(path[n], seat, view);
  });
  const rank = (/** @type {Point} */ { x, y }) => (y > view.bottom - UNDER_CONTROLS ? Infinity : x);
  const [at] = exits.sort((a, b) => rank(a) - rank(b) || 0);
  return at && { text: shortLabel(name), at, room: 0.85, tag: true };
}

/** Where the way from a point inside the box to one outside crosses its edge. @param {Point} inside @param {Point} outside @param {Box} box */
function exit(inside, outside, box) {
  const [dx, dy] = [outside.x - inside.x, outside.y - inside.y];
  const share = Math.min(
    dx ? ((dx < 0 ? box.left : box.right) - inside.x) / dx : 1,
    dy ? ((dy < 0 ? box.top : box.bottom) - inside.y) / dy : 1);
  return { x: inside.x + dx * share, y: inside.y + dy * share };
}
