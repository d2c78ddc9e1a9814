// What a fan's proofs show, fail to show, and cannot show.

/** @import { Kept } from "../show/kept-proofs.js" */
/** @import { Checkpoint } from "./checkpoint.js" */
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { open, positionOf, roundDue, seedFits } from "./checkpoint.js";

/** @typedef {{kind: "good" | "bad" | "open", text: string | Node}} Finding `open` is what could not be checked */
/** @typedef {Checkpoint & Kept} Held */

const ROUNDS_AT = "https://api.drand.sh/52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971/public/";
const LEAD_MS = 3000;

/** @param {Finding["kind"]} kind @returns {(text: string | Node) => Finding} */
const finding = (kind) => (text) => ({ kind, text });
const [good, bad, unknown] = [finding("good"), finding("bad"), finding("open")];

/** Whether a later checkpoint can belong to the history of an earlier one. @param {Checkpoint} a @param {Checkpoint} b */
function follows(a, b) {
  const stays = /** @type {const} */ (["commitment", "size", "round", "beacon", "seed"]).every((name) => a[name] === undefined || a[name] === b[name]);
  const roundAddedLate = a.size !== undefined && a.round !== b.round;
  const leftOut = a.size === undefined && a.joined > (b.size ?? Infinity);
  return stays && !roundAddedLate && !leftOut && a.joined <= b.joined && (a.version !== b.version || a.hash === b.hash);
}

/**
 * @param {object} evidence
 * @param {string} evidence.stream
 * @param {string} evidence.keys
 * @param {Kept[]} evidence.proofs all that the fan holds, and the public one
 * @param {boolean} evidence.withPublic whether the public one could be had
 * @param {number} evidence.number
 * @param {number[]} evidence.positions those that the page and the server have given
 * @returns {Promise<Finding[]>}
 */
export async function examine({ stream, keys, proofs, withPublic, number, positions }) {
  const held = proofs.flatMap((kept) => {
    const checkpoint = open(kept.proof, keys);
    return checkpoint?.stream === stream ? { ...kept, ...checkpoint } : [];
  }).sort((a, b) => a.version - b.version);
  if (held.length < proofs.length) return [bad(t("proof.signature_bad"))];

  const latest = held[held.length - 1];
  // A fan gets a second number only after the shuffle, and so behind it.
  const renumbered = number <= (latest.size ?? Infinity) && held.some((each) => each.number !== number);
  const oneHistory = held.every((earlier, i) => held.slice(i + 1).every((later) => follows(earlier, later)));
  return [
    good(t("proof.signature_good")),
    number <= latest.joined && !renumbered ? good(t("proof.number_good", { number, joined: latest.joined })) : bad(t("proof.number_bad", { number })),
    !oneHistory ? bad(t("proof.history_bad")) : withPublic ? good(t("proof.history_good")) : unknown(t("proof.history_open")),
    aboutSeed(held, latest, number),
    ...(seedFits(latest) ? [await aboutPosition(latest, number, positions)] : []),
    ...aboutBeacon(held, latest),
    unknown(t("proof.beyond")),
  ];
}

/** @param {Held[]} held @param {Held} latest @param {number} number */
function aboutSeed(held, latest, number) {
  if (!latest.seed) return unknown(t("proof.seed_sealed"));
  if (!seedFits({ ...latest, commitment: held[0].commitment })) return bad(t("proof.seed_bad"));
  if (held[0].seed) return unknown(t("proof.seed_open"));
  return number > (latest.size ?? 0) ? unknown(t("proof.seed_behind")) : good(t("proof.seed_good"));
}

/** @param {Held} latest @param {number} number @param {number[]} told */
async function aboutPosition(latest, number, told) {
  const position = await positionOf(latest, number);
  const other = told.find((each) => each !== position);
  if (other) return bad(t("proof.position_bad", { position, other }));
  return good(number > (latest.size ?? 0) ? t("proof.position_behind", { position }) : t("proof.position_good", { position }));
}

/** @param {Held[]} held @param {Held} latest */
function aboutBeacon(held, { size, round, beacon }) {
  if (size === undefined) return [];
  if (!round) return [unknown(t("proof.no_beacon"))];
  if (beacon === "none") return [unknown(t("proof.beacon_missed"))];
  const due = roundDue(round);
  const late = held.some((each) => each.size === undefined && (each.time + LEAD_MS > due || Date.parse(each.asked_at ?? "") > due));
  const seen = held.some((each) => each.size !== undefined && each.device_time < due);
  const link = el("a", { href: ROUNDS_AT + round, target: "_blank", rel: "noopener noreferrer" }, t("proof.round", { round: String(round) }));
  return [
    late ? bad(t("proof.size_bad")) : seen ? good(t("proof.size_good")) : unknown(t("proof.size_open")),
    ...(beacon ? [unknown(t("proof.round_open", { link, signature: el("code", {}, beacon) }))] : []),
  ];
}
