// Says which way the stage is, while it is out of view.

/** @import { Camera } from "./camera.js" */
/** @import { Box } from "./geometry.js" */
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { corners, grow, middleOf, overlap } from "./geometry.js";

// Clockwise from the right, as angles run on a screen.
const WAYS = [
  "map.stage_right", "map.stage_down_right", "map.stage_down", "map.stage_down_left",
  "map.stage_left", "map.stage_up_left", "map.stage_up", "map.stage_up_right",
];

export class StagePointer {
  #stage;
  #arrow = el("span");
  element = el("p", { class: "map-stage", role: "img", hidden: true }, this.#arrow, t("map.stage"));

  /** @param {Box} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Camera} camera */
  aim(camera) {
    const { x, y } = middleOf(corners(this.#stage));
    const turns = (Math.atan2(y - camera.y, x - camera.x) / (2 * Math.PI) + 1) % 1;
    this.element.hidden = overlap(this.#stage, grow(camera.box, -1));
    this.element.setAttribute("aria-label", t(WAYS[Math.round(turns * WAYS.length) % WAYS.length]));
    this.#arrow.style.transform = `rotate(${turns}turn)`;
  }
}
