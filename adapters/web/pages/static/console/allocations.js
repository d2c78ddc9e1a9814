// The box beside the live map that counts a show's allocations, colours the map by them, and acts on each.

/** @import { Overview } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Allocation, AllocationMap } from "./allocation-map.js" */
/** @import { StaffMap } from "./staff-map.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { releaseNow, removeAllocation, setReleaseTime } from "./allocation-actions.js";
import { chip, readAllocations } from "./allocation-map.js";
import { tryTo } from "./ask.js";
import { field, optionsOf } from "./fields.js";
import { bestSeatsOf, giveTickets, offerSeats } from "./guests.js";
import { written } from "./times.js";

const ALL = "*"; // no allocation can have this name

/**
 * @param {StaffMap} map
 * @param {() => Overview} overview
 * @param {((seats: Seat[]) => void) | undefined} pick Undefined for a role that only reads.
 * @param {() => unknown} changed
 */
export function allocationBox(map, overview, pick, changed) {
  const [list, trouble] = [el("ul", { "class": "allocations", "aria-label": "Allocations" }), el("div")];
  const colourBy = el("select", { onchange: colour });
  const box = el("section", { class: "box stack" }, el("h2", {}, "Allocations"), trouble, field("Colour the map by", colourBy), list);
  // A role that only reads has nothing else beside the map, so the box brings its own panel.
  const element = pick ? box : el("aside", { "class": "side", "aria-label": "Allocations" }, box);
  element.hidden = true;
  /** @type {AllocationMap | undefined} */
  let allocations;
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];
  let [asked, version, names] = [0, -1, ""];

  function colour() {
    if (!allocations) return;
    allocations.only = colourBy.value === ALL ? "" : colourBy.value;
    map.allocate(allocations, colourBy.value !== "");
  }

  /** A row keeps its elements while its figures change, so that the focus stays. @param {Allocation} first */
  function row(first) {
    let allocation = first;
    const [total, figures, release] = [el("span", { class: "amount" }), el("span"), el("span")];
    const seats = () => map.plan.seats.filter((seat) => allocations?.of(seat)?.name === first.name);
    const action = (/** @type {string} */ name, /** @type {() => Promise<boolean>} */ open) => button(name, async () => (await tryTo(open)) && changed());
    const withSeats = el("div", { class: "choices" },
      action("Give comps…", () => giveTickets(overview().show, bestSeatsOf(allocation, seats()))),
      action("Offer seats…", () => offerSeats(overview().show, bestSeatsOf(allocation, seats()))),
      action("Release time…", () => setReleaseTime(overview().show, allocation)),
      action("Release now…", () => releaseNow(overview().show, allocation)),
      button("Pick its seats", () => pick?.(seats()), "link"));
    const whenEmpty = el("div", { class: "choices" }, action("Remove…", () => removeAllocation(overview().show, allocation)));
    const actions = pick && first.named && el("details", {}, el("summary", {}, `Manage ${first.name}`), withSeats, whenEmpty);
    return {
      element: el("li", {}, el("p", { class: "heading" }, el("strong", {}, chip(first), first.label), total), el("p", { class: "small-print" }, figures, release), actions),
      /** @param {Allocation} now */
      update(now) {
        allocation = now;
        [withSeats.hidden, whenEmpty.hidden] = [now.seats === 0, now.seats > 0];
        const when = (/** @type {string} */ time) => written(time, overview().show.time_zone, "minute");
        setText(total, count(now.seats, "seat"));
        setText(figures, `${count(now.available)} free · ${count(now.held)} held · ${count(now.sold)} sold`);
        setText(release, now.release_at ? `Goes on general sale ${when(now.release_at)}` : now.released_at && !now.seats ? `Released ${when(now.released_at)}` : "");
      },
    };
  }

  /** @param {AllocationMap} fresh */
  function draw(fresh) {
    allocations = fresh;
    const listed = fresh.all.map(({ name }) => name).join();
    if (listed !== names) {
      [names, rows] = [listed, fresh.all.map(row)];
      fill(list, ...rows.map((each) => each.element));
      const single = fresh.named.map(({ name }) => /** @type {[string, string]} */ ([name, `Only ${name}`]));
      fill(colourBy, ...optionsOf([["", "Status"], [ALL, "Allocation"], ...single], colourBy.value));
    }
    fresh.all.forEach((allocation, n) => rows[n].update(allocation));
    element.hidden = fresh.named.length === 0;
    if (element.hidden) colourBy.value = ""; // nothing is left to switch the colours back with
    colour();
  }

  async function load() {
    const [mine, { show, version: seen }] = [++asked, overview()];
    try {
      // A show with no named allocation is spared the letter for each seat.
      const counts = allocations?.named.length ? undefined : await readAllocations(show.id, false);
      const fresh = counts?.named.length === 0 ? counts : await readAllocations(show.id);
      if (mine !== asked) return;
      version = seen;
      fill(trouble);
      draw(fresh);
    } catch (caught) {
      fill(trouble, notice("warning", `These counts are out of date. ${asProblem(caught).message}`));
    }
  }

  return { element, load, follow: () => (version === overview().version ? undefined : load()) };
}
