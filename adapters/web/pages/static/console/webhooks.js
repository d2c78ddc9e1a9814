// The webhooks: how far behind each is, a test delivery, and the deliveries that have failed.

/** @import { Job, Webhook } from "#api" */
/** @import { Visit } from "./address.js" */
import { poll } from "../shared/clock.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { call, may } from "./staff.js";
import { orderLink } from "./story.js";
import { written } from "./times.js";
import { retryButton } from "./unsent-mail.js";
import { refusal } from "./words.js";

const REFRESH_MS = 3000;
const FAILURES_SHOWN = 20;
const BEHIND_SECONDS = 10;

/** @param {Visit} visit */
export async function webhooksScreen({ signal }) {
  const list = el("div", { class: "stack" });
  let shown = "";

  async function refresh() {
    const { webhooks } = await call("listWebhooks");
    const cards = await Promise.all(webhooks.map(async ({ lag_seconds: lag, ...webhook }) => ({
      webhook, behind: behindWords(lag),
      failures: webhook.failed > 0 ? (await call("listParkedJobs", { reaction: webhook.reaction, limit: FAILURES_SHOWN })).jobs : [],
    })));
    if (shown === JSON.stringify(cards)) return; // the focus stays where it is
    shown = JSON.stringify(cards);
    fill(list, ...cards.map((card) => webhookCard(card, refresh)), cards.length === 0 && el("p", { class: "box all-clear" }, "There are no webhooks."));
  }

  await refresh();
  poll(signal, REFRESH_MS, () => (document.hidden ? undefined : refresh()));
  return el("div", { class: "sheet" },
    el("h1", {}, "Webhooks"),
    el("p", { class: "muted" }, "Events are posted to these addresses. Add one on the command line, with ", el("code", {}, "onsale webhooks add URL"), "."),
    list);
}

/** @param {number} seconds */
function behindWords(seconds) {
  if (seconds < BEHIND_SECONDS) return "";
  const minutes = Math.floor(seconds / 60);
  return minutes === 0 ? "under a minute" : minutes < 120 ? count(minutes, "minute") : count(Math.floor(minutes / 60), "hour");
}

/** @param {{webhook: Omit<Webhook, "lag_seconds">, behind: string, failures: Job[]}} card @param {() => unknown} changed */
function webhookCard({ webhook: { id, url, types, reaction, failed }, behind, failures }, changed) {
  return el("article", { class: "box stack" },
    el("div", { class: "heading" }, el("h2", {}, `Webhook ${id}`),
      el("div", { class: "buttons" }, failed > 0 && retryButton("Retry all…", { reaction }, changed), may("testWebhook") && button("Send a test…", () => sendTest(id, url)))),
    el("p", {}, el("code", {}, url)),
    el("p", { class: "muted" }, types.length > 0 ? `Gets ${types.join(", ")}.` : "Gets every type of event."),
    behind && notice("warning", `It is behind by ${behind}. New events wait in the log, and none is lost.`),
    !behind && failed === 0 && el("p", {}, "It is up to date."),
    failed > 0 && el("h3", {}, `${count(failed, "event")} not delivered${failed > failures.length ? `; the oldest ${failures.length}` : ""}`),
    failed > 0 && el("ul", { class: "rows" }, ...failures.map((job) => failureRow(job, changed))));
}

/** @param {Job} job @param {() => unknown} changed */
function failureRow(job, changed) {
  return el("li", {},
    el("div", {}, el("p", {}, el("strong", {}, job.type), `: ${job.error}`),
      el("p", { class: "small-print" }, job.order_id && orderLink(job.order_id), el("code", {}, job.event_id), el("span", {}, count(job.attempts, "attempt")),
        el("span", {}, job.retry_at ? `Next try ${written(job.retry_at, "UTC", "full")}` : "Waits for staff"))),
    retryButton("Retry…", { id: job.id }, changed));
}

/** @param {number} id @param {string} url */
const sendTest = (id, url) => ask({
  title: "Send a test delivery", confirm: "Send it", text: `One signed event of the type WebhookTested.v1 is posted to ${url}. It is not retried.`,
  async act(send) {
    const { delivered, error, status, milliseconds } = await send("testWebhook", { id });
    if (!delivered) throw refusal(`the test was not delivered: ${error}`);
    return `Delivered. The endpoint answered ${status} in ${milliseconds} ms.`;
  },
});
