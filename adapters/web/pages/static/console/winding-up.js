/** @import { StaffShow } from "./staff.js" */
import { el, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";

/**
 * @typedef {{
 *   orders_left: number, refunds_settled: number, refunds_waiting: number, refunds_failed: number, amount_paid: number, amount_owed: number,
 * }} Progress
 */

/** How far a cancelled show has got with paying everyone back. @param {StaffShow} show */
export function windingUp(show) {
  const [title, detail, bar] = [el("strong"), el("p", { class: "muted" }), el("progress", { "aria-label": "Refunds paid" })];
  const element = el("div", { class: "winding-up", hidden: true }, title, bar, detail);
  return {
    element,
    /** @param {Progress} progress */
    show({ orders_left: left, refunds_settled: settled, refunds_waiting: waiting, refunds_failed: failed, amount_paid: paid, amount_owed: owed }) {
      const open = left + waiting + failed;
      element.hidden = false;
      Object.assign(bar, { max: settled + open || 1, value: open ? settled : settled || 1 });
      setText(title, open ? "Refunding everyone" : "Everyone has been refunded");
      setText(detail, [
        `${count(settled, "refund")} paid, ${money(paid, show)} in all`, owed && `${money(owed, show)} owed`, left && `${count(left, "order")} to go`,
        failed && `${count(failed)} failed: see Review`,
      ].filter(Boolean).join(" · "));
    },
  };
}
