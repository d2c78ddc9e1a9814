// "Check my place". It only reads, so it can never cost a fan their place.

/** @import { Kept, KeptProofs } from "../show/kept-proofs.js" */
/** @import { Visit } from "../show/visit.js" */
/** @import { Finding } from "./findings.js" */
import * as api from "../shared/api.js";
import { now } from "../shared/clock.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { phaseId } from "../shared/sale-state.js";
import { saveFile } from "../shared/save-file.js";
import { proofOf } from "./checkpoint.js";
import { examine } from "./findings.js";

const TIMEOUT_MS = 15_000;

/** Reads a public text as anyone would, with no cookie. It is empty if there is no answer. @param {string} path */
async function publicText(path) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const read = fetch(path, { credentials: "omit", cache: "no-cache", signal: patience.signal }).then((response) => (response.ok ? response.text() : ""));
  return read.catch(() => "");
}

/** @type {[Finding["kind"], string, string][]} */
const GROUPS = [["bad", "✗", t("proof.group_bad")], ["good", "✓", t("proof.group_good")], ["open", "–", t("proof.group_open")]];

/** @param {Finding[]} findings */
const grouped = (findings) => GROUPS.map(([kind, mark, title]) => {
  const items = findings.filter((each) => each.kind === kind).map(({ text }) => el("li", {}, el("span", { "class": "mark", "aria-hidden": "true" }, mark), el("span", {}, text)));
  return items.length > 0 && el("div", { class: kind }, el("h4", {}, title), el("ul", {}, ...items));
});

/** Each proof once, with the last time that it was asked for, which binds the server most. @param {Kept[]} proofs oldest first */
function distinct(proofs) {
  return [...new Set(proofs.map(({ proof }) => proof))].map((proof) => ({
    proof, asked_at: proofs.filter((each) => each.proof === proof && each.asked_at).at(-1)?.asked_at,
  }));
}

/**
 * Checks a fan's place in one phase, and shows the result.
 * @param {HTMLElement} into
 * @param {{visit: Visit, presale: string, kept: KeptProofs, shown?: number}} place `shown` is the position on the page
 */
export async function report(into, { visit, presale, kept, shown }) {
  const phase = phaseId(visit.show.id, presale);
  const { step } = visit;
  const [stream, askedAt] = [`line-${phase}`, new Date(now()).toISOString()];
  const [standing, keys, everyones] = await Promise.all([
    kept.from(() => api.standing(visit.show.id, presale)).catch((caught) => void api.asProblem(caught)), // the kept proofs may do
    publicText("/log-key"),
    publicText(`${api.showPath(visit.show.id)}/checkpoint`).then((text) => proofOf(text, stream)),
  ]);
  const number = standing?.number ?? kept.all.at(-1)?.number;
  if (!number) return fill(into, notice("warning", t("proof.unavailable")));
  const position = standing?.position ?? shown;

  /** @type {Kept[]} */
  const proofs = [...kept.all];
  if (standing?.proof) proofs.push({ proof: standing.proof, number, asked_at: askedAt, device_time: Date.now() });
  if (everyones) proofs.push({ proof: everyones, number, device_time: Date.now() }); // a cache may have kept it, so it has no asked_at

  const file = {
    fan_id: visit.fan?.fan_id, number, position, log_keys: keys.match(/\S+/g) ?? [], proofs: distinct(proofs),
  };
  const saving = [
    button(t("proof.save"), () => saveFile(`proof-${phase}.json`, new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" }))),
    el("p", { class: "muted" }, t("proof.save_text")),
  ];
  if (!keys || proofs.length === 0) return fill(into, notice("warning", t("proof.unavailable")), ...saving);

  const positions = [shown, standing?.position].flatMap((each) => each ?? []);
  const findings = await examine({ stream, keys, proofs, withPublic: Boolean(everyones), number, positions });
  const wrong = findings.some(({ kind }) => kind === "bad");
  const title = el("h3", { tabindex: "-1" }, wrong ? t("proof.verdict_bad") : t("proof.verdict_good"));
  fill(into, title, wrong && notice("error", t("proof.what_to_do")), ...grouped(findings), ...saving);
  if (visit.line.asksForFan || visit.step !== step) return; // a call, or the map that it has led to, must stay in sight
  into.scrollIntoView();
  title.focus({ preventScroll: true });
}
