// The record of what staff have done, and why.

/** @import { Action } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { Show } from "./shows.js" */
import { button, el, fill } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { count, money } from "../shared/format.js";
import { addressOf, remember } from "./address.js";
import { field, form, optionsOf, textInput } from "./fields.js";
import { learnOtherShows, shows } from "./shows.js";
import { call, recordedOperations } from "./staff.js";
import { badge, orderLink } from "./story.js";
import { NO_TIME, written } from "./times.js";
import { LABELS, seatLabels } from "./words.js";

/** "refundOrder" reads as "Refund order". @param {string} id */
const actionName = (id) => id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

/**
 * One field of a recorded request, in words. The value is as a client sent it, so it may be invalid.
 * @param {string} name @param {any} value @param {Show | undefined} show @returns {string}
 */
function valueWords(name, value, show) {
  const amount = (/** @type {number} */ minor) => (show ? money(minor, show) : `${count(minor)} minor units`);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === NO_TIME) return name === "doors_at" ? "none" : "the default";
  if (["picture", "logo"].includes(name) && typeof value === "string") return value.slice(0, 12) || "none";
  if (typeof value === "string") return /_at$|^paid_by$/.test(name) && Date.parse(value) ? written(value, show?.time_zone ?? "UTC", "full") : value || "none";
  if (["amount", "amount_off", "max_price"].includes(name)) return amount(value);
  if (typeof value === "number") return name.startsWith("percent") ? `${value}%` : count(value);
  if (name === "prices") return Object.entries(value).map(([category, price]) => `${category} ${amount(price)}`).join(", ");
  if (["seat_ids", "from", "to"].includes(name) && Array.isArray(value)) return value.map((id) => seatLabels(String(id))).join(", ");
  if (["presales", "ticket_types"].includes(name) && Array.isArray(value)) return value.map((entry) => entry.name ?? entry.id ?? entry).join(", ") || "none";
  if (Array.isArray(value)) return value.map((item) => (typeof item === "object" ? Object.values(item).join(" ") : item)).join(", ") || "none";
  return detailWords(value ?? {}, show).join(", ") || "none";
}

/** @param {Record<string, any>} detail @param {Show | undefined} show @returns {string[]} */
const detailWords = (detail, show) => Object.entries(detail).flatMap(([name, value]) =>
  name === "room" && typeof value === "object" ? detailWords(value, show) : `${LABELS[name] ?? name}: ${valueWords(name, value, show)}`);

/** @param {Action} action */
function rowOf({ at, actor, action, subject, outcome, reason, reason_erased: erased, detail }) {
  const [showId, order] = subject.split(".");
  const show = shows.get(showId);
  const asked = action === "sendMessage" ? [`To: ${valueWords("groups", detail.to, show)}`] : detailWords(detail, show);
  return el("li", {},
    el("time", { datetime: at }, written(at, "UTC", "full")),
    el("div", {},
      el("p", {}, el("strong", {}, actionName(action)), " ", show && order ? orderLink(`${showId}.${order}`) : !show && el("code", {}, subject), show && ` · ${show.name}`),
      asked.length > 0 && el("p", { class: "small-print" }, ...asked.map((words) => el("span", {}, words))),
      reason && el("blockquote", {}, reason),
      el("p", { class: "small-print" }, el("span", {}, `By ${actor.replace(/^staff:/, "")}`), erased && el("span", {}, "The reason has been erased"))),
    badge(outcome));
}

/** @param {URLSearchParams} query */
function filtersFrom(query) {
  const choice = (/** @type {string} */ name, /** @type {[string, string][]} */ options) => el("select", {}, ...optionsOf([["", "Any"], ...options], query.get(name) ?? ""));
  return {
    show: choice("show", [...shows.values()].map(({ id, name }) => [id, `${name} (${id})`])),
    action: choice("action", recordedOperations().sort().map((id) => [id, actionName(id)])),
    outcome: choice("outcome", [["done", "Done"], ["refused", "Refused"], ["unknown", "Unknown"]]),
    by: textInput(query.get("by") ?? "", { maxlength: "64", pattern: "[\\w.\\-]*", spellcheck: "false" }),
  };
}

/** @param {Visit} visit */
export async function activityScreen({ showId, query, signal }) {
  await learnOtherShows([query.get("show") ?? ""]);
  const [list, foot, filters] = [el("ul", { class: "rows record" }), el("div"), filtersFrom(query)];
  let asked = 0;

  /** @param {Record<string, string>} wanted @param {string} [after] */
  async function load(wanted, after) {
    const [mine, { by, ...rest }] = [++asked, wanted];
    const { actions, next } = await call("listActions", { ...rest, actor: by && `staff:${by}`, after });
    await learnOtherShows(actions.map(({ subject }) => subject.split(".")[0]));
    if (mine !== asked || signal.aborted) return;
    if (!after) fill(list);
    list.append(...actions.map(rowOf));
    const older = () => load(wanted, next).catch((caught) => fill(foot, failure(caught, older)));
    fill(foot, next && button("Show older", older),
      !list.firstChild && el("p", { class: "muted" }, Object.keys(wanted).length ? "Nothing matches." : "Staff have done nothing yet."));
  }

  function filter() {
    const wanted = Object.fromEntries(Object.entries(filters).map(([name, { value }]) => [name, value]).filter(([, value]) => value));
    remember(addressOf("activity", showId, Object.keys(wanted).length ? wanted : undefined));
    return load(wanted);
  }

  await filter();
  return el("div", { class: "sheet" }, el("h1", {}, "Activity"), el("p", { class: "muted" }, "What staff have done or tried, newest first."),
    form({ submit: "Filter", kind: "box stack", act: filter }, el("div", { class: "field-grid" },
      field("In show", filters.show), field("Action", filters.action), field("Outcome", filters.outcome), field("By, a key's name", filters.by))),
    el("div", { class: "box stack" }, list, foot));
}
