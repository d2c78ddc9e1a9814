// Who may enter a presale: its codes and invitations, counted, and the operator's controls over them.

/** @import { CodeBatch, Presale } from "#api" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { tryTo } from "./ask.js";
import { batchName, codeLookup, generateCodes, revokeCodes, uploadCodes } from "./code-actions.js";
import { changeInvitations } from "./invitations.js";
import { figuresOf } from "./room-controls.js";
import { showOf } from "./shows.js";
import { call, may } from "./staff.js";
import { badge } from "./story.js";
import { written } from "./times.js";

/** @typedef {{id: string, presale: string}} Phase A presale, as the routes' parameters name it. */

const STALE_MS = 10_000; // the counts come from the database, so they are read less often than the line

/** @param {string} showId @param {() => Presale} presale @param {() => boolean} closed */
export function presaleAccess(showId, presale, closed) {
  const phase = { id: showId, presale: presale().id };
  const [figures, trouble, batches] = [el("dl", { class: "figures" }), el("div"), el("ul", { "class": "rows", "aria-label": "Batches of codes" })];
  const action = (/** @type {string} */ name, /** @type {() => Promise<boolean>} */ open, kind = "") => button(name, async () => (await tryTo(open)) && load(), kind);
  let [asked, readAt, listed] = [0, -Infinity, ""];

  /** @param {CodeBatch} batch */
  const batchRow = (batch) => el("li", {},
    el("div", {}, el("p", {}, batchName(batch)), el("p", { class: "small-print" },
      el("span", {}, `${count(batch.codes, "code")}, ${batch.generated ? "generated" : "uploaded"} ${written(batch.created_at, showOf(showId).time_zone, "brief")}`),
      el("span", {}, `${count(batch.used)} of ${count(batch.codes * batch.uses, "use")} taken`))),
    batch.revoked_at ? badge("revoked") : may("revokeCodes") && action("Revoke batch…", () => revokeCodes(phase, batch)));

  async function load() {
    const mine = ++asked;
    readAt = performance.now();
    try {
      const now = await call("listCodeBatches", phase);
      if (mine !== asked) return;
      fill(figures, ...figuresOf({ "Codes": now.codes, "In by a code": now.unlocked, "Invited": now.invited }));
      fill(trouble, now.codes + now.unlocked + now.invited === 0 && !closed() && el("p", { class: "muted" }, "Nobody can enter yet."));
      if (listed !== JSON.stringify(now.batches)) fill(batches, ...now.batches.map(batchRow), now.batches.length === 0 && el("li", { class: "muted" }, "It has no codes."));
      listed = JSON.stringify(now.batches);
    } catch (caught) {
      fill(trouble, notice("warning", asProblem(caught).message));
    }
  }

  const adding = el("div", { class: "choices" },
    action("Generate codes…", () => generateCodes(phase, presale().name)), action("Upload codes…", () => uploadCodes(phase, presale().name)),
    action("Invite…", () => changeInvitations(phase, presale().name, true)));
  return {
    summary: [figures, trouble, may("addCodes") && adding],
    details: el("details", {}, el("summary", {}, may("revokeCodes") ? "Batches, look-up and revoking" : may("lookUpCode") ? "Batches and look-up" : "Batches of codes"), el("div", { class: "halves" }, batches,
      el("div", { class: "stack" }, may("lookUpCode") && codeLookup(phase), may("revokeCodes") && el("div", { class: "choices" },
        action("Revoke codes…", () => revokeCodes(phase), "danger"), action("End invitations…", () => changeInvitations(phase, presale().name, false), "danger"))))),
    follow() {
      adding.hidden = closed();
      if (performance.now() - readAt > STALE_MS) load();
    },
  };
}
