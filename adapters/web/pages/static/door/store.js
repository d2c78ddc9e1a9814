// The scanner's IndexedDB. A transaction covers all stores, so two tabs never decide on one ticket at the same time.

import { Problem } from "../shared/api.js";

/**
 * @typedef {object} Stores
 * @property {IDBObjectStore} head One record: which list `parts` make up. See list.js.
 * @property {IDBObjectStore} parts The server's full list, and the amendments since.
 * @property {IDBObjectStore} seen What this device's own scans say of each ticket. See ledger.js.
 * @property {IDBObjectStore} waiting Scans to upload, oldest first. Only these have codes.
 */
const NAMES = ["head", "parts", "seen", "waiting"];

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let erased = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answerTo = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

function open() {
  const opening = indexedDB.open("door", 1);
  opening.onupgradeneeded = () => NAMES.forEach((name) => opening.result.createObjectStore(name, { autoIncrement: true }));
  return answerTo(opening);
}

/**
 * Resolves once the work is on disk. The work may await nothing but this transaction's requests.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work
 */
export async function transact(mode, work) {
  try {
    if (erased) throw new DOMException("signed out", "InvalidStateError");
    const transaction = (await (database ??= open())).transaction(NAMES, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("aborted", "AbortError"));
    });
    const [head, parts, seen, waiting] = NAMES.map((name) => transaction.objectStore(name));
    return (await Promise.all([work({ head, parts, seen, waiting }), ended]))[0];
  } catch (caught) {
    if (!(caught instanceof DOMException)) throw caught;
    database = undefined; // iOS drops the connection while the page sleeps
    throw new Problem({ status: 400, code: "no_storage", detail: "this browser cannot store scans, so it cannot scan offline; free some space, and use no private window" });
  }
}

/** Empties every store. This page can store nothing afterwards, so an answer that arrives late leaves nothing behind. */
export function erase() {
  const clearing = transact("readwrite", (stores) => Object.values(stores).forEach((store) => store.clear()));
  erased = true;
  return clearing;
}
