// The proof of work that joining a line may ask for. Its widget is loaded only when it is needed.

import { phasePath, Problem } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { signed } from "../shared/host.js";
import { language, t } from "../shared/language.js";

const WORKER = "/static/vendor/pbkdf2.js";

/** @param {string} detail */
const failed = (detail) => new Problem({ status: 0, code: "challenge_failed", detail });

/** @param {string} path @param {RequestInit} [init] */
const signedFetch = (path, init) => fetch(path, signed(init));

/** @type {Promise<void> | undefined} */
let loading;

async function loadWidget() {
  document.head.append(el("link", { rel: "stylesheet", href: "/static/vendor/altcha.css" }));
  await import("../vendor/altcha.min.js").catch(() => Promise.reject(failed(t("challenge.not_loaded"))));
  // The page's security policy takes a worker's address only from a Trusted Types policy.
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("altcha-worker", { createScriptURL: () => WORKER });
  globalThis.$altcha.algorithms.set("PBKDF2/SHA-256", () => new Worker(policy?.createScriptURL("") ?? WORKER));
  // The footer is markup in a string, which the security policy refuses too. An attribute would hide the footer too late, after it is drawn.
  globalThis.$altcha.defaults.set({ hideFooter: true, hideLogo: true, humanInteractionSignature: false, fetch: signedFetch });
  // The widget takes the page's language. These are all its words for a challenge that has no picture or sound.
  globalThis.$altcha.i18n.set(language, {
    label: t("challenge.label"), loading: t("challenge.loading"), verifying: t("challenge.verifying"), waitAlert: t("challenge.wait"), verified: t("challenge.verified"),
    verificationRequired: t("challenge.required"), error: t("challenge.error"), expired: t("challenge.expired"),
  });
}

/**
 * Shows the widget at work, and returns its solution.
 * @param {string} showId
 * @param {string} presale
 * @param {Element} where
 * @returns {Promise<string>}
 */
export async function solveChallenge(showId, presale, where) {
  if (!crypto.subtle) throw failed(t("challenge.needs_https"));
  await (loading ??= loadWidget());
  const widget = document.createElement("altcha-widget");
  widget.setAttribute("challenge", phasePath(showId, presale, "/queue/challenge"));
  widget.setAttribute("auto", "onload");
  return new Promise((resolve, reject) => {
    widget.addEventListener("verified", (event) => resolve(/** @type {CustomEvent} */ (event).detail.payload));
    widget.addEventListener("statechange", (event) => {
      if (["error", "expired"].includes(/** @type {CustomEvent} */ (event).detail.state)) reject(failed(t("challenge.not_finished")));
    });
    fill(where, el("p", { class: "muted", role: "status" }, t("challenge.running")), widget);
  });
}
