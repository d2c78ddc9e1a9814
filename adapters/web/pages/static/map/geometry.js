// Points, boxes and polygons.

/** @import { Point } from "#api" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @param {Point[]} points @returns {Box} */
export function boxOf(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** @param {Box} box @param {number} by @returns {Box} */
export const grow = (box, by) => ({ left: box.left - by, top: box.top - by, right: box.right + by, bottom: box.bottom + by });

/** @param {Point} middle @param {number} reach */
export const square = (middle, reach) => grow(boxOf([middle]), reach);

/** @param {Box} box */
export const corners = (box) => [{ x: box.left, y: box.top }, { x: box.right, y: box.bottom }];

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** @param {Box} box @param {Point} point */
export const contains = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {Point[]} points */
export function middleOf(points) {
  let [x, y] = [0, 0];
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A step of length 1 from one point towards another; to the right if they are the same. @param {Point} from @param {Point} to */
export function heading(from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** Twice the signed area of a triangle. @param {Point} a @param {Point} b @param {Point} c */
export const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** The convex hull. @param {Point[]} points */
export function hull(points) {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  if (sorted.length < 3) return sorted;
  return [sorted, [...sorted].reverse()].flatMap((side) => {
    /** @type {Point[]} */
    const chain = [];
    for (const point of side) {
      while (chain.length > 1 && turn(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}
