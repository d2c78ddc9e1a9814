// Moving everyone out of the picked seats. Staff confirm the moves of a preview, and the server makes each exactly or not at all.

/** @import { ClearingPreview, ClearingTerms, OrderMove, StaffShow, Unseated } from "#api" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "../map/plan.js" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { readAllocations } from "./allocation-map.js";
import { ask } from "./ask.js";
import { field, optionsOf, tick } from "./fields.js";
import { call } from "./staff.js";
import { orderName } from "./story.js";
import { refusal, seatsWords } from "./words.js";

const LISTED = 100;

/** @template T @param {string} label @param {T[]} items @param {(item: T) => Child[]} row */
function listOf(label, items, row) {
  return items.length > 0 && el("ul", { "class": "rows moves", "aria-label": label, "tabindex": "0" },
    ...items.slice(0, LISTED).map((item) => el("li", {}, ...row(item))), items.length > LISTED && el("li", {}, `And ${count(items.length - LISTED)} more.`));
}

/** @param {OrderMove} move @param {StaffShow} show */
function moveRow({ order_id: id, from, to, upgrade, split, refund_amount: refund }, show) {
  const notes = [upgrade && "free upgrade", split && "split up", refund && `${money(refund, show)} back`].filter(Boolean);
  return [el("span", {}, orderName(id)), el("span", {}, `${seatsWords(from)} → ${seatsWords(to)}`), el("strong", {}, notes.join(", "))];
}

/** @param {ClearingPreview} preview @param {StaffShow} show @param {boolean} keepHolds */
function previewView({ moves, unseated, holds, refund_amount: refund }, show, keepHolds) {
  const paying = holds.filter((hold) => hold.paying).length;
  const [held, disputed] = [holds.length - paying, moves.reduce((sum, move) => sum + (move.disputed_amount ?? 0), 0)];
  const seats = moves.reduce((sum, move) => sum + move.from.length, 0);
  return [
    el("p", { role: "status" }, el("strong", {},
      moves.length ? `${count(moves.length, "order")} with ${count(seats, "seat")} will be moved. ` : "Nobody will be moved. ",
      refund > disputed ? `${money(refund - disputed, show)} will be paid back.` : "No money will move.")),
    disputed > 0 && el("p", {}, `${money(disputed, show)} is not paid back, since those payments are disputed.`),
    held > 0 && el("p", {}, `${count(held, "unpaid order")} will ${keepHolds ? "stay, and may be paid for" : "be cancelled"}.`),
    paying > 0 && el("p", {}, `${count(paying, "order")} being paid for will stay. Do this again when the payments have ended.`),
    unseated.length > 0 && notice("warning", el("p", {}, `${count(unseated.length, "order")} cannot be moved, and will stay.`),
      listOf("Orders that cannot be moved", unseated, (order) => [el("span", {}, orderName(order.order_id)), el("span", {}, `${seatsWords(order.seat_ids)}: ${order.detail}`)])),
    listOf("Moves", moves, (move) => moveRow(move, show)),
  ];
}

/** @param {StaffShow} show @param {Seat[]} seats @param {(left: Unseated[]) => void} done Gets the orders that still have some of the seats. */
export async function moveEveryoneOut(show, seats, done) {
  const allocations = await readAllocations(show.id, false);
  const offered = allocations.onOffer();
  const box = (checked = false) => el("input", { type: "checkbox", checked });
  const [into, upgrade, split, keepHolds] = [offered.map((_, n) => box(n === 0)), box(), box(), box()];
  const keepIn = el("select", {}, ...optionsOf([allocations.all[1], ...allocations.named].map(({ name, label }) => [name, label])));
  const view = el("div", { class: "preview stack" });
  /** @type {{terms: ClearingTerms, moves: OrderMove[]} | undefined} what is on the screen */
  let shown;
  let asked = 0;
  /** @type {Promise<unknown>} the server works out few previews at once, so they go one after the other */
  let looking = Promise.resolve();

  /** @param {number} mine */
  async function look(mine) {
    if (mine !== asked) return;
    const terms = {
      seat_ids: seats.map(({ id }) => id), keep_in: keepIn.value, upgrade: upgrade.checked, allow_split: split.checked,
      into: offered.filter((_, n) => into[n].checked).map(({ name }) => name),
    };
    try {
      if (terms.into.length === 0) throw refusal("tick at least one allocation to take the new seats from");
      const preview = await call("previewClearing", { id: show.id }, terms);
      if (mine !== asked) return;
      shown = { terms, moves: preview.moves.map(({ order_id, from, to, upgrade, refund_amount }) => ({ order_id, from, to, upgrade, refund_amount })) };
      fill(view, ...previewView(preview, show, keepHolds.checked));
    } catch (caught) {
      if (mine === asked) fill(view, notice("warning", asProblem(caught).message));
    }
  }

  function update() {
    const mine = ++asked;
    shown = undefined;
    fill(view, el("p", { class: "loading" }, "Finding new seats…"));
    looking = looking.then(() => look(mine));
  }

  const named = allocations.named.length > 0;
  const terms = el("div", { class: "stack", onchange: update },
    named && el("fieldset", { class: "ticks-row" }, el("legend", {}, "Take the new seats from"), ...offered.map((each, n) => tick(into[n], `${each.label} (${count(each.available)} free)`))),
    el("div", { class: "ticks-row" }, tick(upgrade, "Allow a free upgrade to dearer seats"), tick(split, "Split a party if nothing else seats it"), tick(keepHolds, "Let unpaid orders stay")),
    named && field("The emptied seats go to", keepIn));
  update();
  return ask({
    title: `Move everyone out of ${count(seats.length, "seat")}`, confirm: "Make these moves", wide: true, fields: [terms, view],
    text: "The seats are taken off sale. Parties stay together, and are mailed new tickets. The old codes become void.",
    async act(send) {
      if (!shown) throw refusal("there is no preview to confirm yet");
      const { moved, left, refund_amount: refund } = await send("clearSeats", { id: show.id }, { ...shown.terms, moves: shown.moves, keep_holds: keepHolds.checked });
      done(left);
      return `${count(moved.length, "order")} moved.${refund ? ` ${money(refund, show)} is due back.` : ""} ${left.length ? `${count(left.length, "order")} left in place.` : "The seats are empty."}`;
    },
  });
}
