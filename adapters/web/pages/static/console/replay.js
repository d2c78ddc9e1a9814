// The map as it stood at any moment, and any seat's history.

/** @import { Seat } from "../map/plan.js" */
/** @import { Visit } from "./address.js" */
/** @import { Moment } from "./timeline.js" */
import { asProblem } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { el, fill, notice } from "../shared/dom.js";
import { addressOf, remember } from "./address.js";
import { DemandLayer } from "./demand-layer.js";
import { form } from "./fields.js";
import { PastPlans } from "./past-plans.js";
import { Scrubber } from "./scrubber.js";
import { seatFinder } from "./seat-finder.js";
import { SeatStory } from "./seat-story.js";
import { overviewAndPlan } from "./shows.js";
import { may } from "./staff.js";
import { StaffMap } from "./staff-map.js";
import { Timeline } from "./timeline.js";
import { localTimeField, micros } from "./times.js";
import { refusal } from "./words.js";

const FOLLOW_MS = 2000;

/** @param {Visit} visit */
export async function replayScreen({ showId, query, signal }) {
  const timeline = new Timeline(showId);
  const [[{ show, plan_version: version }, plan]] = await Promise.all([overviewAndPlan(showId), timeline.catchUp()]);
  const map = new StaffMap(plan, show, choose, { marksPicks: false });
  const scrubber = new Scrubber(timeline, show, (moment) => {
    draw(moment);
    story.follow(moment);
    demand.follow(moment.time);
  });
  const story = new SeatStory(scrubber);
  const demand = new DemandLayer(showId, map, () => latestPlan(), signal, query.get("layer") === "demand");
  const readsSeats = may("getSeatStory");
  const [plans, about] = [new PastPlans(showId, version, plan), el("div")];
  let said = "";

  /** @param {string} text @param {"info" | "warning"} [tone] */
  function say(text, tone = "info") {
    if (text !== said) fill(about, (said = text) && notice(tone, text));
  }

  /** Shows a moment on the plan as it was then. The map is dimmed while that plan loads. @param {Moment} moment */
  function draw(moment) {
    const versions = [timeline.steps[moment.step].plan, timeline.planVersion];
    const [then, latest] = versions.map((each) => plans.get(each));
    map.element.classList.toggle("stale", !then || !latest);
    if (!then || !latest) {
      Promise.all(versions.map((each) => plans.load(each)))
        .then(() => signal.aborted || draw(scrubber.moment), (caught) => say(`The plan of this moment is missing. ${asProblem(caught).message}`, "warning"));
      return;
    }
    if (then !== map.plan) {
      map.replan(then, show.stage);
      map.pick(then.find(story.seat ? [story.seat.id] : []));
      demand.repaint();
    }
    say(then === latest ? "" : `This is the plan as it was then: version ${versions[0]} of ${versions[1]}.`);
    map.show(plans.reorder(timeline.mapAt(moment), latest, then));
  }

  const latestPlan = () => plans.get(timeline.planVersion) ?? plan;

  /** @param {Seat} seat of any version of the plan */
  function choose(seat) {
    if (!readsSeats) return;
    map.pick(map.plan.find([seat.id]));
    remember(addressOf("replay", showId, { seat: seat.id }));
    story.open(latestPlan().seatById.get(seat.id) ?? seat);
  }

  const when = localTimeField("Time at the venue", () => show.time_zone, { required: true, suggested: timeline.now });
  async function findTime() {
    const time = micros((await when.read()) ?? "");
    if (time < timeline.steps[0].at - 1e6) throw refusal("the show had not been created by then");
    await scrubber.catchUp();
    if (time > timeline.now) throw refusal("that time has not come yet");
    scrubber.go(timeline.atTime(time));
  }

  async function follow() {
    const before = timeline.planVersion;
    await scrubber.catchUp();
    if (timeline.planVersion !== before) draw(scrubber.moment);
  }

  const at = micros(query.get("at") ?? "");
  scrubber.go(Number.isNaN(at) ? timeline.end : timeline.atTime(at));
  const linked = plan.seatById.get(query.get("seat") ?? "");
  if (linked) choose(linked);

  signal.addEventListener("abort", () => scrubber.pause());
  poll(signal, FOLLOW_MS, () => (document.hidden ? undefined : follow()));

  return el("div", { class: "workspace" },
    el("h1", { class: "unseen" }, `Replay of ${show.name}`),
    el("div", { class: "stage-area" }, map.element, scrubber.element),
    el("aside", { "class": "side", "aria-label": "Seat and time" },
      el("div", { class: "box stack" },
        readsSeats && seatFinder(showId, latestPlan, (seat) => {
          choose(seat);
          map.map.reveal([...map.picked]);
        }),
        form({ submit: "Go to time", kind: "inline go-to-time", act: findTime }, when.element)),
      about, demand.element, readsSeats && el("div", { class: "box" }, story.element)));
}
