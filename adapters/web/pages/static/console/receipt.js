// An order's receipt and credit notes, taken from the page that its fan gets.

/** @import { OrderRecord } from "#api" */
/** @import { Visit } from "./address.js" */
import { button, el } from "../shared/dom.js";
import { addressOf } from "./address.js";
import { fetchPage } from "./staff-files.js";
import { orderName } from "./story.js";

/** @param {OrderRecord} order */
export function paperLink({ order_id: id, show_id: showId, receipt_path: path, receipt_number: receipt, credit_notes: notes = [] }) {
  return path && el("p", { class: "small-print" },
    el("a", { href: addressOf("support", showId, { receipt: id }) }, [receipt && "Receipt", notes.length > 0 && "credit notes"].filter(Boolean).join(" and ").replace(/^c/, "C")),
    ...[receipt, ...notes].map((number) => number && el("span", {}, number)));
}

/** @param {Visit} visit */
export async function receiptScreen({ showId, query }) {
  const id = query.get("receipt") ?? "";
  const page = await fetchPage("getReceiptAsStaff", { id });
  return el("div", { class: "papers" },
    el("div", { class: "heading not-printed" },
      el("a", { href: addressOf("support", showId, { order: id }) }, `Back to ${orderName(id)}`), button("Print", () => print(), "primary")),
    ...page.querySelectorAll(".paper"));
}
