// The two views of the seats, map and list, and what they share.

/** @import { Section } from "../map/plan.js" */
/** @import { Visit } from "./visit.js" */
import { categoryColours } from "../map/looks.js";
import { SeatMap } from "../map/seat-map.js";
import { button, fill, part, setText } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { priceFilter } from "./price-filter.js";
import { STATUS_NAMES, seatList } from "./seat-list.js";

/** Shows the seats, and builds both views anew for each new plan. @param {Visit} visit */
export function mountVenue(visit) {
  let mounted = new AbortController();
  let shown = build(visit, mounted.signal);
  shown.map.reveal([...visit.selection.all, ...visit.ordered]);
  visit.addEventListener("plan", () => {
    const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    mounted.abort();
    mounted = new AbortController();
    shown = build(visit, mounted.signal, { map: shown.map, place: shown.list.place() });
    controls()[focused]?.focus({ preventScroll: true });
  });
}

const controls = () => /** @type {HTMLElement[]} */ ([...part("venue").querySelectorAll("button, select, canvas[tabindex]")]);

/**
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @param {{map: SeatMap, place: {section: string, row: number}}} [old] the last plan's map, and where its list was
 */
function build(visit, signal, old) {
  const { plan, live, selection } = visit;
  const colours = categoryColours(visit.show.prices);
  const filter = priceFilter(visit, colours, update, signal);
  /** @type {Section[]} */
  let onMap = [];

  const list = seatList(visit, filter.offers, update, old?.place);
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
  const views = Object.entries({ map: t("show.map"), list: t("show.list") }).map(([view, name]) => button(name, () => {
    history.replaceState({ ...history.state, view }, "");
    update();
  }));

  function update() {
    if (signal.aborted) return; // a map that is removed reports that it shows no section
    const listed = history.state?.view === "list" && visit.step === "choose";
    views.forEach((view, n) => view.setAttribute("aria-pressed", String(listed === (n === 1))));
    part("views").hidden = visit.step !== "choose";
    map.hidden = listed;
    list.element.hidden = !listed;
    if (listed) list.update();
    else map.redraw();
    live.watch(listed ? [list.section()].filter((section) => !section.standing) : onMap);
    setText(part("connection"), live.lost ? t("show.reconnecting") : "");
  }

  fill(part("views"), ...views);
  fill(part("prices"), ...filter.buttons);
  fill(part("plan"), map, list.element);
  part("toolbar").hidden = false;
  for (const source of [visit, live, selection]) source.addEventListener("change", update, { signal });
  visit.addEventListener("reveal", (event) => map.reveal(/** @type {CustomEvent} */ (event).detail), { signal });
  if (old) map.camera.takeOver(old.map.camera, old.map.plan.unit / plan.unit);
  if (map.camera.width > 0) map.draw(); // it reports its sections now, so their seats keep their statuses
  update();
  return { map, list };
}
