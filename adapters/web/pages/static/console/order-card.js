/** @import { ShownOrder } from "./story.js" */
import { button, el, notice } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { tryTo } from "./ask.js";
import { transferList } from "./holders.js";
import { actionsOn } from "./order-actions.js";
import { itemList } from "./order-items.js";
import { paperLink } from "./receipt.js";
import { moneyNotices } from "./refunds.js";
import { showOf } from "./shows.js";
import { may } from "./staff.js";
import { badge, orderLink, orderName } from "./story.js";
import { written } from "./times.js";

/** @type {Record<NonNullable<ShownOrder["review_reason"]>, string>} */
const REVIEWS = {
  lost_seats: "The money came after the order had lost its seats.",
  mismatch: "The payment processor took another amount than was asked for.",
};

/**
 * An order, and what this role may do to it.
 * @param {ShownOrder} order
 * @param {() => unknown} changed
 * @param {{ticketId?: string, fanId?: string, linked?: boolean}} [options] The ticket that was asked about; whose case it is in; whether to link to the buyer's case.
 */
export function orderCard(order, changed, { ticketId, fanId, linked } = {}) {
  const show = showOf(order.show_id);
  const received = fanId !== undefined && fanId !== order.fan_id; // its actions are in the buyer's case, since the money is theirs
  const actions = received ? [] : actionsOn(order, show).filter(({ needs }) => may(needs));
  return el("article", { class: "box stack" },
    el("div", { class: "heading" },
      el("h3", {}, linked || received ? orderLink(order.order_id) : orderName(order.order_id), " ", badge(order.status), " ",
        (order.show_cancelled ?? show.cancelled) && badge("show_cancelled")),
      el("strong", {}, money(order.amount, show))),
    el("p", { class: "small-print" }, el("span", {}, show.name), el("span", {}, written(order.held_at, show.time_zone, "full")),
      order.presale && el("span", {}, `In the presale ${show.presales?.find(({ id }) => id === order.presale)?.name ?? order.presale}`),
      order.origin === "box_office" && el("span", {}, "Offered by staff"), el("code", {}, order.order_id)),
    order.verdict && el("p", { class: "verdict" }, order.verdict),
    order.review_reason && notice("warning", REVIEWS[order.review_reason]),
    ...moneyNotices(order),
    itemList(order, show, { ticketId, fanId }), transferList(order, show, fanId), paperLink(order),
    actions.length > 0 && el("div", { class: "choices" }, ...actions.map(({ name, open }) => button(name, async () => (await tryTo(open)) && changed()))));
}
