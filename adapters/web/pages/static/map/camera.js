// Which part of the plan is on the screen.

/** @import { Point } from "#api" */
/** @import { Box } from "./geometry.js" */
import { clamp } from "./geometry.js";

/** @typedef {Point & {scale: number}} View The plan's point in the middle of the screen. `scale` is the pixels from one seat to the next. */

const MAX_SCALE = 64;
const MAX_FITTED_SCALE = 40;
const CONTROLS = 50; // pixels along the bottom edge that buttons lie over
const FLIGHT_MS = 350;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;
  /** The animated move that is under way, if any. @type {{from: View, to: View, start: number} | undefined} */
  flight;

  /** @param {Box} bounds */
  constructor(bounds) {
    this.bounds = bounds;
  }

  /** @param {Box} box @returns {View} */
  fitting({ left, top, right, bottom }) {
    const height = Math.max(this.height - CONTROLS, this.height / 2);
    const scale = Math.min((0.97 * this.width) / (right - left), (0.97 * height) / (bottom - top), MAX_FITTED_SCALE);
    return { x: (left + right) / 2, y: (top + bottom + (this.height - height) / scale) / 2, scale };
  }

  get home() {
    return this.fitting(this.bounds);
  }

  /** @returns {boolean} */
  get atHome() {
    return (this.flight?.to ?? this).scale <= this.home.scale * 1.001;
  }

  /** @returns {Box} */
  get box() {
    const [a, b] = [this.toPlan({ x: 0, y: 0 }), this.toPlan({ x: this.width, y: this.height })];
    return { left: a.x, top: a.y, right: b.x, bottom: b.y };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return { x: (x - this.x) * this.scale + this.width / 2, y: (y - this.y) * this.scale + this.height / 2 };
  }

  /** @param {Point} pixel */
  toPlan({ x, y }) {
    return { x: (x - this.width / 2) / this.scale + this.x, y: (y - this.height / 2) / this.scale + this.y };
  }

  /** Keeps the top edge still, so that seats do not slide from under a finger when a panel grows.
   * @param {number} width @param {number} height */
  resize(width, height) {
    const home = this.width === 0 || this.atHome;
    this.y += (height - this.height) / 2 / this.scale;
    Object.assign(this, { width, height });
    if (home) this.jump(this.home);
  }

  /** The view after zooming about a pixel. @param {number} factor @param {Point} pixel @returns {View} */
  zoomed(factor, pixel) {
    const scale = clamp(this.scale * factor, this.home.scale, MAX_SCALE);
    const fixed = this.toPlan(pixel);
    return { x: fixed.x - (pixel.x - this.width / 2) / scale, y: fixed.y - (pixel.y - this.height / 2) / scale, scale };
  }

  /** The view after dragging by some pixels. @param {number} dx @param {number} dy @returns {View} */
  dragged(dx, dy) {
    return { x: this.x - dx / this.scale, y: this.y - dy / this.scale, scale: this.scale };
  }

  /** @param {View} view */
  jump(view) {
    Object.assign(this, this.#bounded(view), { flight: undefined });
  }

  /** @param {View} view */
  fly(view) {
    if (calm.matches) this.jump(view);
    else this.flight = { from: { x: this.x, y: this.y, scale: this.scale }, to: this.#bounded(view), start: performance.now() };
  }

  /** Ends a flight at once, at its goal. */
  land() {
    if (this.flight) this.jump(this.flight.to);
  }

  /** Looks where another plan's camera does. @param {Camera} old @param {number} ratio the old plan's unit of length, in this plan's */
  takeOver(old, ratio) {
    old.land();
    if (old.width === 0) return;
    this.resize(old.width, old.height);
    if (!old.atHome) this.jump({ x: old.x * ratio, y: old.y * ratio, scale: old.scale / ratio });
  }

  /** Moves to where the flight should be by now. */
  advance() {
    if (!this.flight) return;
    const { from, to, start } = this.flight;
    const t = 1 - (1 - Math.min(1, (performance.now() - start) / FLIGHT_MS)) ** 3;
    this.x = from.x + (to.x - from.x) * t;
    this.y = from.y + (to.y - from.y) * t;
    this.scale = 1 / (1 / from.scale + (1 / to.scale - 1 / from.scale) * t);
    if (t === 1) this.land();
  }

  /** Limits a view's zoom and position: the further it is zoomed out, the nearer it stays to the venue's middle. @param {View} view */
  #bounded(view) {
    const { home, bounds } = this;
    const scale = clamp(view.scale, home.scale, MAX_SCALE);
    const slack = 1 - (home.scale / scale) ** 2;
    return {
      x: home.x + clamp(view.x - home.x, (bounds.left - home.x) * slack, (bounds.right - home.x) * slack),
      y: home.y + clamp(view.y - home.y, (bounds.top - home.y) * slack, (bounds.bottom - home.y) * slack),
      scale,
    };
  }
}
