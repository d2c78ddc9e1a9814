// Installs offline-worker.js for a page, so that the page opens with no connection.

/** @typedef {"tickets" | "door"} Page */

/** @param {Page} page */
const workerPath = (page) => `/static/${page}-worker.js`;

/** The security policy takes a script's address only from a policy of Trusted Types. */
const trusted = /** @type {any} */ (window).trustedTypes?.createPolicy("offline-worker", { createScriptURL: workerPath });

/** Returns whether it worked. Browsers offer service workers only over HTTPS, and some not in a private window. @param {Page} page */
export async function installWorker(page) {
  const scope = `/${page}`;
  try {
    if ((await navigator.serviceWorker.getRegistration(scope))?.active) return true;
    const { installing } = await navigator.serviceWorker.register(trusted?.createScriptURL(page) ?? workerPath(page), { scope });
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing?.state !== "redundant";
  } catch {
    return false;
  }
}
