/** @import { Order } from "../shared/api.js" */
/** @import { Visit } from "./visit.js" */
import { el } from "../shared/dom.js";
import { form } from "../shared/form.js";

/** Holds the order's seats again with a coupon, which keeps their deadline. @param {Visit} visit @param {Order} order */
export function couponField(visit, order) {
  const code = el("input", { name: "coupon", autocomplete: "off", autocapitalize: "characters", spellcheck: "false", required: true, pattern: ".*\\S.*" });
  const apply = () => visit.hold({ seat_ids: order.seat_ids, wheelchair: visit.holdsAccessible, coupon: code.value });
  const field = form("Apply", apply, el("label", {}, "Coupon code", code));
  field.querySelector("button")?.classList.remove("primary", "wide");
  return el("details", { class: "coupon" }, el("summary", {}, order.discount > 0 ? "Use another coupon" : "Have a coupon?"), field);
}
