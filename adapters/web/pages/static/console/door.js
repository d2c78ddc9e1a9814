// The Door screen: who is in, by gate, by section and on the map.

/** @import { Seat } from "../map/plan.js" */
/** @import { Visit } from "./address.js" */
import { asProblem } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { el, fill, notice } from "../shared/dom.js";
import { count, whenAndWhere } from "../shared/format.js";
import { irregularBox, seatEntries } from "./door-entries.js";
import { DoorMap } from "./door-map.js";
import { scannersBox } from "./door-scanners.js";
import { seatFinder } from "./seat-finder.js";
import { overviewAndPlan } from "./shows.js";
import { call, may } from "./staff.js";
import { written } from "./times.js";

const REFRESH_MS = 2000;

/** @param {string} title @param {string[]} columns @param {string} none what to say while it has no rows */
function countsBox(title, columns, none) {
  const [body, empty] = [el("tbody"), el("p", { class: "muted" }, none)];
  const table = el("div", { "class": "table door-list", "tabindex": "0", "role": "group", "aria-label": title },
    el("table", {}, el("thead", {}, el("tr", {}, ...columns.map((name) => el("th", { scope: "col" }, name)))), body));
  return {
    element: el("section", { class: "box stack" }, el("h2", {}, title), table, empty),
    /** @param {string[][]} rows */
    update(rows) {
      [table.hidden, empty.hidden] = [rows.length === 0, rows.length > 0];
      fill(body, ...rows.map(([name, ...cells]) => el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)))));
    },
  };
}

/** @param {number} part @param {number} whole */
const share = (part, whole) => (whole > 0 ? `${Math.floor((100 * part) / whole)}%` : "–");

/** @param {Visit} visit */
export async function doorScreen({ showId, signal }) {
  const read = () => Promise.all([overviewAndPlan(showId), call("getAttendance", { id: showId })]);
  const first = await read();
  const [[{ show }, firstPlan]] = first;
  const [trouble, figures] = [el("div"), el("dl", { class: "figures" })];
  const gates = countsBox("By gate", ["Gate", "Inside", "Entries", "Exits", "Last"], "Nobody has been scanned yet.");
  const sections = countsBox("By section", ["Section", "Inside", "Tickets", "Share"], "No ticket has been sold.");
  const [irregular, entries] = [irregularBox(showId, refresh), may("getSeatStory") ? seatEntries(showId, refresh) : undefined];
  let map = new DoorMap(firstPlan, first[0][0], choose);
  /** @type {string[]} */
  let inside = [];
  let [asked, mapped] = [0, ""];

  /** @param {Seat} seat */
  function choose(seat, reveal = false) {
    map.choose(seat, reveal);
    entries?.load(seat);
  }

  /** @param {typeof first} answers @param {number} mine */
  async function draw([[overview, plan], attendance], mine) {
    // A move changes which seats have someone inside, without a scan.
    const versions = `${overview.version} ${attendance.version}`;
    const seats = versions === mapped ? inside : (await call("getSeatsInside", { id: showId })).seat_ids;
    if (mine !== asked || versions === mapped) return;
    [inside, mapped] = [seats, versions];
    if (plan !== map.plan) map.element.replaceWith((map = new DoorMap(plan, overview, choose)).element);
    map.show(overview.seats, inside);
    fill(figures, ...[["Inside", count(attendance.inside)], ["Tickets", count(attendance.tickets)], ["Share", share(attendance.inside, attendance.tickets)]]
      .map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))));
    gates.update(attendance.gates.map((gate) => [gate.gate, ...[gate.inside, gate.entries, gate.exits].map((n) => count(n)), written(gate.last_at, show.time_zone, "clock").slice(0, 5)]));
    sections.update(attendance.sections.filter((each) => each.tickets + each.inside > 0)
      .map((each) => [each.section, count(each.inside), count(each.tickets), share(each.inside, each.tickets)]));
    irregular.update(attendance);
    entries?.load();
  }

  async function refresh() {
    const mine = ++asked;
    try {
      await draw(await read(), mine);
      fill(trouble);
    } catch (caught) {
      const { message } = asProblem(caught);
      if (!trouble.hasChildNodes()) fill(trouble, notice("warning", `These counts are out of date. ${message}`));
    }
  }

  await draw(first, asked);
  poll(signal, REFRESH_MS, () => (document.hidden ? undefined : refresh()));
  return el("div", { class: "workspace door" },
    el("div", { class: "stage-area" },
      el("div", { class: "sale-head" }, el("div", {}, el("h1", {}, show.name), el("p", { class: "muted" }, whenAndWhere(show))), figures),
      trouble, map.element),
    el("aside", { "class": "side", "aria-label": "Entries and scanners" },
      irregular.element, gates.element, sections.element,
      entries && el("section", { class: "box stack" }, el("h2", {}, "A seat's scans"), seatFinder(showId, () => map.plan, (seat) => choose(seat, true)), entries.element),
      may("listDoorKeys") && scannersBox(showId)));
}
