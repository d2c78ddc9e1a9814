// Changing a show's plan during its sale. Staff see the difference from a dry run before they apply it.

/** @import { PlanChange, PlanDifference, StaffShow } from "#api" */
/** @import { Plan } from "../map/plan.js" */
/** @import { PlanRequest } from "./plan-change-ways.js" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { readAllocations } from "./allocation-map.js";
import { ask } from "./ask.js";
import { field, minorUnits, optionsOf, textInput } from "./fields.js";
import { waysToChange } from "./plan-change-ways.js";
import { call } from "./staff.js";
import { refusal } from "./words.js";

/** @type {Record<PlanDifference["kind"], string>} */
const KINDS = {
  added: "added", labels: "relabelled", category: "in another category", position: "moved", access: "with other access",
  aisle: "with another aisle", order: "in another order", sketch: "drawn anew",
};

/** @param {PlanChange} change */
function differenceView({ capacity, differences, warnings }) {
  return [
    el("p", { role: "status" }, el("strong", {}, differences.length ? `The show will have ${count(capacity, "seat")}.` : "No seat differs."), " Nothing is changed yet."),
    ...warnings.map((warning) => notice("warning", warning)),
    differences.length > 0 && el("ul", { "class": "rows", "aria-label": "Differences" }, ...differences.map(({ kind, seats, examples }) => el("li", {}, el("div", {},
      el("p", {}, el("strong", {}, `${count(seats, "seat")} ${KINDS[kind]}`)),
      ...examples.map((example) => el("p", { class: "small-print" }, example)),
      examples.length > 0 && seats > examples.length && el("p", { class: "small-print" }, `And ${count(seats - examples.length)} more.`))))),
  ];
}

/** A price for each category that has none. What is typed stays while the category does. @param {StaffShow} show */
function newPrices(show) {
  const element = el("div", { class: "field-grid" });
  /** @type {Map<string, HTMLInputElement>} */
  let inputs = new Map();
  return {
    element,
    /** @param {string[]} categories */
    offer(categories) {
      const unpriced = categories.filter((category) => !Object.hasOwn(show.prices, category));
      if (JSON.stringify(unpriced) === JSON.stringify([...inputs.keys()])) return;
      inputs = new Map(unpriced.map((category) => [category, textInput(inputs.get(category)?.value, { name: `price of ${category}`, inputmode: "decimal" })]));
      fill(element, ...[...inputs].map(([category, input]) => field(`Price of ${category}`, input, `The face value, in ${show.currency}. Blocked seats need none.`)));
    },
    read: () => Object.fromEntries([...inputs].filter(([, input]) => input.value.trim())
      .map(([category, input]) => [category, minorUnits(`the price of ${category}`, input, show.currency_digits)])),
  };
}

/** @param {StaffShow} show @param {Plan} plan */
export async function changePlan(show, plan) {
  const [ways, prices, allocations] = [waysToChange(plan), newPrices(show), await readAllocations(show.id, false)];
  const way = el("select", {}, ...optionsOf(ways.map(({ name }, n) => [String(n), name])));
  const allocation = el("select", {}, ...optionsOf(allocations.all.map(({ name, label }) => [name, label])));
  const [view, destination] = [el("div", { class: "preview stack" }), field("New seats start out in", allocation)];
  /** @type {PlanRequest | undefined} the request whose difference is on the screen */
  let shown;
  let asked = 0;

  async function update() {
    const [mine, chosen] = [++asked, ways[Number(way.value)]];
    shown = undefined;
    for (const each of ways) each.element.hidden = each.element.disabled = each !== chosen;
    destination.hidden = !chosen.adds;
    fill(view, el("p", { class: "loading" }, "Working out the difference…"));
    try {
      const wanted = await chosen.read();
      if (mine !== asked) return;
      prices.offer(wanted?.categories ?? []);
      if (!wanted) return fill(view, el("p", { class: "muted" }, "The difference shows here, before anything is changed."));
      const body = { ...wanted.body, allocation: allocation.value, prices: prices.read() };
      const change = await call(wanted.operation, { id: show.id }, { ...body, dry_run: true });
      if (mine !== asked) return;
      shown = { operation: wanted.operation, body: wanted.operation === "changePlan" ? { ...body, from_version: change.from_version } : body };
      fill(view, ...differenceView(change));
    } catch (caught) {
      if (mine === asked) fill(view, notice("warning", asProblem(caught).message));
    }
  }

  update();
  return ask({
    title: "Change the plan", confirm: "Apply the difference", wide: true,
    text: "The sale goes on, and open maps follow. Sold seats keep their ids and prices. Seats cannot be removed: block them instead.",
    fields: [el("div", { class: "stack", onchange: update }, el("div", { class: "field-row" }, field("What to do", way), destination), ...ways.map(({ element }) => element), prices.element), view],
    async act(send) {
      if (!shown) throw refusal("there is no difference above to apply yet");
      const made = await send(shown.operation, { id: show.id }, shown.body).catch((caught) => {
        if (asProblem(caught).code !== "plan_outdated") throw caught;
        update();
        throw refusal("somebody has changed the plan meanwhile; read the new difference, and confirm again");
      });
      return made.plan_version === made.from_version ? "The plan is up to date." : `The plan is changed, and has ${count(made.capacity, "seat")}.`;
    },
  });
}
