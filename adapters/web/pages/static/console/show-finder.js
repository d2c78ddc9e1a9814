// Finding a show where there are too many for the picker.

import { button, el, fill } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { whenAndWhere } from "../shared/format.js";
import { showsFromDay } from "../shared/from-day.js";
import { addressOf } from "./address.js";
import { tell } from "./ask.js";
import { field, form, textInput } from "./fields.js";
import { readCatalogue } from "./shows.js";

/** @param {string} screen to which each show found leads */
export function findShow(screen) {
  const words = textInput("", { type: "search", maxlength: "200" });
  const from = el("input", { type: "date", value: new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10) });
  const [list, foot] = [el("ul", { class: "rows" }), el("div", { role: "status" })];
  let asked = 0;

  /** @param {{q: string, from: string}} query @param {string} [after] */
  async function load(query, after = "") {
    const mine = ++asked;
    const { events, next } = await showsFromDay(query.from, readCatalogue, { q: query.q, after, limit: "20" });
    if (mine !== asked) return;
    if (!after) fill(list);
    list.append(...events.map((show) => el("li", {}, el("div", {},
      el("a", { href: addressOf(screen, show.id) }, show.name),
      el("p", { class: "small-print" }, `${whenAndWhere(show)}${show.cancelled ? " · cancelled" : ""}`)))));
    const more = () => load(query, next).catch((caught) => fill(foot, failure(caught, more)));
    fill(foot, next && button("Show more", more), !list.firstChild && el("p", { class: "muted" }, "No show matches."));
  }

  return tell("Find a show",
    form({ submit: "Search", act: () => load({ q: words.value, from: from.value }) },
      field("Name or venue", words), field("On or after", from, "Clear it to include past shows.")),
    list, foot);
}
