const PICTURES_MS = 10_000;

/** Prints the tickets within an element, and no others. @param {HTMLElement} chosen */
export async function printTickets(chosen) {
  const loading = [...chosen.querySelectorAll("img")].filter((image) => image.naturalWidth === 0);
  const loaded = loading.map((image) => new Promise((resolve) => image.addEventListener("load", resolve)));
  await Promise.race([Promise.all(loaded), new Promise((resolve) => setTimeout(resolve, PICTURES_MS))]);
  markLeftOut((order) => !chosen.contains(order));
  print();
}

/** @param {(order: Element) => boolean} leftOut */
function markLeftOut(leftOut) {
  for (const order of document.querySelectorAll(".order")) order.classList.toggle("not-printed", leftOut(order));
}

// Phones lay out the printed page only after print() has returned and "afterprint" has fired. So the other tickets stay
// marked as left out until the fan's next tap or key press.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => markLeftOut(() => false));
