// What the line's status tells everyone: how the sale stands, and what is left.

/** @import { Visit } from "./visit.js" */
import { el, fill, notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";

/**
 * Fills an element now, and again whenever what it rests on has changed, so that a screen reader hears only news.
 * @template T
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @param {() => T} read
 * @param {(facts: T) => import("../shared/dom.js").Child[]} draw
 */
export function following(visit, signal, read, draw) {
  const element = el("div", { class: "news" });
  let shown = "";
  const update = () => {
    const facts = read();
    if (JSON.stringify([facts]) === shown) return;
    shown = JSON.stringify([facts]);
    fill(element, ...draw(facts));
  };
  visit.addEventListener("change", update, { signal });
  update();
  return element;
}

/** @param {Visit} visit @param {AbortSignal} signal */
export function operatorMessage(visit, signal) {
  return following(visit, signal, () => visit.line.status.message, (message) => [
    message && notice("info", el("strong", {}, "From the box office"), el("p", { class: "verbatim" }, message)),
  ]);
}

/** Why the line is not moving, if it is not. @param {Visit} visit @param {AbortSignal} signal */
export function holdUp(visit, signal) {
  const reason = () => {
    const { lost, status } = visit.line;
    if (lost) return ["Connection lost.", "No place is lost, and this page keeps trying."];
    if (status.paused_by?.includes("payments_down")) return ["Payments are down.", "The line waits until they work again. Everyone keeps their place."];
    if (status.state === "paused") return ["The line is paused.", "Everyone keeps their place."];
    if (status.state === "all_held") return ["Every seat left is in someone’s basket.", "Seats that are not paid for come back, and then the line moves on."];
    return undefined;
  };
  return following(visit, signal, reason, (words) => [words && notice("warning", el("strong", {}, words[0]), ` ${words[1]}`)]);
}

/** @param {Visit} visit @param {AbortSignal} signal */
export function seatsLeft(visit, signal) {
  return following(visit, signal, () => visit.line.status.left, (left) => [
    left.length > 0 && el("h3", {}, "What is left"),
    left.length > 0 && el("ul", { class: "seat-lines" }, ...left.map(({ category, price, available, held }) => el("li", {},
      el("div", {}, el("strong", {}, category), " ", el("small", {}, money(price, visit.show))),
      el("span", { class: "stock" }, available > 0 ? `${count(available)} left` : held > 0 ? "None free" : "Sold out", " ",
        held > 0 && el("small", {}, `${count(held)} in baskets`))))),
  ]);
}
