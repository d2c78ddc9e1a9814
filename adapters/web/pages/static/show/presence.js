// Whether the fan is at this page. Being in sight is not enough: a desktop stays in sight when its owner has left.

const PRESENT_MS = 30_000;

let lastSign = Date.now(); // opening the page is one

const noteSign = () => (lastSign = Date.now());
for (const type of ["pointerdown", "keydown", "wheel", "click", "visibilitychange"]) document.addEventListener(type, noteSign, { capture: true, passive: true });

export const fanIsHere = () => !document.hidden && Date.now() - lastSign < PRESENT_MS;
