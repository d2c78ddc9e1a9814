// Which fan a page is drawn for. A page that finds someone else signed in, or nobody, hides at once and reloads. This
// also happens in other tabs, and in pages that come back from the back/forward cache.

/** @import { Me } from "#api" */
import * as api from "../shared/api.js";
import { host } from "../shared/host.js";
import { Note } from "../shared/notes.js";
import { dropHanded, useHanded } from "./handover.js";

// Signing in on our own page begins a session of the fan's own. Frames and the staff's pages have other paths.
if (location.pathname === "/sign-in") dropHanded();
else if (/^\/(tickets|shows\/[^/]+)?$/.test(location.pathname)) useHanded();

/** Whatever is stored for a fan has a key that ends with their id. */
export const FANS_KEY = / ([0-9a-f-]{36})$/;

/** Tells every tab who is signed in, with no request. @type {Note<Me>} */
const signedIn = new Note("signed in");

/** `stored` is what the page last left in storage.
 * @type {{fan: Me | null, stored: Me | null, leave: (next: Me | null) => void} | undefined} */
let page;
let verifying = false;

/** Who was signed in when a page last asked the server. */
export const lastFan = () => signedIn.read() ?? null;

/** The page's fan, unless another tab has signed them out or the browser blocks storage. A frame and its tabs keep no tickets. */
export const keptFan = () => (!host.byToken && page?.fan && same(page.fan, lastFan()) ? page.fan : null);

/** @param {Me | null} a @param {Me | null} b */
const same = (a, b) => a?.fan_id === b?.fan_id && !a?.guest === !b?.guest;

/**
 * Records who is signed in according to the server, and deletes what is stored for anyone else. The first call sets
 * the page's fan.
 * @param {Me | null} fan
 * @param {(next: Me | null) => void} [leave] called when someone else is signed in later, to leave the page
 */
export function settle(fan, leave = () => location.reload()) {
  signedIn.write(fan ? { fan_id: fan.fan_id, email: fan.email, guest: fan.guest } : undefined);
  forgetAllBut(fan);
  page ??= { fan, stored: null, leave };
  page.stored = lastFan();
  if (!same(fan, page.fan)) vacate(fan);
}

/** Deletes what is stored for the page's fan and stores no more, though the page stays as it is. */
export function forgetFan() {
  signedIn.write(undefined);
  forgetAllBut(null);
  if (page) page.stored = null;
}

/** @param {Me | null} fan */
function forgetAllBut(fan) {
  if (host.byToken) return; // the storage may be that of our own site, where another fan is signed in
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) {
        const owner = FANS_KEY.exec(key)?.[1];
        if (owner && owner !== fan?.fan_id) storage.removeItem(key);
      }
    }
  } catch {
    // The browser blocks storage, so there is nothing to delete.
  }
}

/** @param {Me | null} next */
function vacate(next) {
  document.body.hidden = true;
  history.replaceState(null, "");
  page?.leave(next);
}

/** Compares the page's fan with the stored one. This needs no request, so it works offline and before a restored page is drawn. */
function compare() {
  if (page && !same(lastFan(), page.stored)) vacate(lastFan());
}

/** Asks the server who is signed in, because no page is told when the cookie expires or is deleted. */
async function verify() {
  compare();
  if (!page || verifying || document.body.hidden) return;
  verifying = true;
  await api.me().then(settle, api.asProblem);
  verifying = false;
}

addEventListener("storage", compare);
addEventListener("pageshow", (event) => event.persisted && verify());
document.addEventListener("visibilitychange", () => document.hidden || verify());
api.session.addEventListener("ended", () => page?.fan && verify());
