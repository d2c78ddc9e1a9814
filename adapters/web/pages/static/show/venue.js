// The two views of the seats, map and list, and what they share.

/** @import { Section } from "../map/plan.js" */
/** @import { Visit } from "./visit.js" */
import { categoryColours } from "../map/looks.js";
import { SeatMap } from "../map/seat-map.js";
import { button, fill, part, setText } from "../shared/dom.js";
import { priceFilter } from "./price-filter.js";
import { STATUS_NAMES, seatList } from "./seat-list.js";

/** @param {Visit} visit */
export function mountVenue(visit) {
  const { plan, live, selection } = visit;
  const colours = categoryColours(visit.show.prices);
  const filter = priceFilter(visit, colours, update);
  /** @type {Section[]} */
  let onMap = [];

  const list = seatList(visit, filter.offers, update);
  const map = new SeatMap(plan, {
    stage: visit.show.stage, colours, statusNames: STATUS_NAMES, offers: filter.offers,
    statusOf: (seat) => visit.statusOf(seat),
    leftIn: (section) => live.leftIn(section),
    describe: (seat) => visit.offer(seat.category),
    pinned: () => (visit.step === "choose" ? selection.all : visit.ordered),
    onSeat: (seat) => (filter.offers(seat.category) || selection.has(seat)) && visit.pick(seat),
    onArea: (section) => filter.offers(section.categories[0]) && visit.stand(section, 1),
    onVisible(sections) {
      onMap = sections;
      update();
    },
  });
  const views = ["Map", "List"].map((name) => button(name, () => {
    history.replaceState({ ...history.state, view: name }, "");
    update();
  }));

  function update() {
    const listed = history.state?.view === "List" && visit.step === "choose";
    views.forEach((view, n) => view.setAttribute("aria-pressed", String(listed === (n === 1))));
    part("views").hidden = visit.step !== "choose";
    map.hidden = listed;
    list.element.hidden = !listed;
    if (listed) list.update();
    else map.redraw();
    live.watch(listed ? [list.section()].filter((section) => !section.standing) : onMap);
    setText(part("connection"), live.lost ? "Connection lost. Seats may be out of date. Reconnecting…" : "");
  }

  fill(part("views"), ...views);
  fill(part("prices"), ...filter.buttons);
  fill(part("plan"), map, list.element);
  part("toolbar").hidden = false;
  for (const source of [visit, live, selection]) source.addEventListener("change", update);
  visit.addEventListener("reveal", (event) => map.reveal(/** @type {CustomEvent} */ (event).detail));
  update();
  map.reveal([...selection.all, ...visit.ordered]);
}
