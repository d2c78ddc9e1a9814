// Creating a show: its plan is read and shown first, and nothing is stored until the end.

import { button, el, fill, notice } from "../shared/dom.js";
import { addressOf } from "./address.js";
import { ask } from "./ask.js";
import { Draft } from "./draft.js";
import { apiField, form, textInput } from "./fields.js";
import { planBox } from "./plan-box.js";
import { group, priceFields, seatsByCategory, showFields, summary } from "./show-fields.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

/** @returns {Promise<HTMLElement>} */
export async function newShowScreen() {
  const [draft, planDraft] = [new Draft("new show"), new Draft("new plan")];
  const resumed = !draft.empty || !planDraft.empty;
  /** @type {ReturnType<typeof priceFields> | undefined} */
  let prices;
  const [fields, priceBox] = [showFields(), el("div")];
  const [id, currency] = [textInput("", { required: true, placeholder: "tour-2027" }), textInput("", { required: true, maxlength: "3", placeholder: "EUR" })];
  const seats = planBox(planDraft, (plan) => {
    prices = plan && priceFields(seatsByCategory(plan));
    fill(priceBox, prices?.element ?? el("p", { class: "muted" }, "Choose a plan first. It names the categories."));
    draft.restore(priceBox);
  });

  function discard() {
    draft.keep({});
    planDraft.keep({});
  }

  async function startOver() {
    discard();
    sheet.replaceWith(await newShowScreen());
  }

  async function create() {
    const code = currency.value.trim().toUpperCase();
    const { digits } = await call("getCurrency", { code: code || "?" });
    const { name, venue, starts_at, onsale_at, sales_close_at, time_zone, ...rest } = await fields.read();
    if (!prices) throw refusal("choose a plan that can be read, or add a standing area");
    const main = { name, venue, starts_at, onsale_at, sales_close_at, prices: prices.read(digits) };
    const blocked = prices.blocked();
    await ask({
      title: "Create this show", confirm: "Create it", behind: settings,
      fields: [summary(main, { currency: code, currency_digits: digits })],
      text: `This is what fans will see. The id, the plan and the currency cannot be changed later.${blocked.length ? ` Blocked: ${blocked.join(", ")}.` : ""}`,
      async act(send) {
        const show = await send("createShow", {}, { id: id.value.trim(), currency: code, ...main, time_zone, ...rest, ...seats.upload(), blocked: { categories: blocked } });
        discard();
        location.hash = addressOf("sale", show.id);
        return "The show is created.";
      },
    });
  }

  const settings = form({ submit: "Review and create…", act: create },
    group("The show", ...fields.about, el("div", { class: "field-grid" }, apiField("id", id), apiField("currency", currency))),
    group("Prices", priceBox), fields.rules, fields.room);
  draft.follow(settings);
  const sheet = el("div", { class: "sheet" }, el("h1", {}, "New show"),
    resumed && notice("info", "This is the show that you began earlier. ", button("Start over", startOver, "link")),
    el("div", { class: "halves" }, seats.element, settings));
  return sheet;
}
