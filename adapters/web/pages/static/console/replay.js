// The map as it stood at any moment, and any seat's history.

/** @import { Seat } from "../map/plan.js" */
/** @import { Visit } from "./address.js" */
import { poll } from "../shared/clock.js";
import { el } from "../shared/dom.js";
import { addressOf, remember } from "./address.js";
import { field, form, textInput } from "./fields.js";
import { Scrubber } from "./scrubber.js";
import { SeatStory } from "./seat-story.js";
import { overviewOf, planOf } from "./shows.js";
import { call, may } from "./staff.js";
import { StaffMap } from "./staff-map.js";
import { Timeline } from "./timeline.js";
import { localTimeField, micros } from "./times.js";
import { refusal } from "./words.js";

const FOLLOW_MS = 2000;

/** @param {Visit} visit */
export async function replayScreen({ showId, query, signal }) {
  const timeline = new Timeline(showId);
  const [{ show }, plan] = await Promise.all([overviewOf(showId), planOf(showId), timeline.catchUp()]);
  const map = new StaffMap(plan, show, choose, { marksPicks: false });
  const scrubber = new Scrubber(timeline, show, (moment) => {
    map.show(timeline.mapAt(moment));
    story.follow(moment);
  });
  const story = new SeatStory(scrubber);
  const readsSeats = may("getSeatStory");

  /** @param {Seat} seat */
  function choose(seat) {
    if (!readsSeats) return;
    map.pick([seat]);
    remember(addressOf("replay", showId, { seat: seat.id }));
    story.open(seat);
  }

  const example = [plan.seats[0].section, plan.seats[0].row, plan.seats[0].number].join(" ");
  const typed = textInput("", { required: true, placeholder: example });
  async function findSeat() {
    const { seats } = await call("search", {}, { query: typed.value, show_id: showId });
    if (seats.length > 1) throw refusal(`that may be any of ${seats.map(({ id }) => id).join(", ")}; type one of these ids`);
    const [seat] = plan.find(seats.map(({ id }) => id));
    if (!seat) throw refusal(`this show has no such seat; type its id, or its section, row and number, as in “${example}”`);
    choose(seat);
    map.map.reveal([seat]);
  }

  const when = localTimeField("Time at the venue", () => show.time_zone, { required: true, suggested: timeline.now });
  async function findTime() {
    const time = micros((await when.read()) ?? "");
    if (time < timeline.steps[0].at - 1e6) throw refusal("the show had not been created by then");
    await scrubber.catchUp();
    if (time > timeline.now) throw refusal("that time has not come yet");
    scrubber.go(timeline.atTime(time));
  }

  const at = micros(query.get("at") ?? "");
  scrubber.go(Number.isNaN(at) ? timeline.end : timeline.atTime(at));
  const linked = plan.seatById.get(query.get("seat") ?? "");
  if (linked) choose(linked);

  signal.addEventListener("abort", () => scrubber.pause());
  poll(signal, FOLLOW_MS, () => (document.hidden ? undefined : scrubber.catchUp()));

  return el("div", { class: "workspace" },
    el("h1", { class: "unseen" }, `Replay of ${show.name}`),
    el("div", { class: "stage-area" }, map.element, scrubber.element),
    el("aside", { "class": "side", "aria-label": "Seat and time" },
      el("div", { class: "box stack" },
        readsSeats && form({ submit: "Find seat", kind: "inline", act: findSeat }, field("Seat", typed)),
        form({ submit: "Go to time", kind: "inline", act: findTime }, when.element)),
      readsSeats && el("div", { class: "box" }, story.element)));
}
