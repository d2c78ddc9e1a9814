/** @import { StaffShow } from "./staff.js" */
import { el, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { amountOf, learnCurrencies } from "./refunds.js";

/**
 * @typedef {{
 *   orders_left: number, refunds_settled: number, refunds_waiting: number, refunds_failed: number, amount_paid: number, amount_owed: number,
 *   refunds_disputed: number, amount_disputed: number, other_currencies?: {currency: string, amount_paid: number, amount_owed: number}[],
 * }} Progress
 */

/** How far a cancelled show has got with paying everyone back. @param {StaffShow} show */
export function windingUp(show) {
  const [title, detail, bar] = [el("strong"), el("p", { class: "muted" }), el("progress", { "aria-label": "Refunds paid" })];
  const element = el("div", { class: "winding-up", hidden: true }, title, bar, detail);
  return {
    element,
    /** @param {Progress} progress */
    async show(progress) {
      const { orders_left: left, refunds_settled: settled, refunds_waiting: waiting, refunds_failed: failed, refunds_disputed: disputed } = progress;
      const sums = [{ ...progress, currency: show.currency }, ...progress.other_currencies ?? []];
      await learnCurrencies(sums);
      const [paid, owed] = /** @type {const} */ (["amount_paid", "amount_owed"]).map((kind) =>
        sums.filter((sum) => sum[kind] > 0).map((sum) => amountOf({ amount: sum[kind], currency: sum.currency })).join(" and "));
      const open = left + waiting + failed;
      element.hidden = false;
      Object.assign(bar, { max: settled + open || 1, value: open ? settled : settled || 1 });
      setText(title, open ? "Refunding everyone" : `Everyone has been refunded${disputed ? ", except for disputed payments" : ""}`);
      setText(detail, [
        `${count(settled, "refund")} paid, ${paid || money(0, show)} in all`, owed && `${owed} owed`, left && `${count(left, "order")} to go`,
        failed && `${count(failed)} failed: see Review`, disputed && `${money(progress.amount_disputed, show)} disputed, and so not paid`,
      ].filter(Boolean).join(" · "));
    },
  };
}
