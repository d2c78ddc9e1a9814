/** @import { Order } from "#api" */
/** @import { Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { form } from "../shared/form.js";
import { t } from "../shared/language.js";
import { seatTypesOf } from "./seat-types.js";

/** Applies or removes a coupon by holding the order's seats again, which keeps their deadline and types. @param {Visit} visit @param {Order} order */
export function couponField(visit, order) {
  const same = () => ({ seat_ids: order.seat_ids, seat_types: seatTypesOf(visit.order?.items ?? []), wheelchair: visit.holdsAccessible });
  const news = el("div", { class: "news" });
  const remove = () => visit.hold(() => ({ ...same(), keep_coupon: false })).catch((caught) => fill(news, notice("error", asProblem(caught).message)));
  const code = el("input", { name: "coupon", autocomplete: "off", autocapitalize: "characters", spellcheck: "false", required: true, pattern: ".*\\S.*" });
  const apply = () => visit.hold(() => ({ ...same(), coupon: code.value }));
  const field = form(t("basket.apply"), apply, el("label", {}, t("basket.coupon_code"), code));
  field.querySelector("button")?.classList.remove("primary", "wide");
  const has = order.discount > 0 || order.items.some((item) => item.outside_coupon);
  return el("div", { class: "coupons" },
    el("details", { class: "coupon" }, el("summary", {}, has ? t("basket.other_coupon") : t("basket.have_coupon")), field),
    has && button(t("basket.remove_coupon"), remove, "link"),
    news);
}
