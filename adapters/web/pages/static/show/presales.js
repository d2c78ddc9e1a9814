// The step that lists the presales and takes a code, and the bar that names the phase on the other steps.

/** @import { PresaleState } from "#api" */
/** @import { Screen, Visit } from "./visit.js" */
import { announce, button, el, notice } from "../shared/dom.js";
import { dropdown, form } from "../shared/form.js";
import { allOf, venueTime } from "../shared/format.js";
import { t } from "../shared/language.js";
import { beforeSale, nextWords, openingWords, phaseName, presaleWords, saleWords } from "../shared/sale-state.js";
import { signInLink, signInPath } from "../shared/sign-in.js";
import { following, operatorMessage } from "./sale-news.js";

const UNLOCKED = t("presale.unlocked");

/** The steps on which the fan may go to another phase. */
const OPEN_STEPS = ["signIn", "join", "waiting", "waitlist", "choose"];

/** @type {Screen} */
export function presales(visit, signal) {
  const soldOut = visit.line.presale !== "" && visit.line.status.sale.phase === "sold_out";
  const head = !soldOut ? el("h2", {}, t("presale.title")) : el("div", { class: "message" },
    el("h2", {}, t("presale.sold_out_title")),
    following(visit, signal, () => nextWords(visit.line.status.sale), (next) => [
      el("p", {}, t("presale.all_bought", { phase: phaseName(visit.line.terms) })),
      next && el("p", {}, el("strong", {}, next)),
    ]));
  const parts = [codeForm(visit, signal), operatorMessage(visit, signal), schedule(visit, signal)];
  return el("div", { class: "screen" }, head, ...(soldOut ? parts.reverse() : parts));
}

/** It is drawn again only if its choice of presales changes, and then keeps what was typed. @type {Screen} */
function codeForm(visit, signal) {
  const { phases, code, fan } = visit;
  const field = el("input", {
    name: "code", autocomplete: "off", autocapitalize: "characters", autocorrect: "off", spellcheck: "false", required: true, pattern: ".*\\S.*",
  });
  let { brought } = code;
  field.value = brought?.code ?? "";
  let presale = brought?.presale ?? "";

  async function unlock() {
    if (!fan) {
      code.keep(presale, field.value);
      return location.assign(signInPath());
    }
    code.forget();
    visit.changed();
    await phases.unlock(presale, field.value);
    field.value = "";
    announce(t("presale.now_unlocked", { phase: phaseName(phases.lineOf(presale).terms) }));
    visit.changed();
  }

  const locked = () => phases.listed.filter(({ id }) => !phases.has(id));
  const fields = following(visit, signal, () => ({ names: locked().map((each) => [each.id, phaseName(each)]), at: code.brought?.at ?? brought?.at }), ({ names }) => {
    if (code.brought && code.brought !== brought) [brought, presale, field.value] = [code.brought, code.brought.presale, code.brought.code];
    if (names.length === 0) return [];
    if (!names.some(([id]) => id === presale)) presale = (locked().find(({ state }) => state === "open") ?? locked()[0]).id;
    const choice = dropdown(t("sale.presale"), names.map(([id, name]) => [id, name]), presale);
    choice.control.addEventListener("change", () => (presale = choice.control.value));
    return [form(fan ? t("presale.unlock") : t("presale.sign_in_and_unlock"), unlock,
      names.length > 1 && choice.element, el("label", {}, names.length > 1 ? t("presale.code") : t("presale.code_for", { phase: names[0][1] }), field))];
  });
  return el("div", { class: "together" },
    following(visit, signal, () => code.refusal, (refusal) => [refusal && notice("error", el("strong", {}, t("presale.code_refused")), ` ${refusal}`)]),
    fields,
    !fan && el("p", { class: "muted aside invited" }, t("presale.invited", { link: signInLink(undefined, t("presale.invited_link")) })));
}

/** Every phase that is still to come or open, with a way into those that are the fan's. @type {Screen} */
function schedule(visit, signal) {
  const { phases } = visit;
  const ofPresale = (/** @type {PresaleState} */ presale) => {
    const mine = phases.has(presale.id);
    return {
      id: presale.id, name: phaseName(presale), ...presaleWords(presale), note: mine ? UNLOCKED : t("presale.locked"),
      enters: mine && presale.state !== "sold_out" && phases.lineOf(presale.id).status.sale.phase !== "sold_out",
    };
  };
  const ofGeneralSale = () => {
    const { sale } = phases.general.status;
    const { label, tone } = saleWords(sale.phase === "presale" ? { ...sale, phase: "announced" } : sale);
    return { id: "", name: phaseName(), label, tone, times: openingWords(sale, visit.show.onsale_at), note: t("presale.for_everyone"), enters: true };
  };
  return following(visit, signal, () => [...phases.listed.map(ofPresale), ofGeneralSale()], (rows) => [
    el("ul", { class: "phases" }, ...rows.map(({ id, name, label, tone, times, note, enters }) => el("li", {},
      el("div", { class: "phase-name" }, el("h3", {}, name), el("span", { class: `badge ${tone}` }, label)),
      ...times.map((time) => el("p", {}, time)),
      el("p", { class: "muted" }, note),
      enters && button(id ? t("presale.go_to", { phase: name }) : t("presale.go_to_general"), () => phases.choose(id), tone === "open" ? "primary" : undefined)))),
  ]);
}

/** Under the show's name: which phase this is, why the page has left the last one, and a turn that has come in another. @type {Screen} */
export function phaseBar(visit, signal) {
  const { phases } = visit;
  const overview = () => {
    phases.showOverview(true);
    visit.changed();
  };
  const read = () => {
    const { line, order, step } = visit;
    const free = !order && OPEN_STEPS.includes(step) && !visit.linkedOrder;
    const listed = phases.listed.find(({ id }) => id === line.presale);
    const called = phases.lines.find((other) => other !== line && other.asksForFan);
    const others = phases.lines.filter((other) => other !== line && other.status.sale.phase === "selling");
    return {
      news: (free || step === "presales") && phases.news,
      called: (free || step === "presales") && called && { id: called.presale, name: phaseName(called.terms) },
      bar: free && phases.listed.some(({ id, state }) => state !== "sold_out" || phases.has(id)) && {
        name: phaseName(line.terms),
        facts: [
          listed && !line.pass && UNLOCKED,
          listed && !beforeSale(line.status.sale) && t("presale.closes", { time: venueTime(listed.closes_at) }),
          others.length > 0 && t("presale.also_open", { phases: allOf(others.map((other) => phaseName(other.terms))) }),
        ].filter(Boolean).join(" "),
        link: phases.lines.length > 1 ? t("presale.switch") : t("presale.have_code"),
      },
    };
  };
  const element = following(visit, signal, read, ({ news, called, bar }) => [
    news && notice("warning", news),
    called && notice("warning", el("p", {}, el("strong", {}, t("presale.your_turn", { phase: called.name }))), button(t("presale.go_to_line"), () => phases.choose(called.id))),
    bar && el("div", { class: "phase-bar" }, el("p", {}, el("strong", {}, bar.name), " ", bar.facts && el("small", {}, bar.facts)), button(bar.link, overview, "link")),
  ]);
  element.classList.add("phase-news");
  return element;
}
