// A show's scanners: setting one up, and revoking its key.

/** @import { DoorKey, DoorSetup } from "#api" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { ask, tell } from "./ask.js";
import { field, textInput } from "./fields.js";
import { showOf } from "./shows.js";
import { call } from "./staff.js";
import { written } from "./times.js";

/** @param {DoorSetup} setup */
function showSetup({ name, qr, setup_url: url }) {
  const link = textInput(url, { readonly: true });
  link.addEventListener("focus", () => link.select());
  return tell(`Set up ${name}`,
    el("p", {}, "Open this with the phone's camera app. It is shown only once, and whoever has it can scan for this show."),
    el("img", { class: "setup-code", src: qr, alt: "The set-up link as a QR code" }),
    !url.startsWith("https:") && notice("warning", "This link is not HTTPS. On another device, the camera and offline scanning will not work."),
    field("Set-up link", link));
}

/** @param {string} showId */
function setUp(showId) {
  const [gate, name] = [textInput("", { name: "gate", maxlength: "60" }), textInput("", { name: "name", maxlength: "64" })];
  /** @type {DoorSetup} */
  let setup;
  return ask({
    title: "Set up a scanner", confirm: "Make its key", text: "This makes a key that can only scan, and only for this show.",
    fields: [field("Gate", gate, "Optional. It can be changed on the scanner."), field("Scanner's name", name, "Optional, such as north-1. It stays in the log, so use no person's name.")],
    async act(send) {
      setup = await send("createDoorKey", { id: showId }, { gate: gate.value.trim(), name: name.value.trim() });
      return "The key is made.";
    },
    afterwards: () => showSetup(setup),
  });
}

/** @param {string} showId @param {string} name */
const revoke = (showId, name) => ask({
  title: `Revoke ${name}`, confirm: "Revoke the key", danger: true,
  text: "Its scanners stop when they are next online. Scans that they have not uploaded stay on the device until it gets a new key.",
  act: (send) => send("revokeDoorKey", { id: showId, name }).then(() => "The key is revoked."),
});

/** @param {string} showId */
export function scannersBox(showId) {
  const list = el("div");
  const when = (/** @type {string} */ time) => written(time, showOf(showId).time_zone, "brief");

  /** @param {DoorKey} key */
  const row = ({ name, created_at: made, revoked_at: revoked }) => el("li", {},
    el("div", {}, el("p", {}, el("strong", {}, name)), el("p", { class: "small-print" }, revoked ? `Revoked ${when(revoked)}` : `Set up ${when(made)}`)),
    !revoked && button("Revoke…", async () => (await revoke(showId, name)) && load()));

  async function load() {
    try {
      const keys = (await call("listDoorKeys", { id: showId })).keys.sort((a, b) => Number(Boolean(a.revoked_at)) - Number(Boolean(b.revoked_at)));
      fill(list, keys.length === 0 ? el("p", { class: "muted" }, "This show has no scanner of its own yet.")
        : el("ul", { "class": "rows door-list", "tabindex": "0", "aria-label": "Scanners" }, ...keys.map(row)));
    } catch (caught) {
      fill(list, notice("error", asProblem(caught).message));
    }
  }

  load();
  return el("section", { class: "box stack" },
    el("div", { class: "heading" }, el("h2", {}, "Scanners"), button("Set up a scanner…", async () => (await setUp(showId)) && load())), list);
}
