// Putting picked seats in another category.

/** @import { StaffShow } from "#api" */
/** @import { Seat } from "../map/plan.js" */
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { priceWords } from "./fan-prices.js";
import { field, minorUnits, optionsOf, textInput } from "./fields.js";
import { seatsByCategory } from "./show-fields.js";
import { refusal } from "./words.js";

/** @param {StaffShow} show @param {Seat[]} seats @param {() => void} done */
export function recategorise(show, seats, done) {
  const present = seatsByCategory({ seats });
  const others = Object.keys(show.prices).filter((category) => present.get(category) !== seats.length);
  const target = el("select", {}, ...optionsOf(others.map((category) => [category, `${category} · ${priceWords(show, category)}`])), ...optionsOf([["", "A new category"]]));
  const [name, price] = [textInput("", { name: "category", required: true }), textInput("", { name: "price", required: true, inputmode: "decimal" })];
  const fresh = el("fieldset", { class: "field-row" }, field("Its name", name), field(`Its price in ${show.currency}`, price, "The face value."));
  const follow = () => (fresh.hidden = fresh.disabled = target.value !== "");
  target.addEventListener("change", follow);
  follow();
  return ask({
    title: `Change the category of ${count(seats.length, "seat")}`, confirm: "Change the category",
    text: "Free seats have the new price at once. Orders keep the prices at which they were held.",
    fields: [el("p", {}, `They are now in: ${[...present].map(([category, n]) => `${category} (${count(n)})`).join(", ")}.`), field("New category", target), fresh],
    async act(send) {
      const category = target.value || name.value.trim();
      if (!target.value && Object.hasOwn(show.prices, category)) throw refusal("the show has this category already; its price is changed in Settings", "category");
      const prices = target.value ? undefined : { [category]: minorUnits("the price", price, show.currency_digits) };
      await send("recategoriseSeats", { id: show.id }, { seat_ids: seats.map(({ id }) => id), category, prices });
      done();
      return `${count(seats.length, "seat")} now in ${category}.`;
    },
  });
}
