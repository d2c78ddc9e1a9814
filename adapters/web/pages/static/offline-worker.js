// The service worker that lets the page at its scope, /tickets or /door, open with no connection. It keeps the page's shell
// and the files that the shell names, which are the same for everyone. Each page stores its own data.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = new URL(worker.registration.scope).pathname;
const CACHE = PAGE.slice(1);
/** How long to wait for the server. At a full venue a phone may have a signal and still get no answer. */
const PATIENCE_MS = 3000;

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** Stores a shell after its files, so that a kept shell is always whole. @param {Response} shell */
async function keep(shell) {
  if (!shell.ok || shell.redirected) throw new Error(`${PAGE} answered ${shell.status}`);
  const html = await shell.clone().text();
  if (html === (await (await kept(PAGE))?.text())) return;
  const files = new Set([...html.matchAll(/ (?:href|src|data-decoder|data-logo)="(\/(?:static|pictures)\/[^"]+)"/g)].map(([, path]) => path));
  if (files.size === 0) throw new Error(`${PAGE} is a proxy's page`);
  const cache = await caches.open(CACHE);
  await cache.addAll([...files]);
  await cache.put(PAGE, shell);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname !== PAGE && !files.has(pathname)) await cache.delete(request);
  }
}

/** The server's page if it comes in time, and else the kept one. @param {FetchEvent} event */
async function page(event) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((shell) => keep(shell.clone())).catch(() => {})); // on failure the older shell stays in the cache
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await kept(PAGE)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(fetch(PAGE).then(keep).then(() => worker.skipWaiting())));

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === PAGE && event.request.mode === "navigate") event.respondWith(page(event));
  else if (/^\/(static|pictures)\//.test(pathname)) event.respondWith(kept(event.request).then((file) => file ?? fetch(event.request)));
});
