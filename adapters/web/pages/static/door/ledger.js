// This device's own scans: what they say of each ticket, the decisions that it takes offline, and the scans that wait for upload.

/** @import { OfflineScan, ScanResult } from "#api" */
/** @import { Details, List, Reading } from "./list.js" */
import { answerTo, transact } from "./store.js";

/**
 * @typedef {{at: string, gate: string, scanned_at?: string, other_ticket?: boolean}} First
 * @typedef {Details & Pick<ScanResult, "test" | "being_refunded"> & {
 *   result: ScanResult["result"] | "not_listed" | "not_checked", first_entry?: First, offline?: boolean, why?: string}} Verdict
 * @typedef {Required<OfflineScan>} Scan
 * @typedef {Details & {inside: boolean, void?: boolean, first?: First, scanId: string, knownAt: number}} Seen
 *   `knownAt` is when the server was known to have the scan, by this device's clock. It is Infinity while the scan waits.
 * @typedef {{showId: string, ticketId: string, scan: Scan}} Waiting
 */

export const CANCELLED = "The show is cancelled.";

/** @param {List} list @param {string} hash */
const ticketIdOf = (list, hash) => list.find(hash)?.id ?? hash;

/** Whether a scan of this ticket waits for upload, so that the server knows less of it than this device. @param {List} list @param {string} hash */
export async function isAhead(list, hash) {
  const own = await transact("readonly", ({ seen }) => answerTo(seen.get([list.showId, ticketIdOf(list, hash)])));
  return own?.knownAt === Infinity;
}

/** Notes the server's answer, which the list will lack until its next amendment. @param {List} list @param {string} hash @param {Scan} scan @param {ScanResult} answer */
export async function remember(list, hash, scan, { result, seat, ticket_type_name, first_entry }) {
  if (!seat || result === "too_many_scans") return;
  const key = [list.showId, ticketIdOf(list, hash)];
  await transact("readwrite", async ({ seen }) => {
    /** @type {Seen | undefined} */
    const before = await answerTo(seen.get(key));
    if (before?.knownAt === Infinity) return; // another tab has decided offline meanwhile
    if (scan.direction === "out" && !before && !list.find(hash)) return; // an exit's answer does not say whether the ticket is void
    seen.put(/** @satisfies {Seen} */ ({
      seat, ticket_type_name, scanId: scan.scan_id, knownAt: Date.now(),
      inside: result === "admitted" || result === "already_used",
      void: scan.direction === "out" ? before?.void : result === "void",
      first: result === "admitted" ? { at: scan.scanned_at, gate: scan.gate } : first_entry,
    }), key);
  });
}

/**
 * Decides from the list, or from this device's own scan if that is newer. A fan is let through only once the scan is stored.
 * @param {List} list @param {string} hash @param {Scan} scan
 * @param {Reading} before The list before the scan was sent. It says who is inside, since a newer one may have this very scan.
 * @returns {Promise<Verdict>}
 */
export function decide(list, hash, scan, before) {
  const [listed, ticketId, entering] = [list.find(hash), ticketIdOf(list, hash), scan.direction === "in"];
  const reading = before.listed ? before : list.read(hash);
  return transact("readwrite", async ({ seen, waiting }) => {
    /** @type {Seen | undefined} */
    const own = await answerTo(seen.get([list.showId, ticketId]));
    const ticket = own && own.knownAt >= reading.askedAt ? own : listed && reading.listed;
    if (list.head && list.cancelled && entering) return { result: "void", why: CANCELLED };
    if (!ticket) return list.head ? { result: "not_listed" } : { result: "not_checked", why: "There is no connection, and this scanner has no list yet." };
    const details = { seat: ticket.seat, ticket_type_name: ticket.ticket_type_name };
    const isVoid = ticket.void || listed?.void;
    if (entering && isVoid) return { ...details, result: "void" };
    if (entering && ticket.inside) return { ...details, result: "already_used", first_entry: own?.first };
    if (!entering && isVoid && !own?.inside) return { ...details, result: "not_inside" }; // it may be a former holder's code
    // Any other exit is recorded also if the list has nobody inside, since the fan may have come in at another gate after it was made.
    const first = entering ? { at: scan.scanned_at, gate: scan.gate } : undefined;
    seen.put(/** @satisfies {Seen} */ ({ ...details, inside: entering, void: isVoid, first, scanId: scan.scan_id, knownAt: Infinity }), [list.showId, ticketId]);
    waiting.add(/** @satisfies {Waiting} */ ({ showId: list.showId, ticketId, scan }));
    return { ...details, result: entering ? "admitted" : "left" };
  });
}

export const countWaiting = () => transact("readonly", ({ waiting }) => answerTo(waiting.count()));

/** Oldest first. @returns {Promise<(Waiting & {key: IDBValidKey})[]>} */
export const readWaiting = () => transact("readonly", async ({ waiting }) => {
  const [keys, all] = await Promise.all([answerTo(waiting.getAllKeys()), answerTo(waiting.getAll())]);
  return all.map((each, n) => ({ ...each, key: keys[n] }));
});

/** Forgets the codes of scans that the server has taken. @param {(Waiting & {key: IDBValidKey})[]} uploaded */
export const settle = (uploaded) => transact("readwrite", async ({ seen, waiting }) => {
  for (const { key, showId, ticketId, scan } of uploaded) {
    waiting.delete(key);
    /** @type {Seen | undefined} */
    const own = await answerTo(seen.get([showId, ticketId]));
    if (own?.scanId === scan.scan_id) seen.put({ ...own, knownAt: Date.now() }, [showId, ticketId]);
  }
});
