// Asking the box office for the best seats, in a dialog over the map.

/** @import { Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { checkbox, dropdown, form, howMany } from "../shared/form.js";
import { money, sectionName } from "../shared/format.js";

/** @typedef {[value: string, name: string]} Option */

/** @param {Visit} visit */
export function bestDialog(visit) {
  const { show, plan } = visit;
  const seated = plan.sections.filter((section) => !section.standing);
  const categories = [...new Set(seated.flatMap((section) => section.categories))]
    .filter((name) => Object.hasOwn(show.prices, name)).sort((a, b) => show.prices[b] - show.prices[a]);
  const lowerPrices = [...new Set(categories.map((name) => show.prices[name]))].slice(1);
  const orAny = (/** @type {string} */ label, /** @type {Option[]} */ options) => dropdown(label, [["", "Any"], ...options]);

  const quantity = howMany("How many", visit.mostSeats, 2);
  const category = orAny("Category", categories.map((name) => [name, visit.offer(name)]));
  const section = orAny("Section", seated.map(({ name }) => [name, sectionName(name)]));
  const top = orAny("Top price for a seat", lowerPrices.map((price) => [`${price}`, money(price, show)]));
  const wheelchair = checkbox("One of us needs a wheelchair place");

  /** @param {Element} news @param {boolean} split */
  async function find(news, split) {
    const best = {
      quantity: Number(quantity.control.value), category: category.control.value, section: section.control.value,
      max_price: top.control.value ? Number(top.control.value) : undefined, allow_split: split,
    };
    try {
      const order = await visit.hold({ best_available: best, wheelchair: wheelchair.control.checked });
      visit.reveal(plan.find(order.seat_ids));
    } catch (caught) {
      const { code, message } = asProblem(caught);
      if (code !== "no_seats_match") return fill(news, notice("error", message));
      const maySplit = !split && best.quantity > 1 && !wheelchair.control.checked;
      fill(news, notice("warning",
        el("p", {}, el("strong", {}, maySplit ? "No such seats are free side by side." : "No free seats match."), " Ask for fewer, or widen the search."),
        maySplit ? button("Find seats apart", () => find(news, true)) : visit.waitlist.open && button("Join the waitlist", () => visit.showWaitlist(true))));
    }
  }

  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-labelledby": "best-title", "onclose": () => dialog.remove() },
    el("h2", { id: "best-title" }, "Best available"),
    el("p", { class: "muted" }, "We hold the seats nearest the stage that are side by side."),
    form("Find and hold seats", (news) => find(news, false),
      quantity.element, categories.length > 1 && category.element, seated.length > 1 && section.element, lowerPrices.length > 0 && top.element,
      plan.seats.some((seat) => seat.access === "wheelchair") && wheelchair.element),
    button("Back to the map", () => dialog.close(), "link"));
  return dialog;
}
