// Refunding many buyers at once, and how far those refunds have got.

/** @import { OrderSelection, ShowNow } from "#api" */
import { poll } from "../shared/clock.js";
import { el, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ask } from "./ask.js";
import { tick } from "./fields.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

const PROGRESS_MS = 2000;

/** The preview's `paid_by` goes with the refund, so nothing bought since is refunded unseen. @param {ShowNow} show @param {OrderSelection} selection @param {() => void} done */
export async function refundInBulk(show, selection, done) {
  const preview = await call("previewBulkRefund", { id: show.id }, selection);
  if (preview.orders === 0) throw refusal("these buyers have no tickets left to refund");
  const ban = el("input", { type: "checkbox" });
  return ask({
    title: `Refund ${count(preview.fans, "buyer")}`, confirm: `Refund ${money(preview.amount, show)}`, danger: true, typeToConfirm: "refund",
    text: "Their tickets are void at once, and the seats come free. It cannot be undone.",
    fields: [
      el("div", { class: "preview stack" },
        el("p", {}, el("strong", {}, `${money(preview.amount, show)} will be paid back,`), ` for ${count(preview.seats, "seat")} in ${count(preview.orders, "order")}.`),
        Boolean(selection.domains?.length) && el("p", {}, `That includes everyone at ${selection.domains?.join(", ")}.`),
        preview.disputed_orders > 0 && el("p", {}, `For ${count(preview.disputed_orders, "disputed order")}, what the bank has taken back is not paid again.`)),
      tick(ban, "Ban these buyers from every show first, so that they cannot buy the seats again"),
    ],
    async act(send) {
      const made = await send("refundInBulk", { id: show.id }, { ...selection, paid_by: preview.paid_by, ban: ban.checked });
      done();
      const refunded = made.orders ? `${count(made.orders, "order")} refunded, ${money(made.amount, show)} in all.` : "These orders had been refunded already.";
      return ban.checked ? `${refunded} The buyers are banned.` : refunded;
    },
  });
}

/** A line about the show's refunds in bulk, which follows them while any are under way. @param {ShowNow} show @param {AbortSignal} signal */
export function refundProgress(show, signal) {
  const element = el("p", { class: "notice info", role: "status", hidden: true });
  let underWay = false;
  async function load() {
    const { refunds_settled: settled, refunds_waiting: waiting, refunds_failed: failed, amount_paid: paid } = await call("getRefundProgress", { id: show.id, cause: "bulk" });
    underWay = waiting > 0;
    element.hidden = settled + waiting + failed === 0;
    setText(element, [
      `Refunds in bulk: ${money(paid, show)} has been paid back.`, waiting && `${count(waiting, "refund")} on the way.`, failed && `${count(failed, "refund")} failed; see Review.`,
    ].filter(Boolean).join(" "));
  }
  poll(signal, PROGRESS_MS, () => (underWay && !document.hidden ? load() : undefined));
  return { element, load };
}
