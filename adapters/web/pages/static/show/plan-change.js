// Following a change of the show's plan with the page open.

/** @import { Visit } from "./visit.js" */
import { Plan } from "../map/plan.js";
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";

const RETRY_MS = 3000;

/** Loads the plan again when the socket or a status names a later version. @param {Visit} visit @param {AbortSignal} signal */
export function followPlan(visit, signal) {
  const { live, selection } = visit;
  let wanted = live.planVersion;

  async function load() {
    // A new category comes with a price, which is in the show.
    const [geometry, show] = await Promise.all([api.plan(visit.show.id, wanted), api.show(visit.show.id, "no-cache")]);
    const plan = new Plan(geometry);
    Object.assign(visit, { plan, show });
    live.usePlan(plan, geometry.version ?? wanted);
    visit.dispatchEvent(new Event("plan"));
    selection.usePlan(plan);
    visit.changed();
    visit.line.hurry();
  }

  const hurry = poll(signal, RETRY_MS, () => (wanted > live.planVersion && !document.hidden ? load() : undefined));
  const check = () => {
    const latest = Math.max(live.latestPlan, visit.line.status.plan_version ?? 0);
    if (latest <= wanted) return;
    wanted = latest;
    hurry();
  };
  live.addEventListener("change", check, { signal });
  visit.watch(signal, check);
}
