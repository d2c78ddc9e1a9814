// Creating a show: its plan is read and shown first, and nothing is stored until the end.

import { button, el, notice } from "../shared/dom.js";
import { addressOf } from "./address.js";
import { ask } from "./ask.js";
import { Draft } from "./draft.js";
import { fanPriceTable } from "./fan-prices.js";
import { apiField, form, group, textInput } from "./fields.js";
import { planBox } from "./plan-box.js";
import { pricingFields } from "./pricing-fields.js";
import { changedWholes, seatsByCategory, showFields, summary } from "./show-fields.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

/** @returns {Promise<HTMLElement>} */
export async function newShowScreen() {
  const [draft, planDraft] = [new Draft("new show"), new Draft("new plan")];
  const resumed = !draft.empty || !planDraft.empty;
  const [fields, pricing] = [showFields(), pricingFields(draft, readCurrency)];
  const [id, currency] = [textInput("", { required: true, placeholder: "tour-2027" }), textInput("", { required: true, maxlength: "3", placeholder: "EUR" })];
  const seats = planBox(planDraft, (plan) => pricing.offer(plan && seatsByCategory(plan)));
  currency.addEventListener("input", pricing.update);

  async function readCurrency() {
    const code = currency.value.trim().toUpperCase();
    if (code.length !== 3) throw refusal("give the currency as three letters, such as EUR", "currency");
    return { currency: code, currency_digits: (await call("getCurrency", { code })).digits };
  }

  function discard() {
    draft.keep({});
    planDraft.keep({});
  }

  async function startOver() {
    discard();
    sheet.replaceWith(await newShowScreen());
  }

  async function create() {
    const unit = await readCurrency();
    const { name, venue, starts_at, doors_at, onsale_at, sales_close_at, time_zone, ...rest } = await fields.read();
    const [charged, blocked] = [pricing.read(unit.currency_digits), pricing.blocked()];
    const main = { name, venue, starts_at, doors_at, onsale_at, sales_close_at, ...changedWholes(charged, {}) };
    await ask({
      title: "Create this show", confirm: "Create it", behind: settings,
      fields: [summary(main, unit), await fanPriceTable(charged, unit)],
      text: `This is what fans will see. The id and the currency cannot be changed later.${blocked.length ? ` Blocked: ${blocked.join(", ")}.` : ""}`,
      async act(send) {
        const show = await send("createShow", {}, {
          id: id.value.trim(), currency: unit.currency, ...main, prices: charged.prices, time_zone, ...rest, ...seats.upload(), blocked: { categories: blocked },
        });
        discard();
        location.hash = addressOf("sale", show.id);
        return "The show is created.";
      },
    });
  }

  const settings = form({ submit: "Review and create…", act: create },
    group("The show", ...fields.about, el("div", { class: "field-grid" }, apiField("id", id), apiField("currency", currency))),
    fields.presentation, ...pricing.elements, fields.rules, fields.room, fields.afterSale);
  draft.follow(settings);
  const sheet = el("div", { class: "sheet" }, el("h1", {}, "New show"),
    resumed && notice("info", "This is the show that you began earlier. ", button("Start over", startOver, "link")),
    el("div", { class: "halves" }, seats.element, settings));
  return sheet;
}
