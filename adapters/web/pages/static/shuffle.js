// The line's shuffle, as docs/waiting-room.md specifies it. It imports nothing, so anyone can run it to check a place.

const ROUNDS = 90;

/** @param {string} seedHex */
function parseSeed(seedHex) {
  if (!/^[0-9a-f]{64}$/i.test(seedHex)) throw new RangeError("a seed is 64 hexadecimal digits");
  return Uint8Array.from({ length: 32 }, (_, i) => parseInt(seedHex.slice(2 * i, 2 * i + 2), 16));
}

/** @typedef {(input: Uint8Array<ArrayBuffer>) => ArrayBuffer | Promise<ArrayBuffer>} Sha256 */

/** @type {Sha256} */
const subtleSha256 = (input) => crypto.subtle.digest("SHA-256", input);

/** @param {Sha256} sha256 @param {Uint8Array} seed @param {0 | 1} purpose @param {number} round @param {number} n */
async function hash(sha256, seed, purpose, round, n) {
  const input = new Uint8Array([...seed, purpose, round, n >>> 24, n >>> 16, n >>> 8, n]);
  return new DataView(await sha256(input));
}

/**
 * The position in line of the fan with this number, counting from 1. Those who joined after the shuffle keep their number.
 * @param {string} seedHex the status's shuffle.seed
 * @param {number} size the status's shuffle.size
 * @param {number} number from the answer to joining
 * @param {Sha256} [sha256] for where there is no SubtleCrypto
 */
export async function position(seedHex, size, number, sha256 = subtleSha256) {
  const seed = parseSeed(seedHex);
  if (!Number.isInteger(size) || size < 0 || size >= 2 ** 32) throw new RangeError("a size is a whole number from 0");
  if (!Number.isInteger(number) || number < 1) throw new RangeError("a number is a whole number from 1");
  if (number > size) return number;
  let x = number - 1;
  for (let round = 0; round < ROUNDS; round++) {
    const key = await hash(sha256, seed, 0, round, 0);
    const pivot = key.getUint32(0) * 2 ** 16 + key.getUint16(4);
    const partner = (pivot + size - x) % size;
    const coin = await hash(sha256, seed, 1, round, Math.max(x, partner));
    if (coin.getUint8(0) & 1) x = partner;
  }
  return x + 1;
}

/** What the status must have shown as its commitment, if this is the seed. @param {string} seedHex */
export async function commitment(seedHex) {
  const sum = new Uint8Array(await subtleSha256(parseSeed(seedHex)));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
