// Correcting a show. Only what was changed is sent, so that two operators do not undo each other.

/** @import { StaffShow } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { Settings } from "./show-fields.js" */
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ownTransferClose, suggestedWindow } from "./after-sale-fields.js";
import { ask, tryTo } from "./ask.js";
import { Draft } from "./draft.js";
import { fanPriceTable } from "./fan-prices.js";
import { form, group } from "./fields.js";
import { changePlan } from "./plan-change.js";
import { pricingFields } from "./pricing-fields.js";
import { changedWholes, isTime, seatsByCategory, showFields, summary } from "./show-fields.js";
import { overviewAndPlan, overviewOf } from "./shows.js";
import { NO_TIME, written } from "./times.js";
import { LABELS, refusal } from "./words.js";

/** @param {Settings} wanted @param {Settings} [present] @returns {Settings | undefined} */
function differences(wanted, present = {}) {
  const same = (/** @type {string} */ key, /** @type {any} */ value) =>
    isTime(key) ? Date.parse(value) === Date.parse(present[key] ?? NO_TIME) : value === (present[key] ?? "");
  const changed = Object.entries(wanted)
    .map(([key, value]) => [key, typeof value === "object" ? differences(value, present[key]) : value])
    .filter(([key, value]) => value !== undefined && !same(key, value));
  return changed.length ? Object.fromEntries(changed) : undefined;
}

/** A warning about what else the server does when a show gets another start or venue. @param {Settings} changes @param {StaffShow} show */
function consequences(changes, show) {
  const moved = [changes.starts_at && "date", changes.venue !== undefined && "venue"].filter(Boolean);
  if (moved.length === 0) return undefined;
  /** @param {string} what @param {string | false | undefined} time one that was set by hand, and is not changed now */
  const follows = (what, time) => changes.starts_at && time && el("p", {}, `${what} moves with the start, to `,
    `${written((Date.parse(time) + Date.parse(changes.starts_at) - Date.parse(show.starts_at)) * 1000, changes.time_zone ?? show.time_zone, "full")}.`);
  return notice("warning",
    el("p", {}, `Every ticket holder is mailed the new ${moved.join(" and ")}, with their tickets. That cannot be taken back.`),
    follows("The time for doors", !changes.doors_at && show.doors_at),
    follows("The close of sales", !changes.sales_close_at && show.sales_close_at !== show.starts_at && show.sales_close_at),
    follows("The close of transfers", !changes.transfers_until && changes.transfers !== false && ownTransferClose(show)));
}

/** Refuses to replace a whole setting that somebody has changed since the form was opened. @param {Settings} changes @param {StaffShow} opened */
async function checkNotOvertaken(changes, opened) {
  const { show } = await overviewOf(opened.id);
  const overtaken = Object.keys(changedWholes(show, opened)).find((key) => key in changes);
  if (overtaken) throw refusal(`somebody has changed “${LABELS[overtaken]}” meanwhile; reload the page, which keeps what you have entered`);
}

/** @param {Visit} visit */
export async function settingsScreen({ showId }) {
  const [overview, first] = await overviewAndPlan(showId);
  let plan = first;
  const [sheet, draft] = [el("div", { class: "sheet slim" }), new Draft(`settings ${showId}`)];

  /** @param {StaffShow} show */
  function startOver(show) {
    draft.keep({});
    edit(show);
  }

  /** A new plan may have other categories, so the form is made again. @param {StaffShow} show */
  async function replan(show) {
    if (!(await changePlan(show, plan))) return false;
    const [now, changed] = await overviewAndPlan(showId);
    plan = changed;
    edit(now.show);
    return true;
  }

  /** @param {StaffShow} show */
  function edit(show) {
    const [fields, pricing] = [showFields(show), pricingFields(draft, async () => show, show)];
    pricing.offer(seatsByCategory(plan));
    async function save() {
      const charged = pricing.read(show.currency_digits);
      /** @type {Settings} */
      const wanted = { ...(await fields.read()), prices: charged.prices };
      if (!wanted.sales_close_at && show.sales_close_at !== show.starts_at) wanted.sales_close_at = NO_TIME;
      if (wanted.room && !wanted.room.opens_at && show.room?.opens_at) wanted.room.opens_at = NO_TIME;
      /** @type {Settings} */
      const changes = { ...differences(wanted, show), ...changedWholes(charged, show) };
      if (changes.transfers) changes.transfers_until = wanted.transfers_until;
      if (Object.keys(changes).length === 0) throw refusal("nothing has been changed");
      await checkNotOvertaken(changes, show);
      const repriced = ["prices", "ticket_types", "fee", "tax"].some((key) => key in changes);
      const refunds = suggestedWindow(changes, show);
      await ask({
        title: "Save these changes", confirm: "Save them", text: "Orders keep the prices and deadlines at which they were held.",
        fields: [summary(changes, show), repriced && (await fanPriceTable(charged, show)), consequences(changes, show), refunds?.element],
        behind: element,
        async act(send) {
          startOver(await send("correctShow", { id: showId }, { ...changes, ...refunds?.read() }));
          return "The show is corrected.";
        },
      });
    }
    const element = form({ submit: "Review changes…", act: save },
      group("The show", ...fields.about), fields.presentation, ...pricing.elements, fields.rules, fields.room, fields.afterSale);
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
