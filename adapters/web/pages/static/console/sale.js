// The on-sale screen: how the sale stands, second by second, and the operator's controls.

/** @import { Visit } from "./address.js" */
import { asProblem } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { el, fill, notice, setText } from "../shared/dom.js";
import { whenAndWhere } from "../shared/format.js";
import { openingWords, pauseWords, saleWords } from "../shared/sale-state.js";
import { allocationBox } from "./allocations.js";
import { couponBox } from "./coupons.js";
import { lineFigures } from "./room-controls.js";
import { saleControls } from "./sale-controls.js";
import { SeatTools } from "./sale-seats.js";
import { salesCurve } from "./sales-curve.js";
import { overviewAndPlan } from "./shows.js";
import { call, may } from "./staff.js";
import { codesOf, StaffMap } from "./staff-map.js";
import { windingUp } from "./winding-up.js";

const OVERVIEW_MS = 1000;
const ALLOCATIONS_MS = 2000;
const CURVE_MS = 5000;

/** @param {Visit} visit */
export async function saleScreen({ showId, signal }) {
  const [first, plan] = await overviewAndPlan(showId);
  let overview = first;
  const map = new StaffMap(plan, overview.show, (seat) => tools?.toggle(seat));
  const tools = may("blockSeats") ? new SeatTools(map, () => overview.show, refreshAll) : undefined;
  const allocations = allocationBox(map, () => overview, tools && ((seats) => tools.pick(seats)), refreshAll);
  const [controls, curve, cancellation] = [saleControls(() => overview, () => map.plan, refresh), salesCurve(overview.show), windingUp(overview.show)];
  const [state, trouble, figures] = [el("span", { class: "state", role: "status" }), el("div"), el("dl", { class: "figures" })];
  const [title, about] = [el("span"), el("p", { class: "muted" })];
  let warned = "";

  /** @param {string} text */
  function warn(text) {
    if (text !== warned) fill(trouble, (warned = text) && notice("warning", text));
  }

  function draw() {
    const { show, line } = overview;
    const [words, pause] = [saleWords(line.sale), pauseWords(line.sale, line.paused_by)];
    state.dataset.tone = words.tone;
    setText(state, [...new Set([words.label, pause?.label])].filter(Boolean).join(" · "));
    setText(title, show.name);
    setText(about, [whenAndWhere(show), ...openingWords(line.sale, show.onsale_at)].join("\n"));
    warn(show.payments_down ? "The payment processor does not answer. The line is paused and holds lose no time, until it is back." : "");
    fill(figures, ...lineFigures(line));
    map.price(show);
    map.show(codesOf(overview.seats));
    controls.update();
  }

  let asked = 0;
  async function refresh() {
    const mine = ++asked;
    try {
      const [fresh, drawn] = await overviewAndPlan(showId);
      if (mine !== asked) return;
      overview = fresh;
      if (drawn !== map.plan) {
        map.replan(drawn, fresh.show.stage);
        tools?.replan();
      }
      draw();
      if (overview.show.cancelled) cancellation.show(await call("getRefundProgress", { id: showId }));
    } catch (caught) {
      warn(`These figures are out of date. ${asProblem(caught).message}`);
    }
  }

  async function refreshAll() {
    await Promise.all([refresh(), allocations.load()]);
  }

  draw();
  await allocations.load();
  curve.refresh().catch(asProblem);
  poll(signal, OVERVIEW_MS, () => (document.hidden ? undefined : refresh()));
  poll(signal, ALLOCATIONS_MS, () => (document.hidden ? undefined : allocations.follow()));
  poll(signal, CURVE_MS, () => (document.hidden ? undefined : curve.refresh()));
  return el("div", { class: "workspace" },
    el("div", { class: "stage-area" },
      el("div", { class: "sale-head" },
        el("div", {}, el("h1", {}, title, " ", state), about), figures),
      trouble, cancellation.element, map.element, curve.element),
    may("correctShow")
      ? el("aside", { "class": "side", "aria-label": "Controls" }, controls.room, tools?.element, allocations.element, controls.sales, couponBox(() => overview.show, signal))
      : allocations.element);
}
