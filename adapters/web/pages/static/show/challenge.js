// The proof of work that joining a line may ask for. Its widget is loaded only when it is needed.

import { phasePath, Problem } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";

const WORKER = "/static/vendor/pbkdf2.js";

/** @param {string} detail */
const failed = (detail) => new Problem({ status: 0, code: "challenge_failed", detail });

/** @type {Promise<void> | undefined} */
let loading;

async function loadWidget() {
  document.head.append(el("link", { rel: "stylesheet", href: "/static/vendor/altcha.css" }));
  await import("../vendor/altcha.min.js").catch(() => Promise.reject(failed("the check did not load; reload the page and try again")));
  // The page's security policy takes a worker's address only from a Trusted Types policy.
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("altcha-worker", { createScriptURL: () => WORKER });
  globalThis.$altcha.algorithms.set("PBKDF2/SHA-256", () => new Worker(policy?.createScriptURL("") ?? WORKER));
  // The footer is markup in a string, which the security policy refuses too. An attribute would hide the footer too late, after it is drawn.
  globalThis.$altcha.defaults.set({ hideFooter: true, hideLogo: true, humanInteractionSignature: false });
}

/**
 * Shows the widget at work, and returns its solution.
 * @param {string} showId
 * @param {string} presale
 * @param {Element} where
 * @returns {Promise<string>}
 */
export async function solveChallenge(showId, presale, where) {
  if (!crypto.subtle) throw failed("joining takes a check that browsers run only over HTTPS or on localhost, and this page is on neither; open it at its https:// address, or tell the box office");
  await (loading ??= loadWidget());
  const widget = document.createElement("altcha-widget");
  widget.setAttribute("challenge", phasePath(showId, presale, "/queue/challenge"));
  widget.setAttribute("auto", "onload");
  return new Promise((resolve, reject) => {
    widget.addEventListener("verified", (event) => resolve(/** @type {CustomEvent} */ (event).detail.payload));
    widget.addEventListener("statechange", (event) => {
      if (["error", "expired"].includes(/** @type {CustomEvent} */ (event).detail.state)) reject(failed("the check did not finish; try again"));
    });
    fill(where, el("p", { class: "muted", role: "status" }, "Your browser is doing a short check that keeps robots out."), widget);
  });
}
