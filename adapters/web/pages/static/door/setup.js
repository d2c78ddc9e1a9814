// The screens that set a device up and sign it out.

/** @import { Child } from "../shared/dom.js" */
/** @import { DoorShow } from "#api" */
import { asProblem, Problem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { dropdown, form } from "../shared/form.js";
import { count, timeIn } from "../shared/format.js";
import { adopt, changeDevice, device, forgetDevice } from "./device.js";
import { countWaiting } from "./ledger.js";
import { erase } from "./store.js";

/** A gate's name stays in the log for good. This finds an address, or a code that a hand-held scanner has typed. */
const NO_GATE = /\S@\S|\S{25}|\p{Cc}/u;

/** @param {string} detail */
const refusal = (detail) => new Problem({ status: 422, code: "invalid_request", detail });

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) => el("div", { class: "narrow" }, el("div", { class: "card" }, el("h1", {}, title), ...children));

const waitingScans = () => countWaiting().catch((caught) => (asProblem(caught), 0));

/** @param {() => Promise<unknown> | undefined} upload A last try, before scans are lost. */
export function signOutBox(upload) {
  const warning = el("div", { class: "news" });

  /** @param {number} accepted the scans that the user has agreed to lose @returns {Promise<void>} */
  async function signOut(accepted) {
    const waiting = await waitingScans();
    if (waiting > accepted) {
      upload();
      return fill(warning, notice("error",
        el("p", {}, `${count(waiting, "scan")} on this device ${waiting === 1 ? "is" : "are"} not uploaded. Signing out deletes ${waiting === 1 ? "it" : "them"}, and those tickets can be used again. Get a connection first.`),
        button(`Delete ${count(waiting, "scan")} and sign out`, () => signOut(waiting))));
    }
    forgetDevice();
    await erase().catch(asProblem);
    location.reload();
  }

  return el("div", { class: "form" }, button("Sign this device out", () => signOut(0)), warning);
}

/** @param {() => unknown} adopted @param {boolean} focused Not while tickets may still be scanned, since a code would replace the key. */
function keyForm(adopted, focused) {
  const link = el("input", { type: "password", autocomplete: "off", required: true });
  if (focused) queueMicrotask(() => link.focus());
  return form("Set up", async () => {
    if (!adopt(link.value.trim())) throw refusal("this is neither a set-up link nor a key");
    await adopted();
  }, el("label", {}, "Set-up link or key", link));
}

/** @param {() => unknown} adopted */
export const welcomeScreen = (adopted) => card("Set up this scanner",
  el("p", {}, "Ask an operator to choose “Set up a scanner” on the console's Door screen. Open its QR code with this phone's camera app, or read it with a hand-held scanner here."),
  keyForm(adopted, true));

/** @param {() => unknown} adopted */
export async function revokedScreen(adopted) {
  const waiting = await waitingScans();
  return card("This key is revoked",
    notice("error", "This scanner cannot check tickets. Its key was revoked, or is no key for this door. Ask an operator for a new set-up code."),
    waiting > 0 && el("p", {}, `${count(waiting, "scan")} not uploaded yet. A new key for the same show uploads ${waiting === 1 ? "it" : "them"}.`),
    keyForm(adopted, false), signOutBox(() => undefined));
}

/** @param {DoorShow[]} shows those that the key may scan for @param {() => unknown} confirmed @param {Child} signOut */
export function gateScreen(shows, confirmed, signOut) {
  if (shows.length === 0) return card("No show to scan for", el("p", {}, "This key has no show that is on today or later."), signOut);
  const describe = (/** @type {DoorShow} */ show) => `${show.name} · ${timeIn(show.starts_at, show.time_zone)}`;
  const picker = dropdown("Show", shows.map((show) => [show.id, describe(show)]), device.showId);
  const gate = el("input", { type: "text", required: true, maxlength: "60", autocomplete: "off", value: device.gate, placeholder: "Such as North" });
  const start = async () => {
    const name = gate.value.trim();
    if (!name || NO_GATE.test(name)) throw refusal("give the gate a short name, such as North; it cannot be a code or an address");
    changeDevice({ gate: name, showId: picker.control.value, show: shows[picker.control.selectedIndex] });
    navigator.storage?.persist().catch(() => {}); // asks the browser not to evict scans that wait
    await confirmed();
  };
  return card("Which gate is this?",
    form("Start scanning", start, shows.length > 1 ? picker.element : el("p", {}, describe(shows[0])), el("label", {}, "Gate", gate)), signOut);
}
