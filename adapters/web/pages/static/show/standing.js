/** @import { Section } from "../map/plan.js" */
/** @import { Visit } from "./visit.js" */
import { el, setText } from "../shared/dom.js";
import { sectionName } from "../shared/format.js";
import { t } from "../shared/language.js";

/** Chooses how many places to take in a standing section. @param {Visit} visit @param {Section} section */
export function stepper(visit, section) {
  const quantity = el("strong");
  const step = (/** @type {string} */ sign, /** @type {string} */ labelId, /** @type {number} */ by) => el("button", {
    "type": "button", "data-repeats": true, "aria-label": t(labelId, { section: sectionName(section.name) }), "onclick": () => visit.stand(section, by),
  }, sign);
  const update = () => setText(quantity, `${visit.selection.placesIn(section)}`);
  update();
  return { update, element: el("span", { class: "stepper" }, step("−", "choose.one_fewer", -1), quantity, step("+", "choose.one_more", 1)) };
}
