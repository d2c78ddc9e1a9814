// The shows and plans that screens share.

/** @import { Catalogue, Show as ListedShow, Overview, StaffShow } from "#api" */
import { Plan } from "../map/plan.js";
import { request } from "../shared/api.js";
import { call } from "./staff.js";
import { nameSeatsBy } from "./words.js";

/**
 * @typedef {Omit<ListedShow, "prices"> | Omit<StaffShow, "prices">} Show From the catalogue, or from an overview if one was read later.
 * The catalogue has totals where an overview has face values, so take no price from it, a ticket type's included.
 */

/** @type {Map<string, Show>} */
export const shows = new Map();

export const soonestFirst = () => [...shows.values()].sort((a, b) => Date.parse(a.starts_at) - Date.parse(b.starts_at));

/** @type {{id: string, version: number, plan: Plan} | undefined} only the last plan is cached, since a stadium's is large */
let kept;

export async function loadShows() {
  let after = "";
  do {
    /** @type {Catalogue} */
    const page = await request("GET", `/events?${new URLSearchParams({ limit: "1000", after })}`, undefined, { "Cache-Control": "no-cache" });
    for (const show of page.events) shows.set(show.id, show);
    after = page.next ?? "";
  } while (after);
}

/** @param {string} id @returns {Promise<Overview>} */
export async function overviewOf(id) {
  const overview = await call("getOverview", { id });
  shows.set(id, overview.show);
  return overview;
}

/** Fetches any of these shows that `shows` lacks, as when they are newer than the catalogue. @param {string[]} ids */
export const learnShows = (ids) => Promise.all([...new Set(ids)].filter((id) => !shows.has(id)).map(overviewOf));

/** @param {string} id of a show that is in `shows`; see learnShows */
export const showOf = (id) => /** @type {Show} */ (shows.get(id));

/** @param {string} id @param {number} version */
export const readPlan = async (id, version) => new Plan(await call("getPlanAsStaff", { id, version }));

/** The plan in whose order an overview has its seats. @param {Overview} overview */
async function planOf({ show: { id }, plan_version: version }) {
  const plan = kept?.id === id && kept.version === version ? kept.plan : await readPlan(id, version);
  kept = { id, version, plan };
  nameSeatsBy(plan);
  return plan;
}

/** @param {string} id @returns {Promise<[Overview, Plan]>} */
export async function overviewAndPlan(id) {
  const overview = await overviewOf(id);
  return [overview, await planOf(overview)];
}
