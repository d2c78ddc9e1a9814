// Turns fingers, the mouse and keys into moves of the camera.

/** @import { Point } from "#api" */
/** @import { Camera } from "./camera.js" */
import { middleOf } from "./geometry.js";

const TAP_SLOP = 8; // pixels that a tap may wander
const GLIDE_MS = 160;
const KEY_STEP = 80;
export const ZOOM_STEP = 1.8;

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {{moved(): void, tap(pixel: Point, finger: boolean): void, hover(pixel?: Point): void}} on
 */
export function followPointers(surface, camera, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Point | undefined} where a press began, while it can still be a tap */
  let pressed;
  let speed = { x: 0, y: 0, at: 0 };

  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });
  const grip = () => {
    const [a, b = a] = pointers.values();
    return { ...middleOf([a, b]), spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    pressed = pointers.size === 1 ? pixelOf(event) : undefined;
    speed = { x: 0, y: 0, at: event.timeStamp };
    camera.flight = undefined;
  });

  surface.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    if (!pointers.has(event.pointerId)) return on.hover(pixel);
    if (pressed && Math.hypot(pixel.x - pressed.x, pixel.y - pressed.y) < TAP_SLOP) return;
    pressed = undefined;
    const before = grip();
    pointers.set(event.pointerId, pixel);
    const after = grip();
    const [dx, dy] = [after.x - before.x, after.y - before.y];
    camera.jump(camera.dragged(dx, dy));
    if (before.spread > 0) camera.jump(camera.zoomed(after.spread / before.spread, after));
    const ms = Math.max(8, event.timeStamp - speed.at);
    speed = { x: dx / ms, y: dy / ms, at: pointers.size === 1 ? event.timeStamp : 0 };
    on.moved();
  });

  surface.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const finger = event.pointerType === "touch";
    if (pressed) return on.tap(pressed, finger);
    if (!finger || pointers.size > 0 || event.timeStamp - speed.at > 50) return;
    camera.fly(camera.dragged(speed.x * GLIDE_MS, speed.y * GLIDE_MS));
    on.moved();
  });
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => on.hover());

  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const gain = event.ctrlKey ? 0.01 : 0.0025; // a pinch on a trackpad comes as small steps with Ctrl
    camera.jump(camera.zoomed(Math.exp(-pixels * gain), pixelOf(event)));
    on.moved();
  }, { passive: false });
}

/** @param {HTMLElement} surface @param {Camera} camera @param {() => void} moved */
export function followKeys(surface, camera, moved) {
  surface.addEventListener("keydown", (event) => {
    const middle = camera.toScreen(camera);
    const view = {
      "ArrowLeft": camera.dragged(KEY_STEP, 0), "ArrowRight": camera.dragged(-KEY_STEP, 0),
      "ArrowUp": camera.dragged(0, KEY_STEP), "ArrowDown": camera.dragged(0, -KEY_STEP),
      "+": camera.zoomed(ZOOM_STEP, middle), "=": camera.zoomed(ZOOM_STEP, middle),
      "-": camera.zoomed(1 / ZOOM_STEP, middle), "0": camera.home,
    }[event.key];
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    camera.fly(view);
    moved();
  });
}
