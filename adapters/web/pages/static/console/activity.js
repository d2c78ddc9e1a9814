// The record of what staff have done, and why.

import { button, el, fill } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { call } from "./staff.js";
import { badge, orderLink } from "./story.js";
import { written } from "./times.js";

/** @typedef {{at: string, actor: string, action: string, subject: string, outcome: string, reason: string, reason_erased: boolean}} Action */

/** "refundOrder" reads as "Refund order". @param {string} id */
const actionName = (id) => id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

/** @param {Action} action */
function rowOf({ at, actor, action, subject, outcome, reason, reason_erased: erased }) {
  return el("li", {},
    el("time", { datetime: at }, written(at, "UTC", "full")),
    el("div", {},
      el("p", {}, el("strong", {}, actionName(action)), " ", subject.split(".").length === 2 ? orderLink(subject) : el("code", {}, subject)),
      reason && el("blockquote", {}, reason),
      el("p", { class: "small-print" }, el("span", {}, `By ${actor.replace(/^staff:/, "")}`), erased && el("span", {}, "The reason has been erased"))),
    badge(outcome));
}

export async function activityScreen() {
  const [list, foot] = [el("ul", { class: "rows record" }), el("div")];
  /** @param {string} [after] */
  async function load(after) {
    /** @type {{actions: Action[], next?: string}} */
    const { actions, next } = await call("listActions", { after });
    list.append(...actions.map(rowOf));
    const older = () => load(next).catch((caught) => fill(foot, failure(caught, older)));
    fill(foot, next && button("Show older", older), !list.firstChild && el("p", { class: "muted" }, "Staff have done nothing yet."));
  }
  await load();
  return el("div", { class: "sheet" }, el("h1", {}, "Activity"), el("p", { class: "muted" }, "What staff have done or tried, in all shows, newest first."),
    el("div", { class: "box stack" }, list, foot));
}
