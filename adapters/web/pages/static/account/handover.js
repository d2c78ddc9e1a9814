// The session of a tab that a venue's frame has opened. It is kept in that tab alone, with no cookie and no offline
// copy of tickets, since signing out of the venue's site could clear neither.

import { host } from "../shared/host.js";

/** @typedef {{token: string, email?: string, until?: number}} Handed `until` is for a tab that cannot see its frame */

const KEY = "handed over";
const UNWATCHED_MS = 15 * 60_000;
const CHECK_MS = 500;

export const isReceipt = (/** @type {string} */ path) => /^\/orders\/[^/]+\/receipt(\?|$)/.test(path);

/** A receipt has no script to send a token with, so handover-page.js shows it. @param {string} path */
export const handedPath = (path) => (isReceipt(path) ? `/auth/handover?${new URLSearchParams({ next: path })}` : path);

/** The id of the fan in the frame that opened this tab, "" if nobody is signed in there, or undefined if it is out of reach. */
function fanInFrame() {
  try {
    return window.opener?.closed === false ? window.opener.document.documentElement.dataset.fan : undefined;
  } catch {
    return undefined; // another site's page has taken the frame's place
  }
}

/** A venue's Cross-Origin-Opener-Policy hides the frame. An address that was typed has no referrer. @param {Handed} handed */
const lasts = ({ token, until }) =>
  (until ? Date.now() < until && document.referrer.startsWith(`${location.origin}/`) : fanInFrame() === token.split(".")[0]);

/** @param {string} token @param {string} [email] */
export function keepHanded(token, email) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ token, email, until: fanInFrame() === undefined ? Date.now() + UNWATCHED_MS : undefined }));
  } catch {
    // The browser blocks storage, so the page asks the fan to sign in.
  }
}

/** @returns {Handed | null} */
function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** Deletes the session, and all that pages have noted for its fan. */
export function dropHanded() {
  if (kept()) sessionStorage.clear();
  host.session = undefined;
}

/** Signs this page in with the tab's session, if it has one. When that ends, the page hides and loads again. */
export function useHanded() {
  const handed = kept();
  if (!handed) return;
  if (!lasts(handed)) return dropHanded();
  Object.assign(host, /** @satisfies {Partial<typeof host>} */ ({ byToken: true, session: handed, storage: () => sessionStorage, keepSession: dropHanded }));

  const check = () => {
    if (document.body.hidden || (kept() && lasts(handed))) return;
    dropHanded();
    document.body.hidden = true;
    history.replaceState(null, "");
    location.reload();
  };
  setInterval(check, CHECK_MS);
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
  addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest?.("a");
    if (link?.origin === location.origin && isReceipt(link.pathname)) link.href = handedPath(link.pathname + link.search);
  });
}
