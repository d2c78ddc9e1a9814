// What a move, an attachment or a refund would do, as the server works it out. Staff can confirm only what they have been shown.

/** @import { OrderRecord, Outcome, PreviewRequest } from "#api" */
/** @import { Show } from "./shows.js" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { entryWords } from "./holders.js";
import { amountOf, learnCurrencies } from "./refunds.js";
import { call } from "./staff.js";
import { refusal, seatWords } from "./words.js";

/** @param {Outcome} preview @param {Show} show */
function previewView({ seats, refund_amount: amount, disputed_amount: disputed, fee_kept: kept, refunded_earlier: earlier, currency, upgrade }, show) {
  const priced = (/** @type {string | undefined} */ id, /** @type {string} */ price) => el("span", {}, id && `${seatWords(id)} · `, price);
  return [
    ...seats.map(({ from = "", used }) => used && notice("warning", el("strong", {}, "This ticket has been used: "), `${seatWords(from)}, ${entryWords(used, show)}.`)),
    seats.length > 0 && el("ul", { "class": "rows", "aria-label": "Seats and prices" }, ...seats.map(({ from, to, paid, price }) =>
      el("li", {}, priced(from, `paid ${money(paid, show)}`), to && priced(to, `new ticket ${money(price, show)}`)))),
    upgrade && el("p", {}, "The new tickets cost more, and are given at no charge."),
    el("p", {}, el("strong", {}, amount > 0 ? `${amountOf({ amount, currency })} will be paid back.` : "No money will move.")),
    Boolean(kept) && el("p", {}, `${amountOf({ amount: kept ?? 0, currency })} in fees is kept, with any tax on them.`),
    Boolean(earlier) && el("p", {}, `${amountOf({ amount: earlier ?? 0, currency })} is taken off, since it was paid back earlier.`),
    Boolean(disputed) && el("p", {}, `${amountOf({ amount: disputed ?? 0, currency })} is not paid back, since the payment is disputed.`),
  ];
}

/**
 * @template {Omit<PreviewRequest, "action">} Choice
 * @param {PreviewRequest["action"]} action
 * @param {OrderRecord} order
 * @param {Show} show
 * @param {() => Choice} read The seats chosen, as the action takes them. It throws while the choice is incomplete.
 */
export function orderPreview(action, order, show, read) {
  const element = el("div", { class: "preview stack", role: "status" });
  let [asked, shown, inDoubt, refunds] = [0, "", "", false];

  /** @param {Choice} choice @returns {Promise<boolean>} whether the same preview was on the screen already */
  async function look(choice) {
    const [mine, before] = [++asked, shown];
    const preview = await call("previewOrderAction", { id: order.order_id }, { action, ...choice });
    await learnCurrencies([preview]);
    if (mine !== asked) return false;
    shown = JSON.stringify([choice, preview]);
    refunds = preview.refund_amount > 0 || Boolean(preview.disputed_amount);
    fill(element, ...previewView(preview, show));
    return shown === before;
  }

  /** @param {Node} [content] */
  function clear(content) {
    [asked, shown] = [asked + 1, ""];
    fill(element, content);
  }

  return {
    element,

    /** The refund that the action made, if any. The order may also have new ones by other staff. @param {OrderRecord} after */
    refundIn: (after) => (refunds ? after.refunds.slice(-1) : []),

    /** Call it when the choice has changed. */
    async update() {
      let choice;
      try {
        choice = read();
      } catch (caught) {
        return clear(el("p", { class: "muted" }, `${asProblem(caught).message} The prices and the money then show here.`));
      }
      clear(el("p", { class: "loading" }, "Working out the money…"));
      const mine = asked + 1;
      await look(choice).catch((caught) => mine === asked && clear(notice("warning", asProblem(caught).message)));
    },

    /** Acts only if a fresh preview matches the one on the screen. @template T @param {(choice: Choice) => Promise<T>} act */
    async confirm(act) {
      const choice = read();
      // Skip the preview after a try whose answer was lost. If that try went through, a preview is refused, while repeating the action is safe.
      if (JSON.stringify(choice) !== inDoubt) {
        const seen = await look(choice).catch((caught) => {
          clear();
          throw caught;
        });
        if (!seen) throw refusal("the details above are new; read them, and confirm again");
      }
      return act(choice).catch((caught) => {
        inDoubt = asProblem(caught).uncertain ? JSON.stringify(choice) : "";
        throw caught;
      });
    },
  };
}
