// The show's name, time and place, and the countdown to its on-sale.

/** @import { Visit } from "./visit.js" */
import { everyTick, now, poll } from "../shared/clock.js";
import { announce, el, fill, part, setText } from "../shared/dom.js";
import { whenAndWhere } from "../shared/format.js";
import { t } from "../shared/language.js";
import { beforeSale, openingPhase, openingWords, opensAt, saleWords, takesHolds } from "../shared/sale-state.js";
import { siteName } from "../shared/seller.js";
import { showTitle } from "./about.js";
import { countdown } from "./countdown.js";
import { phaseBar } from "./presales.js";
import { priceNote } from "./price-note.js";

const RECHECK_MS = 30_000;

/** @param {Visit} visit @param {AbortSignal} signal */
export function mountHeading(visit, signal) {
  const [name, facts] = [el("h1"), el("p", { class: "muted" })];
  const [state, opening, detail] = [el("span", { class: "verbatim" }), countdown(), el("small", { class: "verbatim" })];
  const banner = el("p", { class: "sale-state" }, state, opening.element, detail);
  fill(part("heading"), showTitle(visit, signal, name, facts), banner, phaseBar(visit, signal), priceNote(visit, signal));

  function update() {
    const { show, line } = visit;
    const { sale, onsale_at: onsaleAt } = line.status;
    const title = `${visit.phases.lines.some((each) => each.asksForFan) ? `${t("line.title_alert")} ` : ""}${show.name} · ${siteName}`; // a background tab shows only its title
    if (document.title !== title) document.title = title;
    const { label, text } = saleWords(sale);
    // An order that was made in a presale or by staff does not wait for the on-sale, and the list of presales has every time.
    const elsewhere = beforeSale(sale) && (visit.order?.presale !== undefined || visit.order?.origin === "box_office" || visit.step === "presales");
    banner.hidden = takesHolds(sale) || visit.step === "closed" || (visit.step === "ended" && show.cancelled) || elsewhere;
    setText(name, show.name);
    setText(facts, whenAndWhere(show));
    setText(state, !beforeSale(sale) ? label : sale.postponed ? `${label}.\n` : "");
    const phase = openingPhase(sale, line.terms) ?? "";
    opening.element.hidden = !beforeSale(sale);
    opening.show(phase ? "sale.phase_opens_in" : "sale.sales_open_in", Date.parse(opensAt(sale, onsaleAt)) - now(), { phase });
    setText(detail, [text, ...openingWords(sale, line.onsaleAt)].filter(Boolean).join("\n"));
  }

  everyTick(signal, update);
  visit.addEventListener("change", update, { signal });

  // The box office may move the on-sale, pause it, change prices or cancel the show. The line's status tells of most such changes first.
  const recheck = poll(signal, RECHECK_MS, () => (document.hidden ? undefined : visit.refreshShow()));
  let known = visit.line.status;
  visit.addEventListener("change", () => {
    const [was, is] = [known, visit.line.status];
    if (is === was) return;
    known = is;
    if (is.presale !== was.presale) return;
    const halts = is.sale.phase !== was.sale.phase && !(takesHolds(is.sale) && takesHolds(was.sale));
    const moved = Date.parse(is.onsale_at) !== Date.parse(visit.line.onsaleAt);
    if (halts || is.sale.postponed !== was.sale.postponed) announce(saleWords(is.sale).label);
    const repriced = is.left.some(({ category, price }) => price !== visit.show.prices[category]);
    if (halts || moved || repriced || `${is.paused_by}` !== `${was.paused_by}`) recheck();
  }, { signal });
}
