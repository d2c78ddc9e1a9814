// What the line's status tells everyone: how the sale stands, and what is left.

/** @import { Visit } from "./visit.js" */
import { el, fill, notice } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { t } from "../shared/language.js";
import { pauseWords, saleWords, takesHolds } from "../shared/sale-state.js";

/**
 * Fills an element now, and again only when its data has changed, so that a screen reader does not repeat it.
 * @template T
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @param {() => T} read
 * @param {(facts: T) => import("../shared/dom.js").Child[]} draw
 */
export function following(visit, signal, read, draw) {
  const element = el("div", { class: "news" });
  let shown = "";
  visit.watch(signal, () => {
    const facts = read();
    if (JSON.stringify([facts]) === shown) return;
    shown = JSON.stringify([facts]);
    fill(element, ...draw(facts));
  });
  return element;
}

/** @param {Visit} visit @param {AbortSignal} signal */
export function operatorMessage(visit, signal) {
  return following(visit, signal, () => visit.line.status.message, (message) => [
    message && notice("info", el("strong", {}, t("sale.from_box_office")), el("p", { class: "verbatim" }, message)),
  ]);
}

/** Why the line is not moving, if it is not. @param {Visit} visit @param {AbortSignal} signal */
export function holdUp(visit, signal) {
  const reason = () => {
    const { lost, status } = visit.line;
    if (lost) return { label: t("line.lost"), text: t("line.lost_text") };
    // A phase that also stops holds is shown in the heading instead.
    const stalled = takesHolds(status.sale) && status.sale.phase !== "selling";
    return pauseWords(status.sale, status.paused_by) ?? (stalled ? saleWords(status.sale) : undefined);
  };
  return following(visit, signal, reason, (words) => [words && notice("warning", el("strong", {}, `${words.label}.`), ` ${words.text}`)]);
}

/** A sentence for when some seats are free, but not enough side by side for any party that the fan might bring. @param {Visit} visit */
export function largestGroupWords({ line, mostSeats }) {
  const { largest_group: most } = line.status.sale;
  if (most === 0 || most >= mostSeats) return "";
  return t("sale.largest_group", { count: most });
}

/** @param {Visit} visit @param {AbortSignal} signal */
export function seatsLeft(visit, signal) {
  return following(visit, signal, () => ({ left: visit.line.status.left.filter(({ withheld }) => !withheld), group: largestGroupWords(visit) }), ({ left, group }) => [
    left.length > 0 && el("h3", {}, t("sale.what_is_left")),
    left.length > 0 && el("ul", { class: "seat-lines" }, ...left.map(({ category, price, available, held }) => el("li", {},
      el("div", {}, el("strong", {}, category), " ", el("small", {}, money(price, visit.show))),
      el("span", { class: "stock" }, available > 0 ? t("map.left", { count: available }) : held > 0 ? t("sale.none_free") : t("sale.sold_out"), " ",
        held > 0 && el("small", {}, t("sale.in_baskets", { held })))))),
    group && el("p", {}, group),
  ]);
}
