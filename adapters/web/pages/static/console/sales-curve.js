/** @import { ShowNow } from "#api" */
import { el, fill } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { areaChart } from "./chart.js";
import { call } from "./staff.js";
import { written } from "./times.js";

const DAY_MS = 86_400_000;

/** Tickets sold over time, from the first to the latest. @param {ShowNow} show */
export function salesCurve(show) {
  const element = el("section", { "class": "curve", "aria-label": "Sales curve" });
  async function refresh() {
    const { points } = await call("getSalesCurve", { id: show.id });
    const { tickets = 0, amount = 0 } = points.at(-1) ?? {};
    const times = points.map(({ at }) => Date.parse(at));
    const [first, span, most] = [times[0], times[times.length - 1] - times[0], Math.max(1, ...points.map((point) => point.tickets))];
    const tickAt = (/** @type {number} */ share) => el("span", {}, written((first + span * share) * 1000, show.time_zone, span > DAY_MS ? "brief" : "clock"));
    fill(element,
      el("dl", { class: "figures" },
        el("div", {}, el("dt", {}, `Tickets · ${Math.floor((100 * tickets) / show.capacity)}% of seats`), el("dd", {}, count(tickets))),
        el("div", {}, el("dt", {}, "Sales"), el("dd", {}, money(amount, show)))),
      points.length < 2 ? el("p", { class: "muted no-curve" }, "The curve appears as tickets are sold.") : el("div", { class: "plot" },
        el("span", { class: "peak" }, count(most, "ticket")),
        areaChart([{ kind: "sold", points: points.map((point, n) => [(times[n] - first) / (span || 1), point.tickets / most]) }]),
        el("div", { class: "ticks" }, ...[0, 0.5, 1].map(tickAt))));
  }
  return { element, refresh };
}
