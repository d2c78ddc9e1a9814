// Every seat of a venue at once, as a dot. It writes pixels, since a canvas cannot fill 50,000 shapes in a frame.

/** @import { Camera } from "../map/camera.js" */
/** @import { Plan, Seat } from "../map/plan.js" */

const SOLID_BELOW = 4; // pixels from seat to seat, below which gaps would only shimmer

/** @param {string} colour as #rrggbb @returns {number} */
export function pixelOf(colour) {
  const bytes = Uint8Array.of(...[1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16)), 255);
  return new Uint32Array(bytes.buffer)[0];
}

export class Dots {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** @param {Plan} plan @param {(seat: Seat) => number} pixel from pixelOf */
  constructor(plan, pixel) {
    this.plan = plan;
    this.pixel = pixel;
  }

  /** @param {Camera} camera @param {number} ratio */
  draw(camera, ratio) {
    const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
    if (width !== this.#image.width || height !== this.#image.height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.#canvas, { width, height });
    }
    const pixels = new Uint32Array(this.#image.data.buffer).fill(0);
    const pitch = camera.scale * ratio;
    const size = pitch < SOLID_BELOW ? Math.ceil(pitch * 1.2) : Math.round(pitch * 0.8);
    const insets = Array.from({ length: size }, (_, row) => Math.round(size / 2 - Math.sqrt((size / 2) ** 2 - (row + 0.5 - size / 2) ** 2)));
    const origin = camera.toScreen({ x: 0, y: 0 });
    const [left, top] = [origin.x * ratio - size / 2, origin.y * ratio - size / 2];
    for (const seat of this.plan.seats) {
      const x = Math.round(left + seat.x * pitch);
      const y = Math.round(top + seat.y * pitch);
      if (x < 0 || y < 0 || x + size > width || y + size > height) continue;
      const pixel = this.pixel(seat);
      for (let row = 0, at = y * width + x; row < size; row++, at += width) {
        for (let column = insets[row]; column < size - insets[row]; column++) pixels[at + column] = pixel;
      }
    }
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    return this.#canvas;
  }
}
