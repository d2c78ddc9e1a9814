// Keeps a second tap from acting on what the first one brought up. When the element under the last tap is replaced, moved
// or relabelled, an invisible shield covers that spot until the user has had time to see the change. The keyboard, and taps
// anywhere else, never wait. Importing this module turns the guard on, and dom.js imports it for every page.
//
// A control that is meant to be tapped several times in a row, though it is redrawn each time, has the attribute data-repeats.

const CONTROLS = "a, button, summary, label, input, select, canvas";
const SHIELD_PX = 96;
/** Time to notice a new screen, from when it is drawn. It is also the longest double click that systems allow by default. */
export const NOTICE_MS = 500;
/** Taps that follow each other more closely than this are one burst, and the shield outlasts it. */
const BURST_MS = 300;
/** How long after a tap a change counts as its result. No request takes longer. */
const WATCH_MS = 30_000;
const STORAGE_KEY = "last tap";

/** @typedef {{x: number, y: number, at: number}} Tap */

/** @type {Tap | undefined} */
let tap;
/** What was last seen under the tap. @type {{element?: Element, label?: string | null}} */
let seen = {};
/** Times the shield. Unlike a timer, an animation starts only once the page has been drawn. @type {Animation | undefined} */
let lifetime;

const shield = document.createElement("div");
shield.className = "tap-shield";
shield.style.cssText = `position: fixed; z-index: 9999; width: ${SHIELD_PX}px; height: ${SHIELD_PX}px; touch-action: manipulation`;
// A phone gives a tap to the nearest element that listens, so the shield must listen.
for (const type of ["mousedown", "click"]) shield.addEventListener(type, (event) => event.preventDefault());

const changes = new MutationObserver(look);

/** @param {Tap} spot */
function under({ x, y }) {
  const top = document.elementsFromPoint(x, y).find((each) => each !== shield);
  const element = top?.closest(CONTROLS) ?? top;
  return { element, label: element instanceof HTMLButtonElement ? element.textContent : null };
}

function look() {
  if (!tap || Date.now() - tap.at > WATCH_MS) return forget();
  const { element, label } = under(tap);
  if (element === seen.element && label === seen.label) return;
  seen = { element, label };
  shield.style.left = `${tap.x - SHIELD_PX / 2}px`;
  shield.style.top = `${tap.y - SHIELD_PX / 2}px`;
  // Nothing outside a modal dialog takes taps.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
  keepShield(NOTICE_MS);
}

/** @param {number} ms at least this much longer */
function keepShield(ms) {
  const left = lifetime ? Number(lifetime.effect?.getTiming().duration) - Number(lifetime.currentTime) : 0;
  if (lifetime) lifetime.onfinish = null;
  lifetime = shield.animate(null, Math.max(ms, left));
  lifetime.onfinish = () => shield.remove();
}

/** @param {Tap} spot */
function watch(spot) {
  tap = spot;
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}

function forget() {
  tap = undefined;
  changes.disconnect();
}

addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  if (target === shield) return keepShield(BURST_MS);
  const spot = { x, y, at: Date.now() };
  seen = under(spot);
  if (seen.element?.matches(CONTROLS) && !seen.element.hasAttribute("data-repeats")) watch(spot);
  else forget();
}, true);

// After scrolling or typing, the next tap is no part of a double tap.
for (const type of ["wheel", "pointercancel", "keydown"]) addEventListener(type, forget, { capture: true, passive: true });

// A tap may lead to another page, so it is carried over in storage. If storage is blocked, the new page is guarded only
// from its own first tap.
try {
  const carried = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  addEventListener("pagehide", () => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(tap ?? null)));
  if (carried) watch(carried);
  look();
} catch {
  forget();
}
