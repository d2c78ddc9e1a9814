// Whether the fan is at this page. Being visible is not enough: a page on a desktop stays visible when its owner has left.

const PRESENT_MS = 30_000;

let lastSign = Date.now(); // opening the page counts as activity

const noteSign = () => (lastSign = Date.now());
for (const type of ["pointerdown", "keydown", "wheel", "click", "visibilitychange"]) document.addEventListener(type, noteSign, { capture: true, passive: true });

export const fanIsHere = () => !document.hidden && Date.now() - lastSign < PRESENT_MS;
