// The button "Check my place". What it does is in ../proof, which is loaded only when it is pressed.

/** @import { Screen } from "./visit.js" */
import { button, el, fill, notice } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { KeptProofs } from "./kept-proofs.js";
import { following } from "./sale-news.js";

/** The result opens in the page and not in a dialog, and closes when the fan is called, so it never hides a call. @type {Screen} */
export function checkPlace(visit, signal) {
  const phases = [{ id: "", name: "" }, ...(visit.show.presales ?? [])].map(({ id, name }) => ({
    id, name, stored: new KeptProofs([visit.show.id, id].filter(Boolean).join("."), visit.fan?.fan_id ?? ""),
  }));
  /** The fan's line in a phase. A presale that has closed has none, but its proofs can still be checked. @param {string} id */
  const lineOf = (id) => visit.phases.lines.find(({ presale }) => presale === id);
  const joined = () => phases.filter(({ id, stored }) => lineOf(id)?.place?.number || stored.all.length > 0).map(({ id }) => id);

  return following(visit, signal, () => ({ ids: joined(), called: visit.line.asksForFan }), ({ ids }) => phases.filter(({ id }) => ids.includes(id)).map(({ id, name, stored }) => {
    const result = el("div", { class: "check-result" });
    async function check() {
      const module = await import("../proof/report.js").catch(() => undefined);
      if (module) await module.report(result, { visit, presale: id, kept: lineOf(id)?.proofs ?? stored, shown: lineOf(id)?.position });
      else fill(result, notice("warning", t("proof.not_loaded")));
    }
    return el("div", { class: "check-place" }, button(id ? t("proof.check_presale", { name }) : t("proof.check"), check, "link"), result);
  }));
}
