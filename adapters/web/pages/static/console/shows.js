// The shows and plans that screens share.

/** @import { Catalogue, Show as ListedShow, Overview, StaffShow } from "#api" */
import { Plan } from "../map/plan.js";
import { asProblem, request } from "../shared/api.js";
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

const LISTED = "200";
const DAY_MS = 24 * 3600 * 1000;

let tooMany = false;

/** Whether there are more shows than `shows` is given. It then has the next ones, and those that were opened. */
export const hasOtherShows = () => tooMany;

/** @param {Record<string, string>} query @returns {Promise<Catalogue>} */
export const readCatalogue = (query) => request("GET", `/events?${new URLSearchParams(query)}`, undefined, { "Cache-Control": "no-cache" });

export async function loadShows() {
  let page = tooMany ? undefined : await readCatalogue({ limit: LISTED });
  if (!page || page.next) {
    tooMany = true;
    page = await readCatalogue({ limit: LISTED, from: new Date(Date.now() - DAY_MS).toISOString().slice(0, 10) });
  }
  for (const show of page.events) shows.set(show.id, show);
}

/** Fetches those of these ids that are shows and that `loadShows` has left out. @param {string[]} ids */
export const learnOtherShows = (ids) => Promise.all([...new Set(ids)].filter((id) => tooMany && id && !shows.has(id))
  .map((id) => request("GET", `/events/${encodeURIComponent(id)}`).then((show) => shows.set(id, show), asProblem)));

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
