// The step in which the fan picks seats and asks to hold them.

/** @import { Problem } from "../shared/api.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Screen } from "./visit.js" */
import * as api from "../shared/api.js";
import { announce, button, el, fill, notice, setText } from "../shared/dom.js";
import { count, money, seatName } from "../shared/format.js";
import { saleState } from "../shared/sale-state.js";
import { holdTimer } from "./hold-timer.js";
import { seatLine } from "./seat-line.js";
import { STATUS_NAMES } from "./seat-list.js";

const NOT_OPEN = { soon: "Sales have not opened yet", suspended: "Sales are paused", closed: "Sales have closed" };

/** @type {Screen} */
export function choose(visit, signal) {
  const { selection, live, plan } = visit;
  const title = el("h2", {}, "Choose your seats");
  const news = el("div", { class: "news" });
  const hint = el("p", { class: "muted hint" });
  const lines = el("ul", { class: "seat-lines picked" });
  const holdButton = button("", hold, "primary wide");
  // While a hold's result is unknown, seats that turn up as held may be this fan's own.
  let asking = false;

  const most = () => Math.min(visit.show.max_per_order, visit.show.max_per_fan);
  const price = (/** @type {Seat} */ seat) => visit.show.prices[seat.category];
  const warn = (/** @type {Child[]} */ ...children) => fill(news, notice("warning", ...children));

  function update() {
    const { show } = visit;
    const { seats } = selection;
    const state = saleState(show);
    const total = money(seats.reduce((sum, seat) => sum + price(seat), 0), show);
    const soldOut = plan.sections.every((section) => live.leftIn(section) === 0);
    setText(hint, soldOut ? "No seats are free right now. Any that come back appear here at once."
      : `Pick up to ${count(most(), "seat")}. Prices are final.`);
    hint.hidden = seats.length > 0;
    setText(holdButton, state !== "open" ? NOT_OPEN[state] : seats.length ? `Hold ${count(seats.length, "seat")} · ${total}` : "No seats picked yet");
    holdButton.setAttribute("aria-disabled", String(state !== "open" || seats.length === 0));
  }

  function listSeats() {
    const hadFocus = lines.contains(document.activeElement);
    fill(lines, ...selection.seats.map((seat) => seatLine(seat, money(price(seat), visit.show),
      el("button", { "class": "remove", "aria-label": `Remove ${seatName(seat)}`, "onclick": () => pick(seat) }, "×"))));
    lines.scrollLeft = lines.scrollWidth;
    if (hadFocus) (lines.querySelector("button") ?? title).focus();
    update();
  }

  /** @param {Seat} seat */
  function pick(seat) {
    if (holdButton.classList.contains("busy")) return;
    const status = visit.statusOf(seat);
    if (status === "selected") selection.remove([seat]);
    else if (status !== "available") return announce(`${seatName(seat)}: ${STATUS_NAMES[status] ?? "still checking"}`);
    else if (selection.seats.length >= most()) return warn(`You can pick at most ${count(most(), "seat")}.`);
    else selection.set([...selection.seats, seat]);
    fill(news);
    announce(`${seatName(seat)} ${status === "selected" ? "removed" : "added"}. ${count(selection.seats.length, "seat")} picked.`);
  }

  function dropTaken() {
    const taken = selection.seats.filter((seat) => !["available", "unknown"].includes(live.statusOf(seat)) && !visit.owns(seat));
    if (!asking && taken.length > 0) lose(taken, []);
    update();
  }

  /** @param {Seat[]} taken @param {Seat[]} alternatives a whole selection to take instead */
  function lose(taken, alternatives) {
    selection.remove(taken);
    const takeThem = () => {
      selection.set(alternatives);
      visit.reveal(alternatives);
      holdButton.click();
    };
    warn(
      el("p", {}, el("strong", {}, `Someone else just took ${together(taken)}.`),
        selection.seats.length > 0 && " Your other seats are still picked."),
      alternatives.length > 0 && el("p", {}, `Free nearby, at ${money(price(alternatives[0]), visit.show)} each: ${together(alternatives)}.`),
      alternatives.length > 0 && button(alternatives.length > 1 ? "Hold these instead" : "Hold that instead", takeThem));
  }

  async function hold() {
    asking = true;
    try {
      visit.setOrder(await api.hold(visit.show.id, { seat_ids: selection.seats.map((seat) => seat.id) }));
    } catch (caught) {
      await refused(api.asProblem(caught));
    }
  }

  /** @param {Problem} problem */
  async function refused(problem) {
    asking = problem.uncertain;
    if (problem.code === "seats_taken") return lose(plan.find(problem.taken), plan.find(problem.alternatives));
    if (problem.signedOut) return location.reload();
    fill(news, notice("error", problem.message));
    if (!problem.uncertain) await visit.refreshShow().catch(api.asProblem);
  }

  visit.addEventListener("pick", (event) => pick(/** @type {CustomEvent} */ (event).detail), { signal });
  visit.addEventListener("change", listSeats, { signal });
  selection.addEventListener("change", listSeats, { signal });
  live.addEventListener("change", dropTaken, { signal });
  listSeats();
  return el("div", { class: "screen choose" },
    title,
    visit.order && holdTimer(visit, signal, button("Back to basket", () => visit.setOrder(visit.order), "link")),
    news, hint, lines, el("div", { class: "screen-foot" }, holdButton));
}

/** Names seats, and the row only once if they share it. @param {Seat[]} seats */
function together(seats) {
  const [first] = seats;
  if (seats.some((seat) => seat.section !== first.section || seat.row !== first.row)) return seats.map(seatName).join("; ");
  return seatName({ ...first, number: seats.map((seat) => seat.number).join(" + ") });
}
