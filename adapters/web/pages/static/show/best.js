// Asking the box office for the best seats, in a dialog over the map.

/** @import { Order } from "#api" */
/** @import { Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { checkbox, dropdown, form, howMany } from "../shared/form.js";
import { anyOf, money, sectionName } from "../shared/format.js";
import { t } from "../shared/language.js";

/** @typedef {[value: string, name: string]} Option */

/** @param {Visit} visit @param {AbortSignal} signal */
export function bestDialog(visit, signal) {
  const { show, plan } = visit;
  const { presale, status } = visit.line;
  const seated = plan.sections.filter((section) => !section.standing && !(presale && visit.live.leftIn(section) === 0));
  const offered = (/** @type {string} */ name) => !presale || status.left.some((left) => left.category === name && !left.withheld);
  const categories = [...new Set(seated.flatMap((section) => section.categories))]
    .filter((name) => Object.hasOwn(show.prices, name) && offered(name)).sort((a, b) => show.prices[b] - show.prices[a]);
  const lowerPrices = () => [...new Set(categories.map((name) => visit.show.prices[name]))].slice(1);
  const orAny = (/** @type {string} */ label, /** @type {Option[]} */ options) => dropdown(label, [["", t("best.any")], ...options]);

  const quantity = howMany(t("best.how_many"), visit.mostSeats, visit.line.status.sale.largest_group === 1 ? 1 : 2);
  // Each choice is the categories to try, dearest first. The default is what the fan has chosen in the map's price filter.
  const chosen = categories.filter((name) => visit.categories.has(name));
  const choices = [[""], ...(chosen.length > 1 ? [chosen] : []), ...categories.map((name) => [name])];
  const choiceName = (/** @type {string[]} */ names) => (names.length > 1 ? anyOf(names) : names[0] ? visit.offer(names[0]) : t("best.any"));
  const category = dropdown(t("best.category"), choices.map((names, n) => [`${n}`, choiceName(names)]), `${choices.findIndex((names) => `${names}` === `${chosen}`)}`);
  const section = orAny(t("seat.section"), seated.map(({ name }) => [name, sectionName(name)]));
  const top = orAny(t("best.top_price"), []);
  const wheelchair = checkbox(t("best.wheelchair"), visit.needsWheelchair);

  // Prices may change while the dialog is open. A top price that the fan has chosen stays.
  let priced = "";
  visit.watch(signal, () => {
    if (priced === JSON.stringify(visit.show.prices)) return;
    priced = JSON.stringify(visit.show.prices);
    choices.forEach((names, n) => setText(category.control.options[n], choiceName(names)));
    const { value, options: [any] } = top.control;
    const tops = [...new Set([...lowerPrices(), ...(value ? [Number(value)] : [])])].sort((a, b) => b - a);
    fill(top.control, any, ...tops.map((price) => el("option", { value: `${price}` }, money(price, show))));
    top.control.value = value;
  });

  /**
   * Holds the best seats of the first category that has any.
   * @param {string[]} names
   * @param {boolean} split
   * @returns {Promise<Order>}
   */
  function holdBest([name, ...others], split) {
    const best = {
      quantity: Number(quantity.control.value), category: name, section: section.control.value,
      max_price: top.control.value ? Number(top.control.value) : undefined, allow_split: split,
    };
    return visit.hold(() => ({ best_available: best, wheelchair: wheelchair.control.checked }))
      .catch((caught) => (others.length > 0 && asProblem(caught).code === "no_seats_match" ? holdBest(others, split) : Promise.reject(caught)));
  }

  /** @param {Element} news @param {boolean} split */
  async function find(news, split) {
    try {
      const before = visit.order;
      const order = await holdBest(choices[Number(category.control.value)], split);
      visit.types.restore(before);
      visit.reveal(visit.plan.find(order.seat_ids));
    } catch (caught) {
      const { code, message } = asProblem(caught);
      if (code === "invalid_request" && wheelchair.control.checked) return fill(news, notice("warning", t("best.too_many_companions")));
      if (code !== "no_seats_match") return fill(news, notice("error", message));
      const maySplit = !split && quantity.control.value !== "1" && !wheelchair.control.checked;
      fill(news, notice("warning",
        el("p", {}, el("strong", {}, maySplit ? t("best.none_together") : t("best.none")), ` ${t("best.widen")}`),
        maySplit && button(t("best.apart"), () => find(news, true)), " ",
        visit.waitlist.open && !visit.order && button(t("waitlist.join"), () => visit.showWaitlist(true))));
    }
  }

  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-labelledby": "best-title", "onclose": () => dialog.remove() },
    el("h2", { id: "best-title" }, t("best.title")),
    el("p", { class: "muted" }, plan.sketch ? t("best.rule_for_sketch") : t("best.rule")),
    form(t("best.find"), (news) => find(news, false),
      quantity.element, categories.length > 1 && category.element, seated.length > 1 && section.element, lowerPrices().length > 0 && top.element,
      visit.hasWheelchairPlaces && wheelchair.element),
    button(t("best.back"), () => dialog.close(), "link"));
  return dialog;
}
