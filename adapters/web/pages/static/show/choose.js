// The step in which the fan picks seats and asks to hold them.

/** @import { Problem } from "../shared/api.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Seat, Section } from "../map/plan.js" */
/** @import { Screen, Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { announce, button, el, fill, notice, setText } from "../shared/dom.js";
import { checkbox } from "../shared/form.js";
import { count, money, seatName, sectionName } from "../shared/format.js";
import { saleWords, takesHolds } from "../shared/sale-state.js";
import { bestDialog } from "./best.js";
import { holdTimer, turnTimer } from "./hold-timer.js";
import { lapsedOffer } from "./party.js";
import { pickedList } from "./picked.js";
import { largestGroupWords, operatorMessage } from "./sale-news.js";
import { STATUS_NAMES } from "./seat-list.js";

const isWheelchairPlace = (/** @type {Seat} */ seat) => seat.access === "wheelchair";

/** @type {Screen} */
export function choose(visit, signal) {
  const { selection, live, types } = visit;
  const title = el("h2", {}, "Choose your seats");
  const news = el("div", { class: "news" });
  const advice = el("p", { class: "muted" });
  const bestButton = button("Best available", () => screen.appendChild(bestDialog(visit, signal)).showModal());
  const waitlistButton = button("Waitlist", () => visit.showWaitlist(true));
  const hint = el("div", { class: "hint" }, advice, bestButton, waitlistButton);
  const need = checkbox("These seats are for a wheelchair user and their companions", visit.holdsAccessible || visit.needsWheelchair);
  const holdButton = button("", hold, "primary wide");
  const couponNote = el("small", { class: "muted" });
  // While a hold's result is unknown, seats that turn up as held may be this fan's own.
  let asking = false;

  const price = (/** @type {Seat} */ seat) => visit.show.prices[seat.category];
  const warn = (/** @type {Child[]} */ ...children) => fill(news, notice("warning", ...children));
  const busy = () => holdButton.classList.contains("busy");
  const picked = () => count(selection.all.length, selection.areas.length > 0 ? "place" : "seat");
  const atLimit = () => warn(visit.allowance.words("You can pick at most"));

  function update() {
    const { show, nothingFree, waitlist, order } = visit;
    const { all } = selection;
    const { sale } = visit.line.status;
    const open = takesHolds(sale);
    const total = money(types.costOf(all), show);
    setText(advice, adviceFor(visit));
    setText(couponNote, `Your coupon is then taken off ${order?.items.some((item) => item.outside_coupon) ? "the seats that it covers" : "this price"}.`);
    couponNote.hidden = !order?.discount || all.length === 0;
    hint.hidden = all.length > 0;
    waitlistButton.hidden = Boolean(order) || visit.line.presale !== "" || !(waitlist.party || waitlist.worthJoining || (waitlist.open && nothingFree));
    bestButton.hidden = !open || visit.plan.sections.every((section) => section.standing) || visit.mostSeats === 0 || (nothingFree && !visit.keepsSeats);
    need.element.hidden = show.accessible_released || !all.some((seat) => seat.access);
    setText(holdButton, !open ? saleWords(sale.phase === "presale" ? { ...sale, phase: "announced" } : sale).label : all.length ? `Hold ${picked()} · ${total}` : "No seats picked yet");
    holdButton.setAttribute("aria-disabled", String(!open || all.length === 0));
  }

  /** @param {Seat} seat */
  function pick(seat) {
    if (busy()) return;
    const status = visit.statusOf(seat);
    if (status === "selected") selection.remove([seat]);
    else if (status !== "available") return announce(`${seatName(seat)}: ${STATUS_NAMES[status] ?? "still checking"}`);
    else if (selection.all.length >= visit.mostSeats) return atLimit();
    else selection.set([...selection.all, seat]);
    fill(news);
    announce(`${seatName(seat)} ${status === "selected" ? "removed" : "added"}. ${picked()} picked.`);
  }

  /** @param {{section: Section, by: number}} change */
  function stand({ section, by }) {
    const places = selection.placesIn(section) + by;
    const left = (live.leftIn(section) ?? 0) + visit.ordered.filter((seat) => seat.section === section.name).length;
    if (busy() || places < 0) return;
    if (by > 0 && places > left) return warn(`${sectionName(section.name)} has ${left ? `only ${count(left, "place")}` : "no places"} left.`);
    if (by > 0 && selection.all.length >= visit.mostSeats) return atLimit();
    selection.setPlaces(section, places);
    fill(news);
    announce(`${count(places, "place")} in ${sectionName(section.name)}.`);
  }

  function dropTaken() {
    const taken = selection.seats.filter((seat) => !["available", "unknown"].includes(live.statusOf(seat)) && !visit.owns(seat));
    if (!asking && taken.length > 0) lose(taken, []);
    update();
  }

  /** @param {Seat[]} taken @param {Seat[]} alternatives seats to take instead of all those picked */
  function lose(taken, alternatives) {
    const hadPlace = selection.all.some(isWheelchairPlace);
    const lostPlace = taken.some(isWheelchairPlace);
    const unsuitable = hadPlace && !alternatives.some(isWheelchairPlace);
    const offered = alternatives.length > 0 && !(unsuitable && need.control.checked);
    selection.remove(taken);
    const takeThem = () => {
      selection.set([...alternatives, ...selection.all.filter((seat) => seat.standing)]);
      visit.reveal(alternatives);
      holdButton.click();
    };
    warn(
      el("p", {}, el("strong", {}, `Someone else just took ${together(taken)}.`),
        selection.all.length > 0 && " Your other seats are still picked."),
      lostPlace && el("p", {}, "That was your wheelchair place.", unsuitable && " Look for another with Best available, or join the waitlist for one."),
      offered && el("p", {}, `Free nearby, at ${money(price(alternatives[0]), visit.show)} each: ${together(alternatives)}.`,
        hadPlace && (unsuitable ? " These are ordinary seats, with no wheelchair place." : " This includes a wheelchair place.")),
      offered && button(alternatives.length > 1 ? "Hold these instead" : "Hold that instead", takeThem));
  }

  async function hold() {
    const wheelchair = !need.element.hidden && need.control.checked;
    if (!need.element.hidden && !wheelchair) {
      need.control.focus();
      return warn("These seats are kept for wheelchair users and their companions. Tick the box if that is you, or pick others.");
    }
    asking = true;
    try {
      await visit.hold(() => ({ ...types.wish, wheelchair }), () => types.costOf(selection.all));
    } catch (caught) {
      refused(asProblem(caught));
    }
  }

  /** @param {Problem} problem */
  function refused(problem) {
    asking = problem.uncertain;
    if (problem.code === "seats_taken") lose(visit.plan.find(problem.taken), visit.plan.find(problem.alternatives));
    else if (problem.code === "standing_full") warn(`${selection.areas.map((area) => sectionName(area.name)).join(" or ")} no longer has that many places, so nothing was held.`);
    else fill(news, notice("error", problem.message));
  }

  /** The selection still has the old plan's seats here. */
  function replanned() {
    const now = (/** @type {Seat} */ seat) => visit.plan.seatById.get(seat.id);
    const changed = selection.seats.filter((seat) => now(seat)?.category !== seat.category || seatName(now(seat) ?? seat) !== seatName(seat));
    if (changed.length > 0) warn(`The box office has just changed ${together(changed)}. Check your seats and their prices.`);
  }

  visit.addEventListener("plan", replanned, { signal });
  visit.addEventListener("pick", (event) => pick(/** @type {CustomEvent} */ (event).detail), { signal });
  visit.addEventListener("stand", (event) => stand(/** @type {CustomEvent} */ (event).detail), { signal });
  for (const source of [visit, selection]) source.addEventListener("change", update, { signal });
  live.addEventListener("change", dropTaken, { signal });
  update();
  const screen = el("div", { class: "screen choose" },
    title,
    visit.order ? holdTimer(visit, signal, button("Back to basket", () => visit.setOrder(visit.order), "link")) : turnTimer(visit, signal),
    operatorMessage(visit, signal), lapsedOffer(visit, signal), news, hint, pickedList(visit, signal, title), need.element,
    el("div", { class: "screen-foot" }, holdButton, couponNote));
  return screen;
}

/** @param {Visit} visit */
function adviceFor(visit) {
  const { sale } = visit.line.status;
  if (visit.nothingFree && takesHolds(sale)) {
    // The socket may know before the status does that the last seat has been held.
    const { label, text } = saleWords(sale.phase === "sold_out" ? sale : { ...sale, phase: "all_held" });
    return `${label}. ${text}`;
  }
  return `${visit.allowance.words("Pick up to")} ${visit.mostSeats > 0 ? largestGroupWords(visit) || "Prices are final." : ""}`;
}

/** Names seats, and the row only once if they share it. @param {Seat[]} seats */
function together(seats) {
  const [first] = seats;
  if (seats.some((seat) => seat.section !== first.section || seat.row !== first.row)) return seats.map(seatName).join("; ");
  return seatName({ ...first, number: seats.map((seat) => seat.number).join(" + ") });
}
