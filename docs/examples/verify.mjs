// Works out a fan's position in an onsale line from their proofs (see proof.md). Needs Node 20 and no packages.
//   node verify.mjs KEY_FILE NUMBER PROOF_FILE...
// KEY_FILE is the text of /log-key. Each PROOF_FILE is one bare proof of that line, in any order: include the one from joining.
// Prints "position N" or "not shuffled yet", with the beacon's round if there is one. Otherwise says why and exits 1.
// It does not check that the key is the one that everyone gets, that NUMBER is yours, who else joined or was let in, that the log has
// these hashes (onsale audit does), or the beacon's signature and timing: compare the round with drand's. Only a proof that you were
// given before the shuffle shows that the seed was chosen beforehand.
/* global Buffer, console, process */
import { createHash, createPublicKey, verify } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** @typedef {Record<string, string>} Proof The stream, version and hash, the named lines, and the file that they came from. */
/** @type {(why: string) => never} */
const fail = (why) => { throw new Error(why); };
/** @type {(...parts: (string | Buffer)[]) => Buffer} */
const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
/** @type {(n: number | string, bytes: number) => Buffer} */
const bigEndian = (n, bytes) => Buffer.from(BigInt(n).toString(16).padStart(2 * bytes, '0'), 'hex');

/** @type {(line: string) => {id: Buffer, key: import('node:crypto').KeyObject}} */
function parseKey(line) {
  const [, id, base64] = /^onsale\+([0-9a-f]{8})\+(A[A-Za-z0-9+/]{43})$/.exec(line) ?? fail('the key file is not the text of /log-key');
  const bytes = Buffer.from(base64, 'base64');
  if (bytes[0] !== 1 || sha256('onsale\n', bytes).toString('hex', 0, 4) !== id) fail(`the key ${id} does not fit its ID`);
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: bytes.toString('base64url', 1) };
  return { id: Buffer.from(id, 'hex'), key: createPublicKey({ key: jwk, format: 'jwk' }) };
}

/** Reads a line's proof, and checks its signature. @type {(file: string, keys: ReturnType<typeof parseKey>[]) => Proof} */
function readProof(file, keys) {
  const note = readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();
  const [, text, base64] = /^((?:.+\n){3,})\n\u2014 onsale ([A-Za-z0-9+/]{91}=)$/.exec(note) ?? fail(`${file}: not one bare proof`);
  const signed = Buffer.from(base64, 'base64');
  const good = keys.some(({ id, key }) => id.equals(signed.subarray(0, 4)) && verify(null, Buffer.from(text), key, signed.subarray(4)));
  if (!good) fail(`${file}: the proof was changed, or none of the keys signed it`);
  const [stream, version, hash, ...named] = text.trimEnd().split('\n');
  const proof = { ...Object.fromEntries(named.map((line) => line.split(' '))), stream, version, hash, file };
  return proof.commitment && proof.joined ? proof : fail(`${file}: not a line's proof, since it has no commitment or last number`);
}

/** Refuses unless `b` can follow `a`: what is stated stays, and one version has one statement. @type {(a: Proof, b: Proof) => void} */
function checkAgreement(a, b) {
  const lasting = ['stream', 'commitment', ...(a.size ? ['size', 'round'] : []), ...(a.seed ? ['beacon', 'seed'] : [])];
  const names = a.version === b.version ? [...lasting, 'hash', 'time', 'joined', 'size', 'seed'] : lasting;
  for (const name of names) if (a[name] !== b[name]) fail(`${a.file} and ${b.file} disagree on the ${name}`);
  if (Number(b.joined) < Number(a.joined)) fail(`${b.file} is later than ${a.file}, but fewer have joined`);
  if (!a.size && Number(b.size) < Number(a.joined)) fail(`${b.file} shuffles fewer numbers than had joined in ${a.file}`);
}

/** Repeats the shuffle for one number. @type {(number: number, proof: Proof) => number} */
function position(number, proof) {
  const seed = Buffer.from(proof.seed, 'hex'), size = Number(proof.size);
  if (sha256(seed).toString('hex') !== proof.commitment) fail(`${proof.file}: the seed does not fit the commitment`);
  if (number > size) return number;
  const drawn = proof.beacon && proof.beacon !== 'none';
  const key = drawn ? sha256(seed, bigEndian(proof.round, 8), Buffer.from(proof.beacon, 'hex')) : seed;
  let x = number - 1;
  for (let step = 0; step < 90; step++) {
    const pivot = sha256(key, Buffer.of(0, step), bigEndian(0, 4)).readUIntBE(0, 6);
    const partner = (pivot + size - x) % size;
    if (sha256(key, Buffer.of(1, step), bigEndian(Math.max(x, partner), 4))[0] % 2 === 1) x = partner;
  }
  return x + 1;
}

try {
  const [keyFile, number, ...files] = process.argv.slice(2);
  if (files.length === 0 || !/^\d+$/.test(number)) fail('usage: node verify.mjs KEY_FILE NUMBER PROOF_FILE...');
  const keys = readFileSync(keyFile, 'utf8').trim().split(/\s+/).map(parseKey);
  const proofs = files.map((file) => readProof(file, keys)).sort((a, b) => Number(a.version) - Number(b.version));
  for (const { file, joined } of proofs) if (+number < 1 || +number > +joined) fail(`${file} covers 1 to ${joined}, and not ${number}`);
  for (let i = 1; i < proofs.length; i++) checkAgreement(proofs[i - 1], proofs[i]);
  const last = proofs[proofs.length - 1];
  const round = last.round ? ` (beacon round ${last.round}${last.beacon === 'none' ? ' was missed' : ''})` : '';
  console.log((last.seed ? `position ${position(Number(number), last)}` : 'not shuffled yet') + round);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
