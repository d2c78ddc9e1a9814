/** @import { Visit } from "./visit.js" */
import { el, setText } from "../shared/dom.js";
import { money } from "../shared/format.js";

/**
 * A button for each price, which is also the legend of the map's colours. With none pressed, all prices are offered.
 * @param {Visit} visit
 * @param {Map<string, string>} colours
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function priceFilter(visit, colours, changed, signal) {
  const wanted = visit.categories;
  const buttons = [...colours].map(([category, colour]) => {
    const price = el("strong");
    const chip = el("button", { "type": "button", "class": "chip", "aria-pressed": "false" }, el("span", {}, price, " ", category));
    chip.style.setProperty("--colour", colour);
    chip.addEventListener("click", () => {
      if (!wanted.delete(category)) wanted.add(category);
      update();
      changed();
    });
    const accessible = visit.plan.seats.some((seat) => seat.access && seat.category === category);
    const update = () => {
      setText(price, money(visit.show.prices[category], visit.show));
      chip.setAttribute("aria-pressed", String(wanted.has(category)));
      chip.hidden = (!accessible || visit.line.presale !== "") && !wanted.has(category) && visit.line.status.left.some((left) => left.category === category && left.withheld);
    };
    visit.watch(signal, update);
    return chip;
  });
  return { buttons, offers: (/** @type {string} */ category) => wanted.size === 0 || wanted.has(category) };
}
