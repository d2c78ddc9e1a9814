// What waits for staff, in every show: money without seats, failed refunds, and parked jobs.

/** @import { Job } from "#api" */
/** @import { Visit } from "./address.js" */
import { poll } from "../shared/clock.js";
import { el, fill } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { orderCard } from "./order-card.js";
import { learnCurrenciesOf } from "./refunds.js";
import { learnShows } from "./shows.js";
import { call, may } from "./staff.js";
import { orderLink } from "./story.js";
import { retryButton } from "./unsent-mail.js";

const REFRESH_MS = 3000;
const JOBS_SHOWN = 100;

/** @param {Visit} visit */
export async function reviewScreen({ signal }) {
  const [orderList, jobList] = [el("div", { class: "stack" }), el("div", { class: "stack" })];
  /** @type {Map<Element, string>} what each list shows, so that the focus stays where nothing has changed */
  const shown = new Map();
  const changed = (/** @type {Element} */ list, /** @type {object} */ data) => shown.get(list) !== JSON.stringify(data) && shown.set(list, JSON.stringify(data));

  async function refresh() {
    const [reviews, { jobs }] = await Promise.all([call("listReviews"), may("listParkedJobs") ? call("listParkedJobs", { limit: JOBS_SHOWN, skip_webhooks: "true" }) : { jobs: [] }]);
    // The list of ids lags, while each order in it is read fresh. So drop the orders that need no review any more.
    const orders = reviews.orders.filter((order) => order.status === "needs_review" || order.refunds.some(({ state }) => state === "failed"));
    await learnShows(orders.map((order) => order.show_id));
    await learnCurrenciesOf(orders);
    if (changed(orderList, orders)) {
      fill(orderList, ...orders.map((order) => orderCard(order, refresh, { linked: true })), orders.length === 0 && allClear("No order needs review."));
    }
    if (changed(jobList, jobs)) fill(jobList, ...jobGroups(jobs), jobs.length === 0 && allClear("No job is parked."));
  }

  await refresh();
  poll(signal, REFRESH_MS, () => (document.hidden ? undefined : refresh()));
  return el("div", { class: "sheet" },
    el("h1", {}, "Review"),
    el("div", { class: "halves" },
      el("section", { class: "stack" }, el("h2", {}, "Orders"), el("p", { class: "muted" }, "Money that bought no seats, and refunds that failed, in all shows."), orderList),
      el("section", { class: "stack" }, el("h2", {}, "Parked jobs"), el("p", { class: "muted" }, "Mail and other work that keeps failing. It holds nothing else up."), jobList)));
}

/** @param {string} text */
const allClear = (text) => el("p", { class: "box all-clear" }, text);

/** @param {Job[]} jobs */
function jobGroups(jobs) {
  return [...new Set(jobs.map((job) => job.reaction))].map((reaction) => el("article", { class: "box stack" },
    el("div", { class: "heading" }, el("h3", {}, reaction), retryButton("Retry all…", { reaction })),
    el("ul", { class: "rows" }, ...jobs.filter((job) => job.reaction === reaction).map((job) => el("li", {},
      el("div", {}, el("p", {}, job.error),
        el("p", { class: "small-print" }, job.order_id && orderLink(job.order_id), el("span", {}, count(job.attempts, "attempt")),
          el("span", {}, job.retry_at ? "Will be tried again by itself" : "Waits for staff"))),
      retryButton("Retry…", { id: job.id }))))));
}
