// How seats and sections look. Every status has a shape of its own, so none is told by colour alone.

/** @import { Box } from "./geometry.js" */
/** @import { Seat } from "./plan.js" */
import { t } from "../shared/language.js";
import { square } from "./geometry.js";

/**
 * @typedef {"available" | "held" | "paying" | "sold" | "blocked" | "selected" | "unknown"} Status
 * @typedef {CanvasRenderingContext2D} Pen
 */

export const INK = "#14122b";
export const MUTED = "#5b5a70";
export const FONT = getComputedStyle(document.documentElement).fontFamily;
const GREY = "#9b9bab";
const PALETTE = ["#7c3aed", "#2563eb", "#0d8074", "#c2560c", "#be185d", "#4d7c0f", "#0e7490", "#92400e"];

/** Gives each priced category a colour, dearest first. @param {Record<string, number>} prices */
export function categoryColours(prices) {
  const names = Object.keys(prices).sort((a, b) => prices[b] - prices[a]);
  return new Map(names.map((name, n) => [name, PALETTE[n % PALETTE.length]]));
}

/** The steps in which a section pales as the share of seats left falls. */
export const SHADES = [
  { above: 0.5, name: t("map.plenty"), alpha: 0.92, text: "#fff" },
  { above: 0.15, name: t("map.selling_fast"), alpha: 0.52, text: INK },
  { above: 0, name: t("map.few"), alpha: 0.22, text: INK },
];

/** @param {number} size in device pixels @param {(pen: Pen) => void} draw in a square from -1 to 1 */
function picture(size, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
  pen.lineCap = pen.lineJoin = "round";
  draw(pen);
  return canvas;
}

/** Stands in for roundRect, which Safari 15 lacks. @param {Pen | Path2D} path @param {Box} box @param {number} radius */
export function roundedBox(path, { left, top, right, bottom }, radius) {
  path.moveTo(left + radius, top);
  path.arcTo(right, top, right, bottom, radius);
  path.arcTo(right, bottom, left, bottom, radius);
  path.arcTo(left, bottom, left, top, radius);
  path.arcTo(left, top, right, top, radius);
  path.closePath();
}

/** @param {Pen} pen @param {string} colour @param {number} radius @param {boolean} [squared] */
function blob(pen, colour, radius, squared) {
  pen.beginPath();
  roundedBox(pen, square({ x: 0, y: 0 }, radius), squared ? radius / 3 : radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** @param {Pen} pen @param {string} colour @param {number} width @param {string} path in SVG's notation */
function line(pen, colour, width, path) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(new Path2D(path));
}

const RING = "M-.62 0a.62 .62 0 1 0 1.24 0a.62 .62 0 1 0-1.24 0";
const ACCESS = {
  wheelchair: "M-.2-.56a.05 .05 0 1 0 .1 0a.05 .05 0 1 0-.1 0M-.15-.34V.1H.26L.48 .52M-.15-.16H.2M-.36-.08A.36 .36 0 1 0 .16 .36",
  companion: "M-.36 0H.36M0-.36V.36",
};

/** @type {Record<Status, (pen: Pen, colour: string, access: Seat["access"]) => void>} */
const SEATS = {
  available(pen, colour, access) {
    blob(pen, colour, 0.86, access !== "");
    if (access) line(pen, "#fff", 0.14, ACCESS[access]);
  },
  selected(pen) {
    blob(pen, "#fbbf24", 1);
    blob(pen, INK, 0.8);
    line(pen, "#fff", 0.2, "M-.36 .02L-.1 .28L.38-.26");
  },
  held: (pen) => line(pen, GREY, 0.16, RING),
  paying(pen) {
    line(pen, MUTED, 0.16, RING);
    pen.fillStyle = MUTED;
    pen.fill(new Path2D("M0-.62a.62 .62 0 0 0 0 1.24z"));
  },
  sold: (pen) => blob(pen, GREY, 0.32),
  blocked: (pen) => line(pen, GREY, 0.18, "M-.36-.36L.36 .36M.36-.36L-.36 .36"),
  unknown: (pen, _, access) => blob(pen, "#dcdce6", 0.86, access !== ""),
};

/** @param {number} size @param {Status} status @param {string} [colour] @param {Seat["access"]} [access] */
export const seatPicture = (size, status, colour = MUTED, access = "") => picture(size, (pen) => SEATS[status](pen, colour, access));

/** @param {number} size @param {number} alpha */
export const shadePicture = (size, alpha) => picture(size, (pen) => {
  pen.globalAlpha = alpha;
  blob(pen, MUTED, 0.9, true);
});

/** The tile that covers a section with nothing left. @param {number} size */
export const hatchPicture = (size) => picture(size, (pen) => {
  pen.fillStyle = "#e9e9f0";
  pen.fillRect(-1, -1, 2, 2);
  line(pen, "#bdbdcb", 0.28, "M-2 2L2-2M-2 0L0-2M0 2L2 0");
});
