// Keeps the scanner and the server in step: finds out whether the server answers, uploads scans, and refreshes the list.

/** @import { Problem } from "../shared/api.js" */
import { asProblem } from "../shared/api.js";
import { poll, setClock } from "../shared/clock.js";
import { installWorker } from "../shared/offline-page.js";
import { changeDevice, device } from "./device.js";
import { countWaiting, readWaiting, settle } from "./ledger.js";
import { List } from "./list.js";
import { readList, readScanner, upload } from "./server.js";

const ROUND_MS = { online: 10_000, offline: 2000, revoked: 60_000 };
const BATCH = 200;

/** @param {Problem} problem */
export const isSilence = (problem) => problem.uncertain || problem.status === 429;

/** Sends "change" when any of its fields may have changed. */
export class Sync extends EventTarget {
  /** @type {boolean | undefined} undefined until the first answer or failure */
  online;
  waiting = 0;
  /** The uploaded scans that the server would have refused. */
  irregular = 0;
  /** Why an upload or the list fails although the server answers. */
  trouble = "";
  /** Whether the page opens with no connection. */
  installed = false;
  #key = device.key;
  #hasFullList = false;
  #otherTabs = new BroadcastChannel("door");
  /** @type {Promise<void> | undefined} */
  #running;
  #wake = () => {};

  /** @param {string} showId */
  constructor(showId) {
    super();
    this.list = new List(showId);
  }

  /** @param {AbortSignal} signal */
  start(signal) {
    this.#otherTabs.onmessage = () => this.#recount();
    signal.addEventListener("abort", () => (this.#otherTabs.onmessage = null));
    addEventListener("offline", () => this.#setOnline(false), { signal });
    this.#wake = poll(signal, () => ROUND_MS[device.revoked ? "revoked" : this.online ? "online" : "offline"], () => this.round());
    this.list.load().catch(asProblem).then(() => this.#recount()).then(() => this.round());
  }

  /** Takes note of a scan's request that got no answer, or was refused for its key. @param {Problem} problem */
  failed(problem) {
    if (problem.signedOut) this.#noteRevoked();
    this.#setOnline(!isSilence(problem));
    this.#wake();
  }

  /** Takes note of a scan that now waits. */
  async queued() {
    this.#otherTabs.postMessage(null);
    await this.#recount();
    if (this.online) this.#wake();
  }

  /** Joins the round that is running, if there is one. */
  round() {
    return (this.#running ??= this.#round().finally(() => (this.#running = undefined)));
  }

  async #round() {
    try {
      if (!this.online || !this.installed || device.revoked) await this.#greet();
      const refused = await this.#upload();
      if (isSecureContext) await this.#refresh();
      this.trouble = refused;
    } catch (caught) {
      const problem = asProblem(caught);
      if (problem.signedOut) this.#noteRevoked();
      else if (isSilence(problem)) this.online = false;
      else this.trouble = problem.message;
    }
    await this.#recount();
  }

  /** A small request with a short time-out, so that a dead connection does not hold up a round for long. */
  async #greet() {
    const show = (await readScanner()).shows.find(({ id }) => id === this.list.showId);
    if (device.show) changeDevice({ revoked: false, show: show ?? device.show });
    this.#setOnline(true);
    setClock().catch(asProblem);
    installWorker("door").then((installed) => {
      this.installed = installed;
      this.dispatchEvent(new Event("change"));
    });
  }

  /** A show whose scans are refused holds up no other's. @returns {Promise<string>} why some still wait */
  async #upload() {
    const refusals = new Map();
    for (;;) {
      const all = (await readWaiting()).filter(({ showId }) => !refusals.has(showId));
      if (all.length === 0) return [...refusals.values()].join(" ");
      const { showId } = all[0];
      const batch = all.filter((each) => each.showId === showId).slice(0, BATCH);
      try {
        const { results } = await upload(showId, batch.map(({ scan }) => scan));
        await settle(batch);
        this.irregular += results.filter(({ result }) => result === "already_used" || result === "void").length;
        this.#otherTabs.postMessage(null);
        await this.#recount();
      } catch (caught) {
        const problem = asProblem(caught);
        if (isSilence(problem)) throw problem;
        refusals.set(showId, `Scans for the show ${showId} are kept, but cannot be uploaded. ${problem.message}`);
      }
    }
  }

  /** Each page load starts with the full list, in case the server was restored from a backup. */
  async #refresh() {
    const [since, askedAt] = [(this.#hasFullList && this.list.head?.version) || "", Date.now()];
    await this.list.save(await readList(this.list.showId, since), since, askedAt);
    this.#hasFullList = true;
  }

  /** The refusal may be a late one, of a key that has been replaced since. */
  #noteRevoked() {
    if (this.#key === device.key) changeDevice({ revoked: true });
  }

  async #recount() {
    this.waiting = await countWaiting().catch((caught) => (asProblem(caught), this.waiting));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} online */
  #setOnline(online) {
    this.online = online;
    this.dispatchEvent(new Event("change"));
  }
}
