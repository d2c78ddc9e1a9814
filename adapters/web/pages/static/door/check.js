// Checks one code: with the server if it answers in time, and else against the list.

/** @import { Scan, Verdict } from "./ledger.js" */
/** @import { Sync } from "./sync.js" */
import { asProblem } from "../shared/api.js";
import { now } from "../shared/clock.js";
import { device } from "./device.js";
import { CANCELLED, decide, isAhead, remember } from "./ledger.js";
import { sendScan } from "./server.js";
import { isSilence } from "./sync.js";

/** How long a fan waits for the server before the list decides. */
const PATIENCE_MS = 1000;
/** The wait for a code that only the server could admit. */
const LONG_PATIENCE_MS = 4000;

const PERHAPS_OWN = "The list has someone inside for this seat, which may be this scanner's own scan that got no answer. Only the server can tell.";

/** @typedef {{scanId: string, unlisted?: boolean}} Attempt `unlisted` means that the list lacked its ticket at one of its tries. */

/**
 * The scans that got no answer and let nobody through, by direction and code. The server may have recorded such an
 * entry, so the next try has the same id, and is not refused as a second scan.
 * @type {Map<string, Attempt>}
 */
const unanswered = new Map();

/** The server drops the same characters from around a code before it checks it. @param {string} code */
export const unpadded = (code) => code.replace(/^[\s\p{C}]+|[\s\p{C}]+$/gu, "");

/** Tries a second time at once if the connection breaks. @param {Sync} sync @param {Scan} scan @param {number} patience */
async function askServer(sync, scan, patience) {
  const deadline = performance.now() + patience;
  for (let tries = 1; ; tries++) {
    try {
      return await sendScan(sync.list.showId, scan, deadline - performance.now());
    } catch (caught) {
      const problem = asProblem(caught);
      if (problem.status === 0 && tries === 1 && deadline - performance.now() > patience / 10) continue;
      sync.failed(problem);
      if (isSilence(problem)) return undefined;
      throw problem;
    }
  }
}

/** @param {Sync} sync @param {Scan} scan @param {Attempt} attempt @returns {Promise<Verdict & {answered?: boolean}>} */
async function judge(sync, scan, attempt) {
  const { list } = sync;
  // A browser hashes only over HTTPS. With no hash or no storage, scans still work online.
  let [hash, ahead] = ["", false];
  try {
    await list.load();
    if (isSecureContext) hash = await list.hashOf(scan.code);
    ahead = await isAhead(list, hash);
  } catch (caught) {
    asProblem(caught);
  }
  const before = list.read(hash);
  attempt.unlisted ||= !before.listed;
  const listCanTell = before.listed && !(attempt.unlisted && before.listed.inside);
  if (!ahead && (sync.online !== false || !listCanTell)) {
    const answer = await askServer(sync, scan, listCanTell || sync.online === false ? PATIENCE_MS : LONG_PATIENCE_MS);
    if (answer && hash) await remember(list, hash, scan, answer).catch(asProblem);
    if (answer) return { ...answer, answered: true, why: list.cancelled && answer.result === "void" ? CANCELLED : undefined };
  }
  if (!hash) return { result: "not_checked", why: "There is no connection, and this scanner cannot work offline." };
  const verdict = { ...(await decide(list, hash, scan, before)), offline: true };
  const perhapsOwn = attempt.unlisted && verdict.result === "already_used" && !verdict.first_entry;
  return perhapsOwn ? { ...verdict, result: "not_checked", why: PERHAPS_OWN } : verdict;
}

/** @param {Sync} sync @param {string} code @param {Scan["direction"]} direction @returns {Promise<Verdict>} */
export async function check(sync, code, direction) {
  const key = `${direction} ${code}`;
  const attempt = unanswered.get(key) ?? { scanId: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  unanswered.set(key, attempt);
  try {
    const verdict = await judge(sync, { code, direction, scan_id: attempt.scanId, gate: device.gate, scanned_at: new Date(now()).toISOString() }, attempt);
    const queued = verdict.offline && (verdict.result === "admitted" || verdict.result === "left");
    if (verdict.answered || queued) unanswered.delete(key);
    if (queued) await sync.queued();
    return verdict;
  } catch (caught) {
    return { result: "not_checked", why: asProblem(caught).message };
  }
}
