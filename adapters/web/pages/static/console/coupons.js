/** @import { StaffShow } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ask } from "./ask.js";
import { field, minorUnits, numberInput, optionsOf, textInput } from "./fields.js";
import { call } from "./staff.js";

/** @typedef {{code: string, amount_off?: number, percent_off?: number, max_redemptions: number, used: number}} Coupon */

const SHOWN = 50;

/** @param {StaffShow} show */
function create(show) {
  const [code, off] = [textInput("", { required: true }), textInput("", { required: true, inputmode: "decimal" })];
  const unit = el("select", {}, ...optionsOf([["percent", "percent"], ["amount", show.currency]]));
  const [uses, perFan] = [numberInput(100), numberInput(1)];
  const discount = () => unit.value === "percent"
    ? { percent_off: minorUnits("the discount", off.value, 2) / 100 }
    : { amount_off: minorUnits("the discount", off.value, show.currency_digits) };
  return ask({
    title: "New coupon", confirm: "Create the coupon", text: "The discount is off the whole order. A coupon cannot be changed or withdrawn.",
    fields: [
      field("Code", code), el("div", { class: "field-row" }, field("Discount", off), field("In", unit)),
      el("div", { class: "field-row" }, field("Uses in all", uses), field("Uses for one fan", perFan)),
    ],
    async act(send) {
      await send("createCoupon", { id: show.id }, { code: code.value, ...discount(), max_redemptions: uses.valueAsNumber, max_per_fan: perFan.valueAsNumber });
      return "The coupon is ready.";
    },
  });
}

/** The list is read when it is opened, since a show may have very many. @param {StaffShow} show */
export function couponBox(show) {
  const list = el("div");
  async function load() {
    try {
      /** @type {{coupons: Coupon[]}} */
      const { coupons } = await call("listCoupons", { id: show.id });
      const most = coupons.toSorted((a, b) => b.used - a.used).slice(0, SHOWN);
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
  const add = async () => (await create(show)) && (details.open ? load() : (details.open = true));
  return el("section", { class: "box stack" }, el("div", { class: "heading" }, el("h2", {}, "Coupons"), button("New coupon…", add)), details);
}
