// A presale's code that the fan has brought, in a link or in the form, until it is used.

/** @import { Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { t } from "../shared/language.js";
import { Note } from "../shared/notes.js";

/** A code waits this long for its owner to sign in. After that, the next person at a shared computer cannot use it up. */
const KEPT_MS = 3_600_000;

/** @typedef {{presale: string, code: string, at: number}} Brought `presale` is "" if the link names none */

export class Code {
  /** @type {Brought | undefined} */
  brought;
  /** Why the code that was brought did not unlock its presale. */
  refusal = "";

  /** In storage, because the link in the sign-in mail opens another tab. @type {Note<Brought>} */
  #note;

  /** @param {string} showId */
  constructor(showId) {
    this.#note = new Note("presale code of", showId, "show"); // a key that ends with an id would be taken for a fan's
    const kept = this.#note.read();
    if (kept && Date.now() - kept.at < KEPT_MS) this.brought = kept;
    else if (kept) this.forget();
  }

  /** Takes the code out of the URL's fragment, which no server sees, and out of the address bar. Reports whether there was one. */
  takeFromAddress() {
    const found = this.takeFrom(location.hash);
    if (found) history.replaceState(history.state, "", location.pathname + location.search);
    return found;
  }

  /** Keeps the code of a link, and reports whether it has one. @param {string} fragment */
  takeFrom(fragment) {
    const link = new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B"));
    const code = link.get("code");
    if (code) this.keep(link.get("presale") ?? new URLSearchParams(location.search).get("presale") ?? "", code);
    return Boolean(code);
  }

  /** @param {string} presale @param {string} code */
  keep(presale, code) {
    this.brought = { presale, code, at: Date.now() };
    this.refusal = "";
    this.#note.write(this.brought);
  }

  forget() {
    this.brought = undefined;
    this.refusal = "";
    this.#note.write(undefined);
  }

  /** Unlocks the code's presale if the fan is signed in. Otherwise, or if that fails, the page shows the form. @param {Visit} visit */
  async use({ phases, fan }) {
    if (!this.brought) return;
    const { listed } = phases;
    const presale = this.brought.presale || (listed.length === 1 ? listed[0].id : "");
    if (listed.length === 0 || (presale && !listed.some(({ id }) => id === presale))) {
      phases.news = t("presale.code_outdated");
      return this.forget();
    }
    phases.showOverview(true);
    if (!fan) return;
    if (!presale) return this.#note.write(undefined);
    try {
      await phases.unlock(presale, this.brought.code);
      this.forget();
    } catch (caught) {
      const problem = asProblem(caught);
      this.refusal = problem.message;
      if (!problem.uncertain) this.#note.write(undefined); // a page that starts again before the answer still has the code
    }
  }
}
