// The screen that scans.

/** @import { DoorShow } from "#api" */
/** @import { Sync } from "./sync.js" */
import { everyTick } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { Camera } from "./camera.js";
import { check, unpadded } from "./check.js";
import { changeDevice, device } from "./device.js";
import { Result } from "./result.js";
import { isMuted } from "./sound.js";
import { codeForm } from "./typing.js";
import { linkWords } from "./words.js";

const NOT_HTTPS = "This page is not on HTTPS, so it cannot use the camera or scan offline. Typed codes work while there is a connection.";
/** The direction is stored for this tab alone, and outlasts a reload. */
const EXITS = "door exits";
/** A hand-held scanner may read a code twice in one pass. The refusal of the second must not hide the first result. */
const SAME_PASS_MS = 1000;

/** The camera's picture and its switch. The camera is released while the page is out of sight. @param {Camera} camera @param {HTMLElement} hint @param {AbortSignal} signal */
function viewfinder(camera, hint, signal) {
  const trouble = el("div", { class: "news" });
  const toggle = button("", () => {
    changeDevice({ cameraOff: on });
    follow();
  });
  let [on, running] = [false, new AbortController()];

  /** @param {boolean} state */
  function draw(state) {
    on = state;
    camera.video.hidden = !on;
    setText(toggle, on ? "Turn camera off" : "Turn camera on");
    setText(hint, on ? "Hold a code in front of the camera." : "Use a hand-held scanner, or type a code.");
  }

  async function follow() {
    running.abort();
    const mine = (running = new AbortController());
    draw(isSecureContext && !device.cameraOff);
    fill(trouble);
    if (!on || document.hidden) return;
    const failure = await camera.run(mine.signal);
    if (mine.signal.aborted) return;
    draw(false);
    fill(trouble, notice("warning", failure));
  }

  toggle.hidden = !isSecureContext;
  document.addEventListener("visibilitychange", follow, { signal });
  signal.addEventListener("abort", () => running.abort());
  queueMicrotask(follow); // once the picture is in the page
  return { element: el("div", { class: "viewfinder" }, camera.video, trouble, hint), toggle };
}

/** Keeps the screen on, where the browser can. It drops the lock whenever the page is hidden. @param {AbortSignal} signal */
function stayAwake(signal) {
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").then((held) => signal.addEventListener("abort", () => held.release()), () => {});
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}

/** @param {Sync} sync @param {DoorShow} show @param {AbortSignal} signal @param {() => void} openSettings */
export function scanningScreen(sync, show, signal, openSettings) {
  const result = new Result();
  const [gate, link, news, hint] = [el("h1"), el("p", { class: "link-state" }), el("div", { class: "news" }), el("p", { class: "hint" })];
  const crowded = el("p", { class: "hint crowded", hidden: true }, "Several codes are in view. Show one at a time.");
  const modes = ["Entry", "Exit"].map((name) => button(name, () => {
    sessionStorage.setItem(EXITS, name === "Exit" ? "on" : "");
    draw();
  }));
  const exits = () => Boolean(sessionStorage.getItem(EXITS));
  let [queue, told] = [Promise.resolve(), ""];

  /** Codes are checked one after another, so that none is dropped while the server is slow. @param {string} text */
  function scan(text) {
    const [code, direction] = [unpadded(text), exits() ? /** @type {const} */ ("out") : /** @type {const} */ ("in")];
    if (!code) return;
    queue = queue.catch(reportError).then(async () => {
      if (signal.aborted) return;
      result.checking();
      result.show(code, await check(sync, code, direction), show.time_zone, () => scan(code));
    });
  }

  let last = { typed: "", at: -Infinity };
  /** @param {string} text */
  function scanTyped(text) {
    const [before, typed, at] = [last, `${exits()} ${unpadded(text)}`, performance.now()];
    last = { typed, at };
    if (result.element.hidden || typed !== before.typed || at - before.at > SAME_PASS_MS) scan(text);
  }

  function draw() {
    setText(gate, exits() ? `${device.gate}: exits` : device.gate);
    modes.forEach((mode, n) => mode.setAttribute("aria-pressed", String(Boolean(n) === exits())));
    screen.classList.toggle("exits", exits());
    for (const line of [link, result.link]) setText(line, linkWords(sync));
    link.classList.toggle("offline", sync.online === false);
    const warnings = [
      !isSecureContext && NOT_HTTPS, sync.trouble, sync.list.head && sync.list.cancelled && "This show is cancelled.",
      sync.irregular > 0 && `${count(sync.irregular, "uploaded scan")} had a used or void ticket. The console has the details.`,
      isMuted() && "Tap the screen to turn the sound on.",
    ].filter(Boolean);
    if (told !== warnings.join()) fill(news, ...warnings.map((text) => notice("warning", text)));
    told = warnings.join();
  }

  const camera = new Camera({ shown: scan, stays: (text) => result.keep(unpadded(text)), crowded: (several) => (crowded.hidden = !several) });
  const view = viewfinder(camera, hint, signal);
  view.element.append(crowded);
  const screen = el("div", { class: "scanning" },
    el("header", {}, el("div", {}, gate, el("p", {}, show.name)), button("Settings", openSettings)),
    link, news, view.element,
    el("div", { class: "controls" },
      el("div", { "class": "modes", "role": "group", "aria-label": "Direction" }, ...modes), view.toggle, codeForm(signal, scanTyped)),
    result.element);
  addEventListener("keydown", ({ key }) => key === "Escape" && result.hide(), { signal });
  stayAwake(signal);
  everyTick(signal, draw);
  return screen;
}
