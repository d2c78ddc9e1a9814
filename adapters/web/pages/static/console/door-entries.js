// Single entries on the Door screen: those that should not have happened, one seat's, and undoing any of them.

/** @import { Attendance, DoorScan, IrregularEntry } from "#api" */
/** @import { Seat } from "../map/plan.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count, seatName } from "../shared/format.js";
import { ask } from "./ask.js";
import { showOf } from "./shows.js";
import { call, may } from "./staff.js";
import { orderLink, storyList } from "./story.js";
import { written } from "./times.js";

/** An offline scanner's own time is when the fan came in. The server's is only when it heard of that. @param {string} showId @param {DoorScan} scan */
const whereAndWhen = (showId, scan) =>
  `${scan.gate}, ${written(scan.scanned_at ?? scan.at, showOf(showId).time_zone, "clock")}${scan.offline ? " (offline)" : ""}${scan.undone ? ", undone" : ""}`;

/** @param {DoorScan} scan */
const timeOf = (scan) => Date.parse(scan.scanned_at ?? scan.at);

/** @param {string} showId @param {DoorScan} entry @param {string} seat its name @param {() => unknown} changed */
function undoButton(showId, entry, seat, changed) {
  const undo = () => ask({
    title: "Undo this entry", confirm: "Undo the entry", danger: true,
    text: `${seat}, scanned at ${whereAndWhen(showId, entry)}. Its ticket admits again, unless it has another entry. For a fan who has only gone out, scan an exit.`,
    act: (send) => send("undoEntry", { id: showId, entry: entry.entry_id }).then(() => "The entry is undone."),
  });
  return may("undoEntry") && button("Undo…", async () => (await undo()) && changed());
}

/** @param {string} showId @param {() => unknown} changed */
export function irregularBox(showId, changed) {
  const element = el("section", { class: "box stack" });
  let drawn = "";

  /** @param {IrregularEntry} entry */
  function row(entry) {
    const seat = entry.seat_name.replace(/^s/, "S");
    const scans = entry.first_entry ? [entry.first_entry, entry].sort((a, b) => timeOf(a) - timeOf(b)) : [entry];
    return el("li", {},
      el("div", {},
        el("p", {}, el("strong", {}, seat), " ", el("span", { "class": "badge", "data-status": "void" }, entry.first_entry ? "double entry" : "void ticket")),
        ...scans.map((scan, n) => el("p", {}, `${entry.first_entry ? ["First at", "Again at"][n] : "At"} ${whereAndWhen(showId, scan)}`)),
        may("search") && el("p", { class: "small-print" }, orderLink(entry.order_id))),
      undoButton(showId, entry, seat, changed));
  }

  /** Redraws only on a change, so that the focus stays. @param {Attendance} attendance */
  function update({ irregular, irregular_count: total }) {
    const now = [total, ...irregular.map(({ entry_id: id, first_entry: first }) => [id, first?.undone])].join();
    if (now === drawn) return;
    drawn = now;
    fill(element, el("h2", {}, total ? `Double entries (${count(total)})` : "Double entries"),
      el("p", { class: "muted" }, total ? "These fans got past an offline scanner with a used or void ticket." : "None so far. They appear when an offline scanner uploads its scans."),
      total > 0 && el("ul", { "class": "rows door-list", "tabindex": "0", "aria-label": "Double entries" }, ...irregular.map(row)),
      total > irregular.length && el("p", { class: "muted" }, `These are the latest ${count(irregular.length)}.`));
  }
  return { element, update };
}

/** @param {string} showId @param {() => unknown} changed */
export function seatEntries(showId, changed) {
  const element = el("div", { class: "stack" }, el("p", { class: "muted" }, "Choose a seat on the map, or type it, to see its scans."));
  /** @type {Seat | undefined} */
  let chosen;
  let [asked, drawn] = [0, ""];

  async function load(seat = chosen) {
    if (!(chosen = seat)) return;
    const [mine, name] = [++asked, seatName(chosen)];
    try {
      const lines = (await call("getSeatStory", { id: showId, seat: chosen.id })).timeline.filter(({ door }) => door);
      if (mine !== asked || drawn === JSON.stringify([name, lines])) return;
      drawn = JSON.stringify([name, lines]);
      fill(element, el("h3", {}, name), lines.length === 0 ? el("p", { class: "muted" }, "No ticket for this seat has been scanned.") : storyList(lines, ({ door }) => [
        door?.kind.endsWith("entry") && !door.undone && undoButton(showId, door, name, changed),
      ]));
    } catch (caught) {
      drawn = "";
      if (mine === asked) fill(element, notice("error", asProblem(caught).message));
    }
  }
  return { element, load };
}
