/** @import { ShowNow } from "#api" */
import { asProblem } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ask } from "./ask.js";
import { apiField, field, minorUnits, numberInput, optionsOf, textInput } from "./fields.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

const SHOWN = 50;
const REFRESH_MS = 3000;

/** @param {ShowNow} show */
function create(show) {
  const [code, off] = [textInput("", { required: true }), textInput("", { required: true, inputmode: "decimal" })];
  const unit = el("select", {}, ...optionsOf([["percent", "percent"], ["amount", show.currency]]));
  const [uses, perFan] = [numberInput(100), numberInput(1)];
  function discount() {
    const percent = unit.value === "percent";
    const units = minorUnits("the discount", off, percent ? 2 : show.currency_digits);
    if (units === 0 || (percent && units > 100 * 100)) throw refusal(`the discount must be over 0${percent ? " and at most 100 percent" : ""}`, off.name);
    return percent ? { percent_off: units / 100 } : { amount_off: units };
  }
  return ask({
    title: "New coupon", confirm: "Create the coupon", text: "The discount is off the whole order. A coupon cannot be changed or withdrawn.",
    fields: [
      apiField("code", code), el("div", { class: "field-row" }, apiField("amount_off", off), field("In", unit)),
      el("div", { class: "field-row" }, apiField("max_redemptions", uses), apiField("max_per_fan", perFan)),
    ],
    async act(send) {
      await send("createCoupon", { id: show.id }, { code: code.value, ...discount(), max_redemptions: uses.valueAsNumber, max_per_fan: perFan.valueAsNumber });
      return "The coupon is ready.";
    },
  });
}

/** The list is read only while it is open, since a show may have very many. @param {ShowNow} show @param {AbortSignal} signal */
export function couponBox(show, signal) {
  const list = el("div");
  async function load() {
    try {
      const { coupons } = await call("listCoupons", { id: show.id });
      const most = [...coupons].sort((a, b) => b.used - a.used).slice(0, SHOWN);
      fill(list,
        el("ul", { class: "rows" }, ...most.map((coupon) => el("li", {},
          el("span", {}, el("code", {}, coupon.code), ` ${coupon.amount_off ? money(coupon.amount_off, show) : `${coupon.percent_off}%`} off`),
          `${count(coupon.used)} of ${count(coupon.max_redemptions)}`))),
        coupons.length === 0 && el("p", { class: "muted" }, "There are none yet."),
        coupons.length > SHOWN && el("p", { class: "muted" }, `The most used of ${count(coupons.length)}.`));
    } catch (caught) {
      fill(list, notice("error", asProblem(caught).message));
    }
  }
  const details = el("details", {}, el("summary", {}, "Codes and their uses"), list);
  details.addEventListener("toggle", () => details.open && load());
  poll(signal, REFRESH_MS, () => (details.open && !document.hidden ? load() : undefined));
  const add = async () => (await create(show)) && (details.open ? load() : (details.open = true));
  return el("section", { class: "box stack" }, el("div", { class: "heading" }, el("h2", {}, "Coupons"), button("New coupon…", add)), details);
}
