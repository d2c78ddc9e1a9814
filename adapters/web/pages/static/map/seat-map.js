// The <seat-map> element. It shows a plan and reports taps. It keeps no statuses and opens no socket: it asks its
// Source for them as it draws. The code that made the map calls redraw() when they change.

/** @import { Point } from "#api" */
/** @import { Status } from "./looks.js" */
/** @import { Plan, Seat, Section } from "./plan.js" */
import { el, fill, setText } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { Camera } from "./camera.js";
import { boxOf, clamp, grow } from "./geometry.js";
import { followKeys, followPointers, ZOOM_STEP } from "./gestures.js";
import { ACCESS_NAMES, legends } from "./legend.js";
import { seatName, sectionName } from "./names.js";
import { isArea, Painter } from "./painter.js";
import { sceneryOf } from "./scenery.js";
import { StagePointer } from "./stage-pointer.js";

/** @typedef {{colour: string, text: string, faded: boolean}} Mark */

/**
 * @typedef {object} Source
 * @property {Point} [stage] The show's stage. By default it is drawn above the plan.
 * @property {Map<string, string>} colours By category, from categoryColours.
 * @property {Partial<Record<Status, string>>} statusNames The statuses that the legend explains, and its words for them.
 * @property {(seat: Seat) => Status} statusOf
 * @property {(section: Section) => number | undefined} leftIn Seats available, if known.
 * @property {(category: string) => boolean} offers A category for which this is false is faded.
 * @property {(seat: Seat) => string} describe A line for the seat's tooltip.
 * @property {(seat: Seat) => void} onSeat A tap or click.
 * @property {(section: Section) => void} [onArea] A tap on a standing section. If this is set, such a section is drawn as one area.
 * @property {(sections: Section[]) => void} [onVisible] Gets the sections whose seats are now drawn: none when zoomed out.
 * @property {(seat: Seat) => Mark | undefined} [markOf] Drawn in place of the seat's status and number.
 * @property {() => Seat[]} [pinned] Seats that are marked even when zoomed out.
 * @property {(camera: Camera, ratio: number) => CanvasImageSource} [fromAfar] Drawn over the view in place of shaded sections.
 */

// Scales, in pixels from one seat to the next.
const SEATS_APPEAR = { soonest: 11, latest: 22 };
const SEATS_APPEAR_IN_A_HALL = 4.5;
const CLICKABLE = 9;
const TAPPABLE = 20;
const COMFORTABLE = 30;

const SEATS_IN_A_FRAME = 2500; // what can be drawn in time with no GPU
const HINT = t("map.hint");

export class SeatMap extends HTMLElement {
  #canvas = el("canvas", { "tabindex": "0", "role": "img", "aria-label": HINT });
  #tooltip = el("div", { "class": "map-tooltip", "hidden": true, "aria-hidden": "true" });
  #place = el("p", { "class": "map-place", "aria-hidden": "true" });
  #painter;
  #legends;
  #stagePointer;
  #drawingDue = false;
  /** @type {Section[]} */
  #visible = [];
  /** @type {Point | undefined} */
  #mouse;

  /** @param {Plan} plan @param {Source} source */
  constructor(plan, source) {
    super();
    const scenery = sceneryOf(plan, source.stage);
    const camera = new Camera(scenery.box);
    this.plan = plan;
    this.source = source;
    this.camera = camera;
    this.#painter = new Painter(this.#canvas, camera, plan, scenery, source);
    this.#legends = legends(plan, source.statusNames);
    this.#stagePointer = new StagePointer(scenery.stage);

    followKeys(this.#canvas, camera, () => this.redraw());
    followPointers(this.#canvas, camera, {
      moved: () => this.#hover(undefined), tap: (pixel, finger) => this.#tap(pixel, finger), hover: (pixel) => this.#hover(pixel),
    });
    this.append(
      el("div", { class: "map-view" }, this.#canvas, this.#tooltip,
        el("div", { class: "map-bar" }, this.#stagePointer.element, this.#place,
          el("div", { class: "map-controls" },
            this.#zoomButton("+", t("map.zoom_in"), ZOOM_STEP),
            this.#zoomButton("−", t("map.zoom_out"), 1 / ZOOM_STEP),
            this.#zoomButton("", t("map.whole"), 0)))),
      el("div", { class: "map-legend" },
        plan.sketch && el("p", { class: "map-sketch" }, t("map.sketch")),
        this.#legends.sections, this.#legends.seats));
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
  }

  /** The scale from which seats are drawn. A larger screen holds more seats, so it needs a larger scale. */
  get seatScale() {
    if (this.plan.seats.length <= SEATS_IN_A_FRAME) return SEATS_APPEAR_IN_A_HALL;
    return clamp(Math.sqrt((this.camera.width * this.camera.height) / SEATS_IN_A_FRAME), SEATS_APPEAR.soonest, SEATS_APPEAR.latest);
  }

  get showsSeats() {
    return this.camera.scale >= this.seatScale;
  }

  /** Draws at the next frame. Any number of calls cost one drawing. */
  redraw() {
    if (this.#drawingDue) return;
    this.#drawingDue = true;
    requestAnimationFrame(() => {
      this.#drawingDue = false;
      this.draw();
    });
  }

  /** Draws now. */
  draw() {
    const { camera } = this;
    if (this.#canvas.clientWidth === 0 || camera.width === 0) {
      camera.land(); // a hidden or removed map draws no frames, and only frames move a flight on
      return this.#report([]);
    }
    camera.advance();
    this.#painter.paint(this.showsSeats);
    this.#legends.seats.classList.toggle("idle", !this.showsSeats);
    this.#legends.sections.classList.toggle("idle", this.showsSeats);
    this.#annotate();
    this.#stagePointer.aim(camera);
    this.#report(this.showsSeats ? this.plan.sectionsIn(grow(camera.box, 3)).filter((section) => !isArea(section, this.source)) : []);
    if (camera.flight) this.redraw();
  }

  /** Brings seats into view. @param {Seat[]} seats */
  reveal(seats) {
    if (seats.length === 0) return;
    this.#resize();
    if (this.camera.width === 0) return;
    const view = this.camera.fitting(grow(boxOf(seats), 2));
    this.camera.fly({ ...view, scale: Math.min(view.scale, COMFORTABLE) });
    this.redraw();
  }

  /** @param {string} sign @param {string} name @param {number} factor */
  #zoomButton(sign, name, factor) {
    const onclick = () => {
      this.camera.fly(this.camera.zoomed(factor, this.camera.toScreen(this.camera)));
      this.redraw();
    };
    return el("button", { "type": "button", "aria-label": name, "title": name, onclick }, sign);
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width > 0 && height > 0) {
      const ratio = Math.min(devicePixelRatio, 2); // more is slower and looks no better
      Object.assign(this.#canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
      this.camera.resize(width, height);
    }
    this.draw();
  }

  /** @param {Section[]} visible */
  #report(visible) {
    if (visible.length === this.#visible.length && visible.every((section, n) => section === this.#visible[n])) return;
    this.#visible = visible;
    this.source.onVisible?.(visible);
  }

  /** A tap picks a seat only when seats are drawn large enough to hit the right one. Otherwise the map zooms in.
   * @param {Point} pixel @param {boolean} finger */
  #tap(pixel, finger) {
    const { camera } = this;
    const picks = this.showsSeats && camera.scale >= (finger ? TAPPABLE : CLICKABLE);
    const seat = this.plan.nearest(camera.toPlan(pixel), picks ? 0.75 : 2 + 16 / camera.scale);
    if (!seat) return;
    if (isArea(seat, this.source)) this.source.onArea?.(this.#sectionOf(seat));
    else if (picks) this.source.onSeat(seat);
    else camera.fly({ x: seat.x, y: seat.y, scale: COMFORTABLE });
    this.#hover(undefined);
  }

  /** @param {Point | undefined} pixel */
  #hover(pixel) {
    this.#mouse = pixel;
    if (pixel) this.#annotate();
    else this.redraw();
  }

  /** Names the section in the middle, and what is under the mouse. */
  #annotate() {
    const { camera, plan, source } = this;
    const near = this.showsSeats && camera.scale >= CLICKABLE;
    const middle = near && !camera.atHome && plan.nearest(camera, 6);
    setText(this.#place, middle ? this.#sectionLines(middle).join(" · ") : camera.atHome && !near ? t("map.choose_area") : "");

    const mouse = this.#mouse;
    const seat = mouse && plan.nearest(camera.toPlan(mouse), near ? 0.71 : 1.5);
    this.#tooltip.hidden = !seat;
    this.#canvas.classList.toggle("pointing", Boolean(seat));
    if (!seat) return;
    const [title, ...lines] = near && !isArea(seat, source)
      ? [seatName(seat), source.describe(seat), source.statusNames[source.statusOf(seat)], ACCESS_NAMES[seat.access]]
      : [...this.#sectionLines(seat), source.describe(seat)];
    fill(this.#tooltip, el("strong", {}, title), lines.filter(Boolean).join(" · "));
    const { offsetWidth: width, offsetHeight: height, style } = this.#tooltip;
    style.left = `${clamp(mouse.x - width / 2, 4, camera.width - width - 4)}px`;
    style.top = `${mouse.y > height + 24 ? mouse.y - height - 18 : mouse.y + 24}px`;
  }

  /** @param {Seat} seat */
  #sectionOf(seat) {
    return /** @type {Section} */ (this.plan.sectionByName.get(seat.section));
  }

  /** @param {Seat} seat */
  #sectionLines(seat) {
    const left = this.source.leftIn(this.#sectionOf(seat));
    return [sectionName(seat.section), ...(left === undefined ? [] : [t("map.left", { count: left })])];
  }
}

customElements.define("seat-map", SeatMap);
