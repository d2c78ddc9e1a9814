// The step in which the fan picks seats and asks to hold them.

/** @import { Problem } from "../shared/api.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Seat, Section } from "../map/plan.js" */
/** @import { Screen, Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { announce, button, el, fill, notice, setText } from "../shared/dom.js";
import { checkbox } from "../shared/form.js";
import { anyOf, money, seatName, sectionName } from "../shared/format.js";
import { t } from "../shared/language.js";
import { saleWords, takesHolds } from "../shared/sale-state.js";
import { bestDialog } from "./best.js";
import { holdTimer, turnTimer } from "./hold-timer.js";
import { lapsedOffer } from "./party.js";
import { pickedList } from "./picked.js";
import { largestGroupWords, operatorMessage } from "./sale-news.js";
import { STATUS_NAMES } from "./seat-list.js";
import { showChange } from "./show-change.js";

const isWheelchairPlace = (/** @type {Seat} */ seat) => seat.access === "wheelchair";

/** @type {Screen} */
export function choose(visit, signal) {
  const { selection, live, types } = visit;
  const title = el("h2", {}, t("choose.title"));
  const news = el("div", { class: "news" });
  const advice = el("p", { class: "muted" });
  const bestButton = button(t("best.title"), () => screen.appendChild(bestDialog(visit, signal)).showModal());
  const waitlistButton = button(t("waitlist.title"), () => visit.showWaitlist(true));
  const hint = el("div", { class: "hint" }, advice, bestButton, waitlistButton);
  const need = checkbox(t("choose.for_wheelchair"), visit.holdsAccessible || visit.needsWheelchair);
  const holdButton = button("", hold, "primary wide");
  const couponNote = el("small", { class: "muted" });
  // While a hold's result is unknown, seats that turn up as held may be this fan's own.
  let asking = false;

  const price = (/** @type {Seat} */ seat) => visit.show.prices[seat.category];
  const warn = (/** @type {Child[]} */ ...children) => fill(news, notice("warning", ...children));
  const busy = () => holdButton.classList.contains("busy");
  const hasStanding = () => selection.areas.length > 0;
  const atLimit = () => warn(visit.allowance.words("warning"));

  function update() {
    const { show, nothingFree, waitlist, order } = visit;
    const { all } = selection;
    const { sale } = visit.line.status;
    const open = takesHolds(sale);
    const total = money(types.costOf(all), show);
    setText(advice, adviceFor(visit));
    setText(couponNote, t(order?.items.some((item) => item.outside_coupon) ? "choose.coupon_off_some" : "choose.coupon_off_all"));
    couponNote.hidden = !order?.discount || all.length === 0;
    hint.hidden = all.length > 0;
    waitlistButton.hidden = Boolean(order) || visit.line.presale !== "" || !(waitlist.party || waitlist.worthJoining || (waitlist.open && nothingFree));
    bestButton.hidden = !open || visit.plan.sections.every((section) => section.standing) || visit.mostSeats === 0 || (nothingFree && !visit.keepsSeats);
    need.element.hidden = show.accessible_released || !all.some((seat) => seat.access);
    setText(holdButton, !open ? saleWords(sale.phase === "presale" ? { ...sale, phase: "announced" } : sale).label
      : all.length ? t(hasStanding() ? "choose.hold_places" : "choose.hold_seats", { count: all.length, total }) : t("choose.nothing_picked"));
    holdButton.setAttribute("aria-disabled", String(!open || all.length === 0));
  }

  /** @param {Seat} seat */
  function pick(seat) {
    if (busy()) return;
    const status = visit.statusOf(seat);
    if (status === "selected") selection.remove([seat]);
    else if (status !== "available") return announce(t("choose.seat_status", { seat: seatName(seat), status: STATUS_NAMES[status] ?? t("choose.still_checking") }));
    else if (selection.all.length >= visit.mostSeats) return atLimit();
    else selection.set([...selection.all, seat]);
    fill(news);
    const change = t(status === "selected" ? "choose.removed" : "choose.added", { seat: seatName(seat) });
    announce(`${change} ${t(hasStanding() ? "choose.places_picked" : "choose.seats_picked", { count: selection.all.length })}`);
  }

  /** @param {{section: Section, by: number}} change */
  function stand({ section, by }) {
    const places = selection.placesIn(section) + by;
    const left = (live.leftIn(section) ?? 0) + visit.ordered.filter((seat) => seat.section === section.name).length;
    if (busy() || places < 0) return;
    if (by > 0 && places > left) return warn(t(left ? "choose.few_places" : "choose.no_places", { section: sectionName(section.name), count: left }));
    if (by > 0 && selection.all.length >= visit.mostSeats) return atLimit();
    selection.setPlaces(section, places);
    fill(news);
    announce(t("choose.places_in", { count: places, section: sectionName(section.name) }));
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
      el("p", {}, el("strong", {}, t("choose.taken", { seats: together(taken) })),
        selection.all.length > 0 && ` ${t("choose.others_stay")}`),
      lostPlace && el("p", {}, t("choose.lost_wheelchair_place"), unsuitable && ` ${t("choose.find_wheelchair_place")}`),
      offered && el("p", {}, t("choose.nearby", { price: money(price(alternatives[0]), visit.show), seats: together(alternatives) }),
        hadPlace && ` ${t(unsuitable ? "choose.nearby_ordinary" : "choose.nearby_accessible")}`),
      offered && button(t("choose.hold_instead", { count: alternatives.length }), takeThem));
  }

  async function hold() {
    const wheelchair = !need.element.hidden && need.control.checked;
    if (!need.element.hidden && !wheelchair) {
      need.control.focus();
      return warn(t("choose.tick_box"));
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
    else if (problem.code === "standing_full") warn(t("choose.standing_full", { sections: anyOf(selection.areas.map((area) => sectionName(area.name))) }));
    else fill(news, notice("error", problem.message));
  }

  /** The selection still has the old plan's seats here. */
  function replanned() {
    const now = (/** @type {Seat} */ seat) => visit.plan.seatById.get(seat.id);
    const changed = selection.seats.filter((seat) => now(seat)?.category !== seat.category || seatName(now(seat) ?? seat) !== seatName(seat));
    if (changed.length > 0) warn(t("choose.replanned", { seats: together(changed) }));
  }

  visit.addEventListener("plan", replanned, { signal });
  visit.addEventListener("pick", (event) => pick(/** @type {CustomEvent} */ (event).detail), { signal });
  visit.addEventListener("stand", (event) => stand(/** @type {CustomEvent} */ (event).detail), { signal });
  for (const source of [visit, selection]) source.addEventListener("change", update, { signal });
  live.addEventListener("change", dropTaken, { signal });
  update();
  const screen = el("div", { class: "screen choose" },
    title,
    visit.order ? holdTimer(visit, signal, button(t("choose.back"), () => visit.setOrder(visit.order), "link")) : turnTimer(visit, signal),
    showChange(visit, signal), operatorMessage(visit, signal), lapsedOffer(visit, signal), news, hint, pickedList(visit, signal, title), need.element,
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
  return `${visit.allowance.words("advice")} ${visit.mostSeats > 0 ? largestGroupWords(visit) || t("choose.final_prices") : ""}`;
}

/** Names seats, and the row only once if they share it. @param {Seat[]} seats */
function together(seats) {
  const [first] = seats;
  if (seats.some((seat) => seat.section !== first.section || seat.row !== first.row)) return seats.map(seatName).join("; ");
  return seatName({ ...first, number: seats.map((seat) => seat.number).join(" + ") });
}
