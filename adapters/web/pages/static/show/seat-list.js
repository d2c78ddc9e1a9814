// The seats as a form: section, row, seat. It does all that the map does, for a keyboard or a screen reader.
// Changes are made in place, so that the focus stays where it is.

/** @import { Status } from "../map/looks.js" */
/** @import { Seat, Section } from "../map/plan.js" */
/** @import { Visit } from "./visit.js" */
import { placeName, rowName } from "../map/names.js";
import { el, fill, setText } from "../shared/dom.js";
import { ACCESS_NAMES, sectionName } from "../shared/format.js";
import { t } from "../shared/language.js";
import { stepper } from "./standing.js";

/** @type {Partial<Record<Status, string>>} */
export const STATUS_NAMES = { available: t("seat.available"), selected: t("seat.yours"), held: t("seat.held"), sold: t("seat.sold"), blocked: t("seat.blocked") };

const SEATS_AT_ONCE = 200; // a longer row is listed in parts

/**
 * @param {Visit} visit
 * @param {(category: string) => boolean} offers
 * @param {() => void} changed
 * @param {{section: string, row: number}} [place] where to open; by default at the section of the last pick
 */
export function seatList(visit, offers, changed, place) {
  const { sections } = visit.plan;
  const sectionChoice = el("select", { name: "section" });
  const rowChoice = el("select", { name: "row" });
  const rowField = el("label", {}, t("seat.row"), rowChoice);
  const seatChoice = el("div", { class: "seat-buttons", role: "group" });
  const section = () => sections[sectionChoice.selectedIndex];
  const labels = sections.map((each) => sectionFacts(each, visit));
  /** @type {{name: string, seats: Seat[]}[]} */
  let rows = [];
  /** @type {(() => void)[]} */
  let seatUpdates = [];

  function listRows() {
    rows = section().standing ? [] : partsOf(section());
    rowField.hidden = section().standing;
    fill(rowChoice, ...rows.map(() => el("option")));
    listSeats();
  }

  function listSeats() {
    const buttons = section().standing ? [stepper(visit, section())] : rows[rowChoice.selectedIndex].seats.map((seat) => seatButton(seat, visit, offers));
    seatChoice.setAttribute("aria-label", section().standing ? t("list.standing_places") : t("list.seats_in_row"));
    seatUpdates = buttons.map((each) => each.update);
    fill(seatChoice, ...buttons.map((each) => each.element));
  }

  function update() {
    sections.forEach((each, n) => {
      const left = visit.live.leftIn(each);
      setText(sectionChoice.options[n], labels[n](left));
      sectionChoice.options[n].disabled = !each.categories.some(offers);
    });
    const offered = sections.findIndex((each) => each.categories.some(offers));
    if (!section().categories.some(offers) && offered >= 0) {
      sectionChoice.selectedIndex = offered;
      listRows();
    }
    rows.forEach(({ name, seats }, n) => {
      const free = seats.filter((seat) => offers(seat.category) && isOpen(visit.statusOf(seat)));
      const known = visit.live.statusOf(seats[0]) !== "unknown";
      setText(rowChoice.options[n], [name, known && t("list.free", { count: free.length }), wheelchairs(free)].filter(Boolean).join(" · "));
    });
    for (const updateSeat of seatUpdates) updateSeat();
  }

  fill(sectionChoice, ...sections.map(() => el("option")));
  const start = place?.section ?? visit.selection.all.at(-1)?.section;
  sectionChoice.selectedIndex = Math.max(0, sections.findIndex(({ name }) => name === start));
  listRows();
  if (place && rows[place.row]) {
    rowChoice.selectedIndex = place.row;
    listSeats();
  }
  sectionChoice.addEventListener("change", listRows);
  rowChoice.addEventListener("change", listSeats);
  const element = el("div", { class: "seat-list", onchange: changed },
    el("div", { class: "seat-list-choices" }, el("label", {}, t("seat.section"), sectionChoice), rowField),
    seatChoice);
  return { element, section, update, place: () => ({ section: section().name, row: rowChoice.selectedIndex }) };
}

/** @param {Status} status */
const isOpen = (status) => status === "available" || status === "selected";

/** @param {Seat[]} seats */
const wheelchairs = (seats) => seats.some((seat) => seat.access === "wheelchair") && t("list.wheelchair_places");

/** @param {Section} section @param {Visit} visit */
function sectionFacts({ name, categories, seats, standing }, visit) {
  const access = wheelchairs(seats);
  return (/** @type {number | undefined} */ left) => [
    sectionName(name), standing && t("list.standing"), categories.length > 1 ? t("list.prices", { count: categories.length }) : visit.offer(categories[0]),
    left !== undefined && t("map.left", { count: left }), access,
  ].filter(Boolean).join(" · ");
}

/** @param {Section} section */
function partsOf(section) {
  return section.rows.flatMap((row) => Array.from({ length: Math.ceil(row.seats.length / SEATS_AT_ONCE) }, (_, n) => {
    const seats = row.seats.slice(n * SEATS_AT_ONCE, (n + 1) * SEATS_AT_ONCE);
    const name = rowName(row.name) || t("list.seats");
    return { seats, name: row.seats.length > SEATS_AT_ONCE ? t("list.row_from", { row: name, seat: seats[0].number }) : name };
  }));
}

/** @param {Seat} seat @param {Visit} visit @param {(category: string) => boolean} offers */
function seatButton(seat, visit, offers) {
  const detail = el("small");
  const element = el("button", { type: "button", onclick: () => visit.pick(seat) },
    el("strong", {}, placeName(seat)), " ", detail, " ", seat.access && el("small", {}, ACCESS_NAMES[seat.access]));
  const update = () => {
    const status = visit.statusOf(seat);
    const open = isOpen(status);
    element.hidden = !offers(seat.category) && status !== "selected";
    element.setAttribute("aria-pressed", String(status === "selected"));
    element.setAttribute("aria-disabled", String(!open));
    setText(detail, open ? visit.offer(seat.category) : (STATUS_NAMES[status] ?? t("seat.checking")));
  };
  return { element, update };
}
