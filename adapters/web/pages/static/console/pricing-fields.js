// The part of a show's form that says what is charged. Every price in it is a face value.

/** @import { StaffShow } from "#api" */
/** @import { ShowCurrency } from "../shared/format.js" */
/** @import { Draft } from "./draft.js" */
import { el, fill } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { fanPriceBox } from "./fan-prices.js";
import { field, group, majorUnits, minorUnits, textInput, tick } from "./fields.js";
import { rateFields, sellerFields } from "./tariff-fields.js";
import { typeFields } from "./type-fields.js";
import { refusal } from "./words.js";

/** A standard price for each category. A new show may block one instead. @param {Map<string, number>} seats by category @param {StaffShow} [show] */
function standardFields(seats, show) {
  const rows = [...seats].map(([category, n]) => {
    const typed = show && Object.hasOwn(show.prices, category) ? majorUnits(show.prices[category], show.currency_digits) : "";
    const price = textInput(typed, { name: `price of ${category}`, inputmode: "decimal", required: !show || typed !== "" });
    const blocked = el("input", { "type": "checkbox", "name": `block ${category}`, "aria-label": `Block ${category}` });
    blocked.addEventListener("change", () => (price.disabled = blocked.checked));
    return { category, price, blocked, element: el("div", {}, field(`Price of ${category}`, price, count(n, "seat")), !show && tick(blocked, "Block instead")) };
  });
  return {
    element: group(show ? `Prices in ${show.currency}` : "Prices", el("p", { class: "muted" }, "The face values of a standard ticket, without the fee or any added tax."),
      el("div", { class: "field-grid" }, ...rows.map(({ element }) => element))),
    blocked: () => rows.filter(({ blocked }) => blocked.checked).map(({ category }) => category),
    /** @param {number} digits */
    read: (digits) => Object.fromEntries(rows.filter(({ price }) => !price.disabled && price.value.trim())
      .map(({ category, price }) => [category, minorUnits(`the price of ${category}`, price, digits)])),
  };
}

/** @param {Draft} draft @param {() => Promise<ShowCurrency>} currency @param {StaffShow} [show] */
export function pricingFields(draft, currency, show) {
  /** @type {{standard: ReturnType<typeof standardFields>, types: ReturnType<typeof typeFields>} | undefined} */
  let faces;
  const [faceBox, rates, seller] = [el("div", { class: "stack" }), rateFields(show), sellerFields(show?.seller)];
  const preview = fanPriceBox(async () => {
    const unit = await currency();
    return [read(unit.currency_digits), unit];
  });
  for (const part of [faceBox, rates.element]) part.addEventListener("input", preview.update);

  /** @param {number} digits */
  function read(digits) {
    if (!faces) throw refusal("choose a plan that can be read, or add a standing area");
    return { prices: faces.standard.read(digits), ticket_types: faces.types.read(digits), ...rates.read(digits), seller: seller.read() };
  }

  return {
    elements: [faceBox, rates.element, preview.element, seller.element],
    read,
    update: preview.update,
    blocked: () => faces?.standard.blocked() ?? [],
    /** Makes the fields for a plan's categories. @param {Map<string, number> | undefined} seats by category */
    offer(seats) {
      faces = seats && { standard: standardFields(seats, show), types: typeFields([...seats.keys()], draft, show) };
      fill(faceBox, faces?.standard.element ?? group("Prices", el("p", { class: "muted" }, "Choose a plan first. It names the categories.")), faces?.types.element);
      draft.restore(faceBox);
      preview.update();
    },
  };
}
