// The button "Check my place". What it does is in ../proof, which is loaded only when it is pressed.

/** @import { Screen } from "./visit.js" */
import { button, el, fill, notice, part } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { phaseId } from "../shared/sale-state.js";
import { KeptProofs } from "./kept-proofs.js";
import { following } from "./sale-news.js";

/**
 * One element serves every step, so a result stays open until the fan takes a new place. It opens at the end of the page
 * and not in a dialog, and the page goes back to its top for a call or a pass, so it never hides either.
 * @type {Screen}
 */
export function checkPlace(visit, signal) {
  /** The fan's line in a phase. A presale that has closed has none, but its proofs can still be checked. @param {string} id */
  const lineOf = (id) => visit.phases.lines.find(({ presale }) => presale === id);
  const proofsOf = (/** @type {string} */ id) => lineOf(id)?.proofs ?? new KeptProofs(phaseId(visit.show.id, id), visit.fan?.fan_id ?? "");
  const joined = () => [{ id: "", name: "" }, ...(visit.show.presales ?? [])]
    .map(({ id, name }) => ({ id, name, number: lineOf(id)?.place?.number ?? proofsOf(id).all.at(-1)?.number }))
    .filter(({ number }) => number);

  const element = following(visit, signal, joined, (places) => places.map(({ id, name }) => {
    const result = el("div", { class: "check-result" });
    async function check() {
      const module = await import("../proof/report.js").catch(() => undefined);
      if (module) await module.report(result, { visit, presale: id, kept: proofsOf(id), shown: lineOf(id)?.position });
      else fill(result, notice("warning", t("proof.not_loaded")));
    }
    return el("div", { class: "check-place" }, button(id ? t("proof.check_presale", { name }) : t("proof.check"), check, "link"), result);
  }));
  element.classList.add("check-places");

  let shown = "";
  visit.watch(signal, () => {
    const urgent = visit.line.asksForFan ? "call" : ["choose", "basket"].find((step) => step === visit.step) ?? "";
    if (urgent && urgent !== shown && element.querySelector(".check-result:not(:empty)")) {
      document.body.scrollIntoView();
      part("panel").scrollTo(0, 0);
    }
    shown = urgent;
  });
  return element;
}
