// Correcting a show. Only what was changed is sent, so that two operators do not undo each other.

/** @import { ShowNow } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { Settings } from "./show-fields.js" */
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask, tryTo } from "./ask.js";
import { Draft } from "./draft.js";
import { form } from "./fields.js";
import { changePlan } from "./plan-change.js";
import { group, NO_TIME, priceFields, seatsByCategory, showFields, summary } from "./show-fields.js";
import { overviewAndPlan } from "./shows.js";
import { written } from "./times.js";
import { refusal } from "./words.js";

/** @param {Settings} wanted @param {Settings} [present] @returns {Settings | undefined} */
function differences(wanted, present = {}) {
  const same = (/** @type {string} */ key, /** @type {any} */ value) =>
    key.endsWith("_at") ? Date.parse(value) === Date.parse(present[key] ?? NO_TIME) : value === (present[key] ?? "");
  const changed = Object.entries(wanted)
    .map(([key, value]) => [key, typeof value === "object" ? differences(value, present[key]) : value])
    .filter(([key, value]) => value !== undefined && !same(key, value));
  return changed.length ? Object.fromEntries(changed) : undefined;
}

/** A warning about what else the server does when a show gets another start or venue. @param {Settings} changes @param {ShowNow} show */
function consequences(changes, show) {
  const moved = [changes.starts_at && "date", changes.venue !== undefined && "venue"].filter(Boolean);
  if (moved.length === 0) return undefined;
  const closeMoves = changes.starts_at && !changes.sales_close_at && show.sales_close_at !== show.starts_at;
  const close = Date.parse(show.sales_close_at ?? show.starts_at) + Date.parse(changes.starts_at) - Date.parse(show.starts_at);
  return notice("warning",
    el("p", {}, `Every ticket holder is mailed the new ${moved.join(" and ")}, with their tickets. That cannot be taken back.`),
    closeMoves && el("p", {}, `The close of sales moves with the start, to ${written(close * 1000, changes.time_zone ?? show.time_zone, "full")}.`));
}

/** @param {Visit} visit */
export async function settingsScreen({ showId }) {
  const [overview, first] = await overviewAndPlan(showId);
  let plan = first;
  const [sheet, draft] = [el("div", { class: "sheet slim" }), new Draft(`settings ${showId}`)];

  /** @param {ShowNow} show */
  function startOver(show) {
    draft.keep({});
    edit(show);
  }

  /** A new plan may have other categories, so the form is made again. @param {ShowNow} show */
  async function replan(show) {
    if (!(await changePlan(show, plan))) return false;
    const [now, changed] = await overviewAndPlan(showId);
    plan = changed;
    edit(now.show);
    return true;
  }

  /** @param {ShowNow} show */
  function edit(show) {
    const [fields, prices] = [showFields(show), priceFields(seatsByCategory(plan), show)];
    async function save() {
      /** @type {Settings} */
      const wanted = { ...(await fields.read()), prices: prices.read(show.currency_digits) };
      if (!wanted.sales_close_at && show.sales_close_at !== show.starts_at) wanted.sales_close_at = NO_TIME;
      if (wanted.room && !wanted.room.opens_at && show.room?.opens_at) wanted.room.opens_at = NO_TIME;
      const changes = differences(wanted, show);
      if (!changes) throw refusal("nothing has been changed");
      await ask({
        title: "Save these changes", confirm: "Save them", text: "Orders keep the prices and deadlines at which they were held.",
        fields: [summary(changes, show), consequences(changes, show)], behind: element,
        async act(send) {
          startOver(await send("correctShow", { id: showId }, changes));
          return "The show is corrected.";
        },
      });
    }
    const element = form({ submit: "Review changes…", act: save },
      group("The show", ...fields.about), group(`Prices in ${show.currency}`, prices.element), fields.rules, fields.room);
    draft.follow(element);
    fill(sheet, el("h1", {}, `Settings of ${show.name}`),
      !draft.empty && notice("info", "This form has your earlier changes, which are not saved. ", button("Discard them", () => startOver(show), "link")),
      !show.cancelled && el("section", { class: "box heading wraps" },
        el("div", {}, el("h2", {}, "Seating plan"), el("p", { class: "muted" }, `${count(plan.seats.length, "seat")} in ${count(plan.sections.length, "section")}.`)),
        button("Change the plan…", () => tryTo(() => replan(show)))),
      element);
  }

  edit(overview.show);
  return sheet;
}
