/** @import { RefundProgress, ShowNow } from "#api" */
import { el, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";

/** How far a cancelled show has got with paying everyone back. @param {ShowNow} show */
export function windingUp(show) {
  const [title, detail, bar] = [el("strong"), el("p", { class: "muted" }), el("progress", { "aria-label": "Refunds paid" })];
  const element = el("div", { class: "winding-up", hidden: true }, title, bar, detail);
  return {
    element,
    /** @param {RefundProgress} progress */
    show(progress) {
      const { orders_left: left, refunds_settled: settled, refunds_waiting: waiting, refunds_failed: failed, amount_paid: paid, amount_owed: owed } = progress;
      const { refunds_disputed: disputed, refunds_in_other_currencies: foreign } = progress;
      const open = left + waiting + failed;
      element.hidden = false;
      Object.assign(bar, { max: settled + open || 1, value: open ? settled : settled || 1 });
      setText(title, open ? "Refunding everyone" : `Everyone has been refunded${disputed ? ", except for disputed payments" : ""}`);
      setText(detail, [
        `${count(settled, "refund")} paid, ${money(paid, show)} in all`, owed && `${money(owed, show)} owed`, left && `${count(left, "order")} to go`,
        failed && `${count(failed)} failed: see Review`, disputed && `${money(progress.amount_disputed, show)} disputed, and so not paid`,
        foreign && `the sums leave out ${count(foreign, "refund")} in other currencies`,
      ].filter(Boolean).join(" · "));
    },
  };
}
