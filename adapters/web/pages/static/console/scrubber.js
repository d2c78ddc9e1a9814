// The slider over a show's past, and its buttons.

/** @import { StaffShow } from "#api" */
/** @import { Moment, Timeline } from "./timeline.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { areaChart } from "./chart.js";
import { optionsOf } from "./fields.js";
import { written } from "./times.js";

const NOTCHES = 1000;
const SAMPLES = 240;
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const DAY = 86_400e6;

export class Scrubber {
  #slider = el("input", { "type": "range", "min": "0", "max": String(NOTCHES), "aria-label": "Time" });
  #play = button("Play", () => (this.#frame ? this.pause() : this.play()), "primary play");
  #length = el("select", { "aria-label": "Length of the whole replay" }, ...optionsOf([["10", "in 10 s"], ["30", "in 30 s"], ["120", "in 2 min"]], "30"));
  #clock = el("strong");
  #date = el("span", { class: "muted" });
  #activity = el("div", { class: "activity" });
  #ticks = el("div", { "class": "ticks", "aria-hidden": "true" });
  #frame = 0;
  /** @type {Promise<unknown>} */
  #catchingUp = Promise.resolve();
  /** @type {Moment} */
  moment;

  /** @param {Timeline} timeline @param {StaffShow} show @param {(moment: Moment) => void} onMoment */
  constructor(timeline, show, onMoment) {
    this.timeline = timeline;
    this.show = show;
    this.onMoment = onMoment;
    this.moment = timeline.end;
    this.#slider.addEventListener("input", () => this.go(timeline.atPosition(this.#slider.valueAsNumber / NOTCHES)));
    const stepper = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {() => number} */ step) =>
      el("button", { "type": "button", "aria-label": name, "title": name, "onclick": () => this.go(timeline.atStep(step())) }, sign);
    this.element = el("section", { "class": "scrubber", "aria-label": "Time" },
      el("div", { class: "transport" },
        el("p", { class: "moment" }, this.#clock, this.#date),
        stepper("‹", "Previous change", () => this.moment.step - 1),
        stepper("›", "Next change", () => this.moment.step + 1),
        button("Now", () => this.#goToNow()), this.#play, this.#length),
      el("div", { class: "track" }, this.#activity, this.#slider), this.#ticks);
    this.#drawTrack();
  }

  get atEnd() {
    return this.timeline.positionOf(this.moment) === 1;
  }

  /** Fetches new changes. A slider at the end stays at the end, and otherwise keeps its moment. */
  catchUp() {
    const done = this.#catchingUp.then(async () => {
      const { end } = this.timeline;
      await this.timeline.catchUp();
      this.#drawTrack();
      if (this.moment.step >= end.step && this.moment.time >= end.time) this.go(this.timeline.end);
      else if (!this.#slider.matches(":active")) this.#label();
    });
    this.#catchingUp = done.catch(() => {}); // the caller gets the failure through `done`
    return done;
  }

  #goToNow() {
    this.go(this.timeline.end);
    return this.catchUp().catch(asProblem);
  }

  #drawTrack() {
    const { timeline, show } = this;
    const samples = Array.from({ length: SAMPLES + 1 }, (_, n) => timeline.steps[timeline.atPosition(n / SAMPLES).step]);
    const most = Math.max(1, ...samples.map(({ taken }) => taken));
    fill(this.#activity, areaChart(/** @type {const} */ (["taken", "sold"]).map((kind) => ({
      kind, points: samples.map((step, n) => [n / SAMPLES, step[kind] / most]),
    }))));
    const style = timeline.now - timeline.steps[0].at > DAY ? "brief" : "clock";
    fill(this.#ticks, ...TICKS.map((position) => el("span", {}, written(timeline.atPosition(position).time, show.time_zone, style))));
  }

  /** @param {Moment} moment */
  go(moment) {
    this.pause();
    this.#show(moment);
  }

  /** @param {Moment} moment */
  #show(moment) {
    this.moment = moment;
    this.#label();
    this.onMoment(moment);
  }

  #label() {
    const { moment } = this;
    const [clock, day] = [written(moment.time, this.show.time_zone, "exact"), written(moment.time, this.show.time_zone, "day")];
    this.#slider.valueAsNumber = Math.round(this.timeline.positionOf(moment) * NOTCHES);
    this.#slider.setAttribute("aria-valuetext", `${clock}, ${day}`);
    setText(this.#clock, clock);
    setText(this.#date, `${day} · ${this.atEnd ? "now" : `after change ${count(moment.step)} of ${count(this.timeline.end.step)}`}`);
  }

  play() {
    let [position, last] = [this.atEnd ? 0 : this.timeline.positionOf(this.moment), performance.now()];
    const advance = () => {
      const now = performance.now();
      [position, last] = [position + (now - last) / 1000 / Number(this.#length.value), now];
      this.#frame = requestAnimationFrame(advance);
      this.#show(this.timeline.atPosition(position));
      if (position >= 1) this.pause();
    };
    setText(this.#play, "Pause");
    advance();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    setText(this.#play, "Play");
  }
}
