// What support can do to an order.

/** @import { OrderRecord } from "#api" */
/** @import { Show } from "./shows.js" */
/** @import { Operation } from "./staff.js" */
import { el } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { ask } from "./ask.js";
import { apiField, minorUnits, textInput, tick } from "./fields.js";
import { freeSeatPicker } from "./free-seats.js";
import { hasTypes, itemName, liveItems, liveTickets, typeChoice } from "./order-items.js";
import { orderPreview } from "./order-preview.js";
import { amountOf, refundWords } from "./refunds.js";
import { overviewAndPlan } from "./shows.js";
import { refusal } from "./words.js";

/**
 * Lists what an order's state allows. `open` returns whether the order may have changed.
 * @param {OrderRecord} order
 * @param {Show} show
 * @returns {{name: string, needs: Operation, open: () => Promise<boolean>}[]}
 */
export function actionsOn(order, show) {
  const offer = (/** @type {string} */ name, /** @type {Operation} */ needs, /** @type {typeof refund} */ action) => ({ name, needs, open: () => action(order, show) });
  const aboutMoney = order.refunds.filter(({ state }) => state === "failed")
    .flatMap((failed) => [
      offer(`Retry the refund of ${amountOf(failed)}…`, "retryRefund", () => retryRefund(failed.refund_id)),
      offer(`Mark ${amountOf(failed)} as paid by other means…`, "settleRefundOutside", () => settleOutside(failed.refund_id)),
    ]);
  if (["paying", "paid", "needs_review", "refunded"].includes(order.status)) aboutMoney.push(offer("Ask the processor…", "refreshOrder", refresh));
  const goodwillOffer = order.refunded_amount < order.amount && order.receipt_number ? [offer("Goodwill…", "refundOrder", goodwill)] : [];
  switch (order.status) {
    case "held":
    case "paying":
      return [offer("Cancel order…", "cancelOrder", cancel), ...aboutMoney];
    case "paid":
      return [
        offer("Refund…", "refundOrder", refund), ...goodwillOffer, offer("Move…", "moveSeats", move),
        ...(hasTypes(order.items, show) ? [offer("Change type…", "moveSeats", retype)] : []),
        offer("Reissue…", "reissueTickets", reissue), offer("Resend…", "resendTickets", resend), ...aboutMoney,
      ];
    case "refunded":
      return [...goodwillOffer, ...aboutMoney];
    case "needs_review":
      return [offer("Attach seats…", "attachSeats", attach), offer("Refund…", "refundOrder", refund), ...aboutMoney];
    default:
      return aboutMoney;
  }
}

/** A box to tick for each live ticket. @param {string} legend @param {OrderRecord} order @param {Show} show */
function ticketChoice(legend, order, show) {
  const items = liveItems(order);
  const boxes = items.map(() => el("input", { type: "checkbox", checked: true }));
  const ticked = () => items.filter((_, n) => boxes[n].checked).map((item) => item.seat_id);
  return {
    element: el("fieldset", { class: "ticks-row" }, el("legend", {}, legend),
      ...items.map((item, n) => tick(boxes[n], `${itemName(order, item)} · ${money(item.total, show)}`))),
    ticked,
    read() {
      const ids = ticked();
      if (ids.length === 0) throw refusal("tick at least one seat");
      return ids;
    },
  };
}

/** Refunds a paid order's tickets, or the whole payment of an order that is under review. @param {OrderRecord} order @param {Show} show */
async function refund(order, show) {
  await overviewAndPlan(order.show_id); // for the seats' names
  const seats = order.status === "paid" ? ticketChoice("Seats to refund", order, show) : undefined;
  const passedOn = liveTickets(order).some((ticket) => ticket.holder_id !== order.fan_id);
  const keepFee = el("input", { type: "checkbox" });
  const preview = orderPreview("refund", order, show, () => ({ seat_ids: seats?.read(), keep_fee: keepFee.checked || undefined }));
  for (const element of [seats?.element, keepFee]) element?.addEventListener("input", preview.update);
  preview.update();
  return ask({
    title: seats ? "Refund tickets" : "Refund the payment", confirm: seats ? "Refund the ticked seats" : "Refund it all", danger: true,
    text: seats ? `The tickets are void at once, and their seats come free.${passedOn ? " Some are held by other fans, who are told. The money goes to the buyer." : ""}` : "The fan gets their money back, and no seats.",
    fields: [seats?.element, liveItems(order).some(({ fee }) => fee > 0) && tick(keepFee, "Keep the fees"), preview.element],
    async act(send) {
      const made = await preview.confirm((choice) => send("refundOrder", { id: order.order_id }, choice));
      return made.amount > 0 ? refundWords(made) : "Done. No money was due.";
    },
  });
}

/** @param {OrderRecord} order @param {Show} show */
function goodwill(order, show) {
  const typed = textInput("", { required: true, inputmode: "decimal" });
  const preview = orderPreview("refund", order, show, () => {
    if (!typed.value.trim()) throw refusal("enter an amount", typed.name);
    return { amount: minorUnits("the amount", typed, show.currency_digits) };
  });
  typed.addEventListener("input", preview.update);
  return ask({
    title: "Refund as goodwill", confirm: "Pay it back", danger: true, text: "No ticket becomes void. A later refund of this order is less by this amount.",
    fields: [apiField("amount", typed, `In ${show.currency}.`), preview.element],
    act: async (send) => refundWords(await preview.confirm((choice) => send("refundOrder", { id: order.order_id }, choice))),
  });
}

/** A move to the same seats, with other ticket types. @param {OrderRecord} order */
async function retype(order) {
  const [{ show }] = await overviewAndPlan(order.show_id);
  const [types, upgrade] = [typeChoice(order, liveItems(order), show), el("input", { type: "checkbox" })];
  const preview = orderPreview("move", order, show, () => {
    const seats = Object.keys(types.read());
    if (seats.length === 0) throw refusal("choose another type for a ticket");
    return { from: seats, to: seats, new_types: types.read(), upgrade: upgrade.checked || undefined };
  });
  for (const element of [types.element, upgrade]) element.addEventListener("input", preview.update);
  preview.update();
  return ask({
    title: "Change ticket types", confirm: "Change the types", fields: [types.element, tick(upgrade, "Allow a free upgrade to a dearer type"), preview.element],
    text: "The seats stay the same. A ticket that changes gets a new code, and the fan gets back what it costs less.",
    async act(send) {
      const changed = await preview.confirm((choice) => send("moveSeats", { id: order.order_id }, choice));
      return ["The tickets have their new types.", ...preview.refundIn(changed).map(refundWords)].join(" ");
    },
  });
}

/** @param {OrderRecord} order @param {Show} show */
async function move(order, show) {
  const [from, to] = [ticketChoice("Seats to leave", order, show), await freeSeatPicker(order)];
  const [types, upgrade] = [typeChoice(order, liveItems(order), show), el("input", { type: "checkbox" })];
  const preview = orderPreview("move", order, show, () => ({
    from: from.read(), to: to.read(from.read().length), new_types: types.read(), upgrade: upgrade.checked || undefined,
  }));
  from.element.addEventListener("input", () => types.only(from.ticked()));
  for (const element of [from.element, to.element, types.element, upgrade]) element.addEventListener("input", preview.update);
  preview.update();
  return ask({
    title: "Move to other seats", confirm: "Move the fan", wide: true,
    fields: [from.element, to.element, types.element, tick(upgrade, "Allow a free upgrade to dearer seats"), preview.element],
    text: "Pick one free seat for each that is ticked, at the same or a lower price. The old codes become void.",
    async act(send) {
      const moved = await preview.confirm((choice) => send("moveSeats", { id: order.order_id }, choice));
      return ["The fan has been moved.", ...preview.refundIn(moved).map(refundWords)].join(" ");
    },
  });
}

/** @param {OrderRecord} order @param {Show} show */
async function attach(order, show) {
  const [seats, types] = [await freeSeatPicker(order), typeChoice(order, order.items, show)];
  const preview = orderPreview("attach", order, show, () => ({ seat_ids: seats.read(order.seat_ids.length), new_types: types.read() }));
  for (const { element } of [seats, types]) element.addEventListener("input", preview.update);
  preview.update();
  return ask({
    title: "Attach seats", confirm: "Issue the tickets", wide: true, fields: [seats.element, types.element, preview.element],
    text: "The fan pays no more, and gets back what the new seats cost less.",
    async act(send) {
      const attached = await preview.confirm((choice) => send("attachSeats", { id: order.order_id }, choice));
      return ["The fan has tickets.", ...preview.refundIn(attached).map(refundWords)].join(" ");
    },
  });
}

/** @param {OrderRecord} order @param {Show} show */
function reissue(order, show) {
  const seats = ticketChoice("Tickets to reissue", order, show);
  return ask({
    title: "Reissue tickets", confirm: "Void and reissue", fields: [seats.element],
    text: "The old codes stop working at once. The seats stay the same.",
    act: (send) => send("reissueTickets", { id: order.order_id }, { seat_ids: seats.read() }).then(() => "The tickets have new codes."),
  });
}

/** @param {OrderRecord} order */
const resend = (order) => ask({
  title: "Resend tickets", confirm: "Send the mail", text: "The same tickets go to their holders' addresses again.",
  act: (send) => send("resendTickets", { id: order.order_id }).then(() => "The mail server has taken the mail."),
});

/** @param {OrderRecord} order */
const cancel = (order) => ask({
  title: "Cancel this order", confirm: "Cancel the order", danger: true,
  text: "Its seats are free at once. Money that still arrives is refunded or left for review, as the show says.",
  act: (send) => send("cancelOrder", { id: order.order_id }).then(() => "The order is cancelled."),
});

/** @param {OrderRecord} order */
const refresh = (order) => ask({
  title: "Ask the payment processor", confirm: "Ask now", text: "Any payment, refund or dispute that the processor did not report is recorded.",
  act: (send) => send("refreshOrder", { id: order.order_id }).then(() => "The order has the processor's latest word."),
});

/** @param {string} id */
const retryRefund = (id) => ask({
  title: "Retry the refund", confirm: "Send it again", text: "The refund goes to the payment processor again.",
  async act(send) {
    const { refunds } = await send("retryRefund", { id });
    return refunds.filter((each) => each.refund_id === id).map(refundWords).join(" ");
  },
});

/** @param {string} id */
const settleOutside = (id) => ask({
  title: "Paid by other means", confirm: "It has been paid", danger: true,
  text: "Do this once the fan has the money, as by bank transfer. It moves none, and the refund is no longer owed.",
  act: (send) => send("settleRefundOutside", { id }).then(() => "The refund is no longer owed."),
});
