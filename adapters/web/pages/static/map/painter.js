// Draws one frame of the map.

/** @import { Point } from "#api" */
/** @import { Camera } from "./camera.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Pen, Status } from "./looks.js" */
/** @import { Plan, Seat, Section } from "./plan.js" */
/** @import { Outline, Scenery } from "./scenery.js" */
/** @import { Source } from "./seat-map.js" */
import { t } from "../shared/language.js";
import { clamp, corners, grow, middleOf, overlap, square } from "./geometry.js";
import { FONT, hatchPicture, INK, MUTED, roundedBox, SHADES, seatPicture } from "./looks.js";
import { sectionName, shortLabel } from "./names.js";
import { rowLabels } from "./row-labels.js";

const BACKDROP = "#f1f1f6";
const FADED = 0.16;
const FADED_MARK = 0.3;
const PIN_SIZE = 18;
const NAMED_OVER_PICTURE = 20; // pixels of a section's width, below which the name would hide the section
const NUDGES = [0, 0.35, -0.35, 0.7, -0.7]; // how far a name may move aside for another, in halves of its width
// Scales at which detail appears.
const ROW_NAMES = 13;
const ROW_TAGS = 18;
const SEAT_NUMBERS = 23;

/** Whether a section, or a place in it, is drawn as one area. @param {{standing: boolean}} part @param {Source} source */
export const isArea = (part, source) => part.standing && source.onArea !== undefined;

export class Painter {
  #ratio = 1;
  /** @type {Map<string, HTMLCanvasElement>} cached pictures of seats: copying a picture is far quicker than filling a circle */
  #stamps = new Map();
  #stampSize = 0;
  #pin = seatPicture(2 * PIN_SIZE, "selected");
  /** @type {Section[]} sections whose names do not fit inside them in this frame */
  #crowded = [];

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera @param {Plan} plan @param {Scenery} scenery @param {Source} source */
  constructor(canvas, camera, plan, scenery, source) {
    this.pen = /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
    this.camera = camera;
    this.plan = plan;
    this.scenery = scenery;
    this.source = source;
    this.hatch = /** @type {CanvasPattern} */ (this.pen.createPattern(hatchPicture(14), "repeat"));
  }

  /** @param {boolean} seats whether to draw seats, or only sections */
  paint(seats) {
    const { pen, camera } = this;
    this.#ratio = pen.canvas.width / camera.width;
    this.#inPixels();
    Object.assign(pen, { fillStyle: BACKDROP, textAlign: "center", textBaseline: "middle" });
    pen.fillRect(0, 0, camera.width, camera.height);
    this.#crowded = [];
    const view = grow(camera.box, 3);
    const picture = seats ? undefined : this.source.fromAfar?.(camera, this.#ratio);
    for (const section of this.plan.sectionsIn(view)) {
      const outline = /** @type {Outline} */ (this.scenery.outlines.get(section));
      if (seats && !isArea(section, this.source)) this.#floor(section, outline);
      else if (picture) {
        this.#fill(outline.path, "#fff");
        if (outline.room * camera.scale > NAMED_OVER_PICTURE) this.#crowded.push(section);
      } else this.#block(section, outline);
    }
    if (picture) pen.drawImage(picture, 0, 0, camera.width, camera.height);
    this.#stage(); // over the caption of a section that lies close to it
    if (seats) {
      this.#seats();
      this.#rowNames();
    }
    this.#longNames();
    this.#pins(seats);
  }

  #inPixels() {
    this.pen.setTransform(this.#ratio, 0, 0, this.#ratio, 0, 0);
  }

  /** @param {Path2D} path @param {string | CanvasPattern} paint @param {number} [alpha] */
  #fill(path, paint, alpha = 1) {
    const { pen, camera } = this;
    const origin = camera.toScreen({ x: 0, y: 0 });
    pen.transform(camera.scale, 0, 0, camera.scale, origin.x, origin.y);
    Object.assign(pen, { fillStyle: paint, globalAlpha: alpha });
    pen.fill(path);
    pen.globalAlpha = 1;
    this.#inPixels();
  }

  /** @param {string} colour @param {number} size @param {number} [weight] */
  #font(colour, size, weight = 600) {
    Object.assign(this.pen, { fillStyle: colour, font: `${weight} ${Math.round(size)}px ${FONT}` });
  }

  /** @param {string} text @param {Point} at @param {number} angle @param {number} width */
  #turnedText(text, at, angle, width) {
    const { x, y } = this.camera.toScreen(at);
    this.pen.translate(x, y);
    this.pen.rotate(angle);
    this.pen.fillText(text, 0, 0, width);
    this.#inPixels();
  }

  #stage() {
    const { stage } = this.scenery;
    const [width, height] = [stage.right - stage.left, stage.bottom - stage.top];
    const [long, short] = [Math.max(width, height), Math.min(width, height)];
    const path = new Path2D();
    roundedBox(path, stage, short / 5);
    this.#fill(path, INK);
    this.#font("#fff", clamp(short * this.camera.scale * 0.3, 9, 26), 700);
    this.#turnedText(t("map.stage_letters"), middleOf(corners(stage)), width < height ? -Math.PI / 2 : 0, long * this.camera.scale * 0.8);
  }

  /** Draws a zoomed-out section, or a standing area. @param {Section} section @param {Outline} outline */
  #block(section, { path, room }) {
    const { pen, camera, source } = this;
    const left = source.leftIn(section);
    const category = section.categories.find((name) => source.colours.has(name) && source.offers(name));
    const shade = left === undefined ? SHADES[1] : SHADES.find(({ above }) => left / section.seats.length > above);
    if (!shade) {
      this.hatch.setTransform(new DOMMatrix().scale(0.5 / camera.scale));
      this.#fill(path, this.hatch);
    } else if (category === undefined) this.#fill(path, MUTED, 0.07);
    else this.#fill(path, source.colours.get(category) ?? MUTED, shade.alpha);

    const [width, { x, y }] = [room * camera.scale, camera.toScreen(section.middle)];
    const size = clamp(width * 0.34, 8, 17);
    const colour = shade && category !== undefined ? shade.text : MUTED;
    const roomy = left !== undefined && width > 46;
    if (width < 12) return;
    this.#font(colour, size, 700);
    const widest = width * (section.standing ? 1.8 : 1); // a standing area is twice as wide as it is deep
    if (pen.measureText(section.name).width > widest * 1.5) {
      this.#crowded.push(section);
      return;
    }
    pen.fillText(section.name, x, roomy ? y - size * 0.45 : y, widest);
    if (!roomy) return;
    this.#font(colour, size * 0.7, 400);
    const stock = left ? t("map.left", { count: left }) : t("map.none_left");
    pen.fillText(section.standing ? t("map.standing_stock", { stock }) : stock, x, y + size * 0.6, widest);
  }

  /** Puts names on plates that may reach past their sections, as long as they keep clear of each other. */
  #longNames() {
    const { pen, camera } = this;
    const size = clamp(camera.scale * 2.5, 8, 13);
    /** @type {Box[]} */
    const used = [];
    this.#inPixels();
    this.#font(INK, size);
    for (const { name, middle } of this.#crowded) {
      const lines = name.match(/\S.{0,13}(?=\s|$)|\S+/gu) ?? [];
      const at = camera.toScreen(middle);
      const [dx, dy] = [Math.max(...lines.map((line) => pen.measureText(line).width)) / 2, (lines.length * size * 1.15) / 2];
      const box = NUDGES.map((nudge) => ({ left: at.x + (nudge - 1) * dx, right: at.x + (nudge + 1) * dx, top: at.y - dy, bottom: at.y + dy }))
        .find((place) => !used.some((other) => overlap(place, other)));
      if (!box) continue;
      used.push(grow(box, 3));
      pen.beginPath();
      roundedBox(pen, grow(box, 3), 4);
      pen.fillStyle = "#ffffffb8"; // a small section shows through its plate
      pen.fill();
      pen.fillStyle = INK;
      lines.forEach((line, n) => pen.fillText(line, box.left + dx, box.top + (n + 0.5) * size * 1.15));
    }
  }

  #rowNames() {
    const { pen, camera } = this;
    const labels = camera.scale < ROW_NAMES ? [] : rowLabels(this.plan, camera.box, camera.scale >= ROW_TAGS);
    const textSize = parseFloat(getComputedStyle(pen.canvas).fontSize); // the reader may have made it larger
    const size = clamp(camera.scale * 0.42 * (textSize / 16), 8, Math.min(camera.scale * 0.62, textSize * 0.875));
    this.#inPixels();
    this.#font(MUTED, size, 700);
    for (const { text, at, room, tag } of labels) {
      const { x, y } = camera.toScreen(at);
      if (tag) {
        pen.beginPath();
        roundedBox(pen, square({ x, y }, camera.scale * 0.47), 4);
        pen.fillStyle = BACKDROP;
        pen.fill();
      }
      pen.fillStyle = tag ? INK : MUTED;
      pen.fillText(text, x, y, camera.scale * room);
    }
  }

  /** Draws the background of a section's seats. @param {Section} section @param {Outline} outline */
  #floor(section, { path, caption }) {
    const { camera } = this;
    this.#fill(path, "#fff");
    this.#font(INK, clamp(camera.scale * 0.9, 9, 18), 700);
    const span = Math.max(section.box.right - section.box.left, section.box.bottom - section.box.top, 12) + 3;
    this.#turnedText(sectionName(section.name), caption, caption.angle, span * camera.scale);
  }

  /** @param {number} size @param {Status} status @param {Pick<Seat, "category" | "access">} seat */
  #stamp(size, status, seat, colour = this.source.colours.get(seat.category)) {
    if (size !== this.#stampSize) this.#stamps.clear();
    this.#stampSize = size;
    const key = status === "available" || seat.access ? status + colour + seat.access : status;
    let stamp = this.#stamps.get(key);
    if (!stamp) this.#stamps.set(key, (stamp = seatPicture(size, status, colour, seat.access)));
    return stamp;
  }

  #seats() {
    const { pen, camera, source } = this;
    const ratio = this.#ratio;
    const size = Math.round(camera.scale * ratio);
    pen.resetTransform(); // stamps land on whole device pixels, where they need no resampling
    this.#font("#fff", size * 0.4);
    this.plan.eachSeatIn(grow(camera.box, 1), (seat) => {
      if (isArea(seat, source)) return;
      const status = source.statusOf(seat);
      const at = camera.toScreen(seat);
      const [x, y] = [Math.round(at.x * ratio - size / 2), Math.round(at.y * ratio - size / 2)];
      const mark = status === "selected" ? undefined : source.markOf?.(seat);
      if (mark) {
        pen.globalAlpha = mark.faded ? FADED_MARK : 1;
        pen.drawImage(this.#stamp(size, "available", { category: "", access: "" }, mark.colour), x, y);
        pen.globalAlpha = 1;
        this.#font(mark.faded ? INK : "#fff", size * 0.55, 700);
        pen.fillText(mark.text, x + size / 2, y + size * 0.53, size * 0.7);
        return;
      }
      const faded = status !== "selected" && !source.offers(seat.category);
      if (faded) pen.globalAlpha = FADED;
      pen.drawImage(this.#stamp(size, status, seat), x, y);
      if (faded) pen.globalAlpha = 1;
      else if (camera.scale >= SEAT_NUMBERS && status === "available" && !seat.access) {
        pen.fillText(shortLabel(seat.number), x + size / 2, y + size * 0.52, size * 0.7);
      }
    });
  }

  /** Marks the pinned seats that are not drawn anyway. An area's mark is in its corner. @param {boolean} seats */
  #pins(seats) {
    const size = PIN_SIZE;
    this.#inPixels();
    for (const seat of this.source.pinned?.() ?? []) {
      const area = isArea(seat, this.source) ? this.plan.sectionByName.get(seat.section) : undefined;
      const { x, y } = this.camera.toScreen(area?.seats[0] ?? seat);
      if (!seats || area) this.pen.drawImage(this.#pin, x - size / 2, y - size / 2, size, size);
      else if (this.source.statusOf(seat) !== "selected") this.#ring(x, y);
    }
  }

  /** Marks a seat without hiding its status. @param {number} x @param {number} y */
  #ring(x, y) {
    const { pen, camera } = this;
    pen.beginPath();
    pen.arc(x, y, camera.scale * 0.56, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 2.5 }).stroke();
  }
}
