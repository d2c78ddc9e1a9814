// The scanner at /door. This file chooses its screen.

import { asProblem } from "../shared/api.js";
import { el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { adopt, changeDevice, device } from "./device.js";
import { scanningScreen } from "./scanning.js";
import { readScanner } from "./server.js";
import { card, gateScreen, revokedScreen, signOutBox, welcomeScreen } from "./setup.js";
import { Sync } from "./sync.js";

const root = part("door");

/** Ends when the screen is left. */
let screen = new AbortController();
/** Ends when the key or the show may have changed. Uploads go on while the settings are open. */
let session = new AbortController();

/** @param {(signal: AbortSignal) => Node | Promise<Node>} make */
async function open(make) {
  screen.abort();
  const { signal } = (screen = new AbortController());
  const made = make(signal);
  const content = made instanceof Promise ? await made : made;
  if (!signal.aborted) fill(root, content);
}

/** @param {Sync} [sync] */
async function settings(sync) {
  const signOut = signOutBox(() => sync?.round());
  fill(root, el("p", { class: "loading" }, "Loading…"));
  const known = device.show ? [device.show] : undefined;
  try {
    return gateScreen(known && !sync?.online ? known : (await readScanner()).shows, start, signOut);
  } catch (caught) {
    if (!asProblem(caught).signedOut) return known ? gateScreen(known, start, signOut) : card("Set up this scanner", failure(caught, start), signOut);
    changeDevice({ revoked: true });
    return revokedScreen(start);
  }
}

/** @returns {Promise<void>} */
function start() {
  session.abort();
  const { signal } = (session = new AbortController());
  const { show } = device;
  if (!device.key) return open(() => welcomeScreen(start));
  if (!show) return open(() => settings());
  const sync = new Sync(show.id);
  let { revoked = false } = device;
  const draw = () => open((left) => (revoked ? revokedScreen(start) : scanningScreen(sync, show, left, () => open(() => settings(sync)))));
  sync.addEventListener("change", () => {
    if (revoked === Boolean(device.revoked)) return;
    revoked = !revoked;
    draw();
  }, { signal });
  sync.start(signal);
  return draw();
}

/** Takes the key out of the address bar before anything else happens. */
function startFromAddress() {
  const { hash } = location;
  history.replaceState(null, "", location.pathname);
  if (hash) adopt(hash);
  start();
}

addEventListener("hashchange", startFromAddress);
startFromAddress();
