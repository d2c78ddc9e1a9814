// The result, which fills the screen. The camera and the keyboard go on scanning behind it.

/** @import { Verdict } from "./ledger.js" */
import { seatFacts } from "../map/names.js";
import { button, el, fill } from "../shared/dom.js";
import { ACCESS_NAMES } from "../shared/format.js";
import { sound } from "./sound.js";
import { verdictWords } from "./words.js";

/** A result that lets a fan through goes by itself, so that it is not taken for the next fan's. A refusal stays. */
const SHOWN_MS = 3000;
const SIGNS = { yes: "✓", look: "✓", out: "←", no: "✕", unsure: "?" };

export class Result {
  #body = el("div", { class: "result-body", role: "alert" });
  #actions = el("div", { class: "actions" });
  /** The connection's state, for a result that came from the list. */
  link = el("p", { class: "result-link" });
  element = el("section", { "class": "result", "aria-label": "Result", "hidden": true }, this.#body, this.link, this.#actions);
  /** The code of a result that goes by itself. */
  #passing = "";
  #timer = 0;

  checking() {
    this.hide();
    Object.assign(this.element, { hidden: false, className: "result" });
    fill(this.#body, el("p", { class: "loading" }, "Checking…"));
    fill(this.#actions);
    this.link.hidden = true;
  }

  /** @param {string} code @param {Verdict} verdict @param {string} zone @param {() => void} again */
  show(code, verdict, zone, again) {
    const { tone, title, text } = verdictWords(verdict, zone);
    const { seat, result } = verdict;
    const type = verdict.ticket_type_name ?? (seat && "Standard ticket");
    Object.assign(this.element, { hidden: false, className: `result ${tone}` });
    fill(this.#body,
      el("p", { "class": "sign", "aria-hidden": "true" }, SIGNS[tone]),
      el("h2", {}, title),
      text && el("p", { class: "why" }, text),
      seat && el("dl", {}, ...seatFacts(seat).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)))),
      type && el("p", { class: verdict.ticket_type_name ? "type special" : "type" }, type),
      seat?.access && el("p", { class: "type" }, ACCESS_NAMES[seat.access]),
      verdict.test && result !== "test_ticket" && el("p", {}, "Bought with a test payment"));
    this.link.hidden = !verdict.offline;
    fill(this.#actions, (result === "not_checked" || result === "not_listed") && button("Try again", again), button("Next", () => this.hide()));
    sound(tone);
    this.#passing = result === "admitted" || result === "left" ? code : "";
    this.keep(code);
  }

  /** Keeps a result up while its code is in front of the camera. @param {string} code */
  keep(code) {
    if (code !== this.#passing) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.hide(), SHOWN_MS);
  }

  hide() {
    clearTimeout(this.#timer);
    this.#passing = "";
    this.element.hidden = true;
  }
}
