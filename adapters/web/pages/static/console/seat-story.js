// The panel beside the replay: one seat's whole history, and who had it at the slider's moment.

/** @import { StoryLine } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Scrubber } from "./scrubber.js" */
/** @import { Moment } from "./timeline.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { seatName } from "../shared/format.js";
import { priceWords } from "./fan-prices.js";
import { call } from "./staff.js";
import { badge, orderLink, storyList } from "./story.js";
import { instant } from "./times.js";

const AT_REST_MS = 250;

export class SeatStory {
  element = el("div", { class: "stack" }, el("p", { class: "muted" }, "Choose a seat on the map, or type it, to see its whole history."));
  #then = el("div", { class: "then" });
  #history = el("div");
  #status = el("span");
  /** @type {StoryLine[] | undefined} */
  #lines;
  /** @type {Seat | undefined} */
  seat;
  #asked = 0;
  #timer = 0;

  /** @param {Scrubber} scrubber */
  constructor(scrubber) {
    this.scrubber = scrubber;
  }

  /** @param {Seat} seat */
  open(seat) {
    const { show } = this.scrubber;
    [this.seat, this.#lines] = [seat, undefined];
    fill(this.#then);
    fill(this.#status);
    fill(this.#history, el("p", { class: "loading" }, "Loading…"));
    fill(this.element,
      el("div", {}, el("h2", {}, seatName(seat)),
        el("p", { class: "small-print" }, this.#status, el("span", {}, seat.category),
          Object.hasOwn(show.prices, seat.category) && el("span", {}, priceWords(show, seat.category)), el("code", {}, seat.id))),
      this.#then, this.#history);
    return this.#load();
  }

  /** Follows the slider at once, and asks the server when the slider has stopped. @param {Moment} moment */
  follow(moment) {
    if (!this.seat) return;
    this.#asked++;
    this.#mark(moment);
    this.#then.classList.add("stale");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#load(), AT_REST_MS);
  }

  /** @param {Moment} moment */
  #mark({ step, time }) {
    const { steps } = this.scrubber.timeline;
    const version = step === 0 ? (steps[1]?.version ?? Infinity) - 1 : steps[step].version;
    const items = this.#history.querySelectorAll("li");
    this.#lines?.forEach((line, n) => items[n].classList.toggle("later", time < this.scrubber.timeline.now && Number(line.version) > version));
  }

  async #load() {
    const [asked, { scrubber }] = [++this.#asked, this];
    const at = scrubber.atEnd ? undefined : instant(scrubber.moment.time);
    try {
      const story = await call("getSeatStory", { id: scrubber.show.id, seat: this.seat?.id, at });
      if (asked !== this.#asked) return;
      const { status, allocation } = story.seat;
      fill(this.#status, "Now ", status === "blocked" && allocation && allocation !== "blocked" ? `kept for ${allocation}` : badge(status));
      fill(this.#then, story.then && notice("info", el("p", {}, story.then.text), story.then.order_id && el("p", {}, orderLink(story.then.order_id))));
      this.#then.classList.remove("stale");
      if (story.timeline.length !== this.#lines?.length) this.#list(story.timeline);
      this.#mark(scrubber.moment);
    } catch (caught) {
      this.#lines = undefined;
      fill(this.#history, failure(caught, () => this.#load()));
    }
  }

  /** @param {StoryLine[]} lines */
  #list(lines) {
    const { scrubber } = this;
    const goTo = (/** @type {number} */ version) => scrubber.catchUp().then(() => scrubber.go(scrubber.timeline.atVersion(version)));
    this.#lines = lines;
    fill(this.#history, lines.length === 0 ? el("p", { class: "muted" }, "Nothing has happened to this seat.") : storyList(lines, (line) => [
      line.order_id && orderLink(line.order_id),
      button("Go there", () => goTo(Number(line.version)).catch(asProblem), "link"),
    ]));
  }
}
