// The phases of the sale that are open to this fan, and which of them the page shows. Each phase has a Line of its own,
// so a place or a pass is never used for another phase.

/** @import { Status } from "#api" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { t } from "../shared/language.js";
import { beforeSale, livePresales, phaseName, phaseToShow, saleOver } from "../shared/sale-state.js";
import { Line } from "./line.js";

/** How soon the fan's presales are read again once they may have changed. */
const RECHECK_MS = 5000;

/** The history entry keeps `phase`, which was last shown, `chosen`, which the fan asked for, and `overview`. @param {object} changes */
const remember = (changes) => history.replaceState({ ...history.state, ...changes }, "");

export class Phases {
  /** Why the page has left a presale. */
  news = "";

  #visit;
  /** The presales that the fan has unlocked or is invited to. @type {Map<string, {line: Line, following: AbortController}>} */
  #presales = new Map();
  /** The presales as they stood when the fan's were last read, or undefined if those must be read again. @type {string | undefined} */
  #readAt;
  /** The phase that was last shown, also before a reload. @type {string | undefined} */
  #phase = history.state?.phase;
  #requests = 0;
  #hurry = () => {};

  /** @param {Visit} visit @param {Status} status the general sale's */
  constructor(visit, status) {
    this.#visit = visit;
    this.general = new Line(visit, status);
    this.shown = this.general;
  }

  /** The lines of the fan's presales, and then the general sale's. */
  get lines() {
    return [...[...this.#presales.values()].map(({ line }) => line), this.general];
  }

  /** The show's presales that have not closed, whether the fan's or not. */
  get listed() {
    return livePresales(this.general.status.sale).filter(({ id }) => !this.#presales.has(id) || !saleOver(this.lineOf(id).status.sale));
  }

  /** Whether the list of presales is shown in place of the phase's own steps. */
  get overview() {
    const { presale, status, waiting, asksForFan } = this.shown;
    if (asksForFan || this.listed.length === 0) return false;
    if (presale && status.sale.phase === "sold_out") return true;
    return history.state?.overview ?? (!presale && history.state?.chosen !== "" && beforeSale(status.sale) && !waiting);
  }

  /** Whether the fan may enter a presale. @param {string} presale */
  has(presale) {
    return this.#presales.has(presale);
  }

  /** The general sale's line, unless this is one of the fan's presales. @param {string} presale */
  lineOf(presale) {
    return this.#presales.get(presale)?.line ?? this.general;
  }

  /** Polls every phase's status until the signal aborts. @param {AbortSignal} signal */
  follow(signal) {
    this.general.follow(signal);
    document.addEventListener("visibilitychange", () => (this.#readAt = undefined), { signal }); // a code may be used on another device
    this.#hurry = poll(signal, RECHECK_MS, () => (document.hidden || this.#readAt === this.#states ? undefined : this.read().then(() => this.#visit.changed())));
  }

  get #states() {
    return livePresales(this.general.status.sale).map(({ id, state }) => `${id} ${state}`).join();
  }

  /** Call this when the server may have shut the fan out of a presale. */
  recheck() {
    this.#readAt = undefined;
    this.#hurry();
  }

  /** Reads which presales are the fan's, and their statuses. A show with no presale ahead costs no request. */
  async read() {
    const { show, fan } = this.#visit;
    const [request, states] = [++this.#requests, this.#states];
    const live = livePresales(this.general.status.sale).map(({ id }) => id);
    const mine = fan && live.length > 0 ? (await api.myPresales(show.id)).filter((id) => live.includes(id)) : [];
    const statuses = await Promise.all(mine.filter((id) => !this.has(id)).map((id) => api.lineStatus(show.id, id)));
    if (mine.some((id) => !show.presales?.some((terms) => terms.id === id))) this.#visit.show = await api.show(show.id, "no-cache");
    if (request !== this.#requests) return;
    this.#readAt = states;
    for (const [id, { following }] of this.#presales) {
      if (mine.includes(id)) continue;
      following.abort();
      this.#presales.delete(id);
    }
    const lines = statuses.map((status) => new Line(this.#visit, status));
    for (const line of lines) {
      const following = new AbortController();
      this.#presales.set(line.presale, { line, following });
      line.follow(following.signal);
    }
    await Promise.all(lines.map((line) => line.advance().catch(api.asProblem))); // the first poll tries again
  }

  /** Uses a code, and goes to its presale if that is open or the fan has no other phase to buy in. @param {string} presale @param {string} code */
  async unlock(presale, code) {
    await api.unlock(this.#visit.show.id, presale, code);
    await this.read();
    await this.#visit.allowance.findPresales();
    const line = this.lineOf(presale);
    const goes = this.has(presale) && (!beforeSale(line.status.sale) || this.lines.every((other) => other === line || (other === this.general && beforeSale(other.status.sale))));
    this.news = "";
    remember(goes ? { chosen: presale, overview: undefined } : { overview: true });
  }

  /** @param {string} presale "" for the general sale */
  choose(presale) {
    remember({ chosen: presale, overview: undefined });
    this.news = "";
    this.#visit.changed();
  }

  /** Shows the list of presales. With undefined the page decides. @param {true | undefined} overview */
  showOverview(overview) {
    remember({ overview });
  }

  /**
   * Moves to the phase that should be shown now. Seats that were picked in another phase are dropped.
   * @param {string} [basket] the phase of the fan's unpaid order, which goes before their choice
   */
  settle(basket) {
    const listed = this.listed.map(({ id }) => id);
    const lines = this.lines.filter(({ presale }) => !presale || listed.includes(presale));
    const [left, was, chosen] = [this.shown, this.#phase, history.state?.chosen];
    const line = this.lineOf(phaseToShow(lines.map(({ status }) => status), was, basket ?? chosen));
    [this.shown, this.#phase] = [line, line.presale];
    if (line.presale === was || (was === undefined && listed.length === 0)) return;
    if (left.presale === was) this.news = this.#whyLeft(left, listed, chosen === line.presale);
    remember({ phase: line.presale, chosen: chosen === line.presale ? chosen : undefined });
    if (was === undefined) return;
    remember({ waitlist: undefined });
    this.#visit.categories.clear();
    this.#visit.selection.set([]);
    for (const each of new Set([line, this.general])) each.hurry();
  }

  /** @param {Line} line @param {string[]} listed @param {boolean} byChoice */
  #whyLeft({ presale, terms, status }, listed, byChoice) {
    const phase = terms ? phaseName(terms) : t("presale.unnamed");
    if (!presale || byChoice) return "";
    if (!listed.includes(presale)) return t("presale.closed", { phase });
    if (!this.has(presale)) return t("presale.shut", { phase });
    return status.sale.phase === "sold_out" ? t("presale.sold_out", { phase }) : "";
  }
}
