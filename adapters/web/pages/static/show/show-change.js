// Telling a fan who has picked or held seats that the show has a new date or venue. They have no ticket yet, so no mail tells them.

/** @import { ShowNow } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { el, notice } from "../shared/dom.js";
import { whenAndWhere } from "../shared/format.js";
import { t } from "../shared/language.js";
import { Note } from "../shared/notes.js";
import { following } from "./sale-news.js";

/** @typedef {{starts_at: string, venue: string}} Occasion */

/** @param {ShowNow} show @returns {Occasion} */
export const occasionOf = ({ starts_at, venue = "" }) => ({ starts_at, venue });

/**
 * Keeps `visit.chosenFor` while the fan has picked seats or an unpaid order. It is stored, so it outlasts a reload and a visit to the bank.
 * @param {Visit} visit @param {AbortSignal} signal
 */
export function rememberOccasion(visit, signal) {
  /** @type {Note<Occasion>} */
  const note = new Note("occasion", visit.show.id, visit.fan?.fan_id ?? "");
  /** @type {boolean | undefined} */
  let chosen;
  function update() {
    const chosenNow = visit.selection.all.length > 0 || ["held", "paying"].includes(visit.order?.status ?? "");
    if (chosenNow === chosen) return;
    const stored = chosen === undefined ? note.read() : undefined;
    chosen = chosenNow;
    visit.chosenFor = chosen ? stored ?? occasionOf(visit.show) : undefined;
    note.write(visit.chosenFor);
  }
  visit.selection.addEventListener("change", update, { signal });
  visit.watch(signal, update);
}

/** Says what has changed since the fan chose their seats. @type {Screen} */
export function showChange(visit, signal) {
  function read() {
    const [was, is] = [visit.chosenFor, occasionOf(visit.show)];
    if (!was) return undefined;
    const [date, venue] = [Date.parse(was.starts_at) !== Date.parse(is.starts_at), was.venue !== is.venue];
    return date || venue ? { was, is, title: t(date && venue ? "show.new_both" : date ? "show.new_date" : "show.new_venue") } : undefined;
  }
  return following(visit, signal, read, (change) => {
    if (!change) return [];
    const words = notice("warning",
      el("p", {}, el("strong", {}, change.title)),
      el("p", {}, t("show.now", { facts: el("strong", {}, whenAndWhere(change.is)) })),
      el("p", {}, t("show.before", { facts: whenAndWhere(change.was) })));
    requestAnimationFrame(() => words.scrollIntoView({ block: "nearest" })); // on a phone, Pay may be a screen further down
    return [words];
  });
}
