// The reports screen. Each role gets the parts whose routes it may call.

/** @import { StaffShow } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { Operation } from "./staff.js" */
import { el } from "../shared/dom.js";
import { addressOf } from "./address.js";
import { downloadsView } from "./downloads.js";
import { funnelView } from "./funnel.js";
import { orderListView } from "./order-list.js";
import { settlementView } from "./settlement.js";
import { overviewOf } from "./shows.js";
import { may } from "./staff.js";

/** @type {{id: string, name: string, needs: Operation[], open: (show: StaffShow, visit: Visit) => Promise<Node> | Node}[]} */
const PARTS = [
  { id: "settlement", name: "Settlement", needs: ["getSettlement"], open: settlementView },
  { id: "orders", name: "Orders and buyers", needs: ["searchOrders"], open: orderListView },
  { id: "funnel", name: "Funnel", needs: ["getFunnel"], open: funnelView },
  { id: "downloads", name: "Downloads", needs: ["export", "exportBuyers"], open: downloadsView },
];

/** @param {Visit} visit */
export async function reportsScreen(visit) {
  const { show } = await overviewOf(visit.showId);
  const parts = PARTS.filter(({ needs }) => needs.some(may));
  const chosen = parts.find(({ id }) => id === visit.query.get("part")) ?? parts[0];
  return el("div", { class: "sheet" }, el("h1", { class: "not-printed" }, `Reports of ${show.name}`),
    el("nav", { "class": "tabs not-printed", "aria-label": "Reports" }, ...parts.map((part) =>
      el("a", { "href": addressOf("reports", show.id, { part: part.id }), "aria-current": part === chosen && "page" }, part.name))),
    await chosen.open(show, visit));
}
