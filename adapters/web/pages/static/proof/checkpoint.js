// Reading and verifying signed checkpoints, as docs/proof.md specifies them. WebCrypto is not used: older browsers
// have no Ed25519 in it, and on plain HTTP there is none at all.

import * as shuffle from "../shuffle.js";
import * as ed25519 from "../vendor/ed25519.js";
import { sha256, sha512 } from "../vendor/sha2.js";

ed25519.hashes.sha512 = sha512;

/**
 * What a line's checkpoint states. The fields from `size` on appear as the line gets that far.
 * @typedef {{stream: string, version: number, hash: string, time: number, commitment: string, joined: number,
 *   size?: number, round?: number, beacon?: string, seed?: string}} Checkpoint
 */

const QUICKNET = { genesis: 1692803367_000, period: 3000 };

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
/** @param {Uint8Array} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {Uint8Array} bytes */
const digest = (bytes) => sha256(bytes).buffer;

/** Returns what a proof states, if one of the keys signed it. @param {string} proof @param {string} keys as /log-key gives them @returns {Checkpoint | undefined} */
export function open(proof, keys) {
  const [, text, encoded] = /^((?:.+\n)+)\n— onsale ([A-Za-z0-9+/]{91}=)\n$/.exec(proof) ?? [];
  if (!text) return undefined;
  const signature = fromBase64(encoded);
  const signed = [...keys.matchAll(/^onsale\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/gm)].some(([, id, key]) =>
    id === toHex(signature.slice(0, 4)) && ed25519.verify(signature.slice(4), new TextEncoder().encode(text), fromBase64(key).slice(1), { zip215: false }));
  if (!signed) return undefined;
  const [stream, version, hash, ...rest] = text.trimEnd().split("\n");
  const stated = Object.fromEntries(rest.map((line) => line.split(" ")));
  const number = (/** @type {string} */ name) => (name in stated ? Number(stated[name]) : undefined);
  return {
    stream, version: Number(version), hash, time: Date.parse(stated.time), commitment: stated.commitment, joined: number("joined") ?? 0,
    size: number("size"), round: number("round"), beacon: stated.beacon, seed: stated.seed,
  };
}

/** The proof of one stream among several. @param {string} text @param {string} stream */
export const proofOf = (text, stream) => text.match(/(?:.+\n)+\n— .+\n/g)?.find((proof) => proof.startsWith(`${stream}\n`));

/** In milliseconds since 1970. @param {number} round */
export const roundDue = (round) => QUICKNET.genesis + (round - 1) * QUICKNET.period;

/** @param {Checkpoint} checkpoint */
export const seedFits = ({ seed = "", commitment }) => /^[0-9a-f]{64}$/.test(seed) && toHex(sha256(fromHex(seed))) === commitment;

/** The position of a number, by a checkpoint that has the seed. @param {Checkpoint} checkpoint @param {number} number */
export function positionOf({ seed = "", size = 0, round, beacon }, number) {
  const key = round && beacon !== "none" ? toHex(sha256(fromHex(seed + round.toString(16).padStart(16, "0") + beacon))) : seed;
  return shuffle.position(key, size, number, digest);
}
