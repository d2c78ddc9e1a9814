/** @import { ConsoleConfig } from "#api" */
import { asProblem, request } from "../shared/api.js";
import { el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { field, form } from "./fields.js";
import { openFrame } from "./frame.js";
import { loadShows } from "./shows.js";
import { forgetKey, signIn, storedKey } from "./staff.js";
import { refusal } from "./words.js";

const root = part("console");

/** @returns {Promise<ConsoleConfig>} */
const consoleConfig = () => request("GET", "/console/config");

/** Takes a key out of the address before anything else can see it. */
function takeLinkedKey() {
  if (!location.hash.startsWith("#key=")) return undefined;
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key") ?? "";
  history.replaceState(null, "", location.pathname);
  return key;
}

/** @param {string} key */
async function enter(key) {
  await signIn(key);
  await loadShows();
  openFrame(root);
}

/** @param {string} [problem] */
function askForKey(problem) {
  const key = el("input", { type: "password", autocomplete: "current-password", required: true });
  fill(root, el("div", { class: "narrow" }, el("div", { class: "card" },
    el("h1", {}, "Staff console"),
    form({ submit: "Sign in", problem, act: () => enter(key.value.trim()) },
      field("Staff key", key, "It stays in this tab, and goes when the tab is closed.")))));
  key.focus();
}

async function start() {
  const linked = takeLinkedKey();
  const key = linked ?? storedKey();
  if (!key) return askForKey();
  try {
    if (linked && !(await consoleConfig()).demo) {
      throw refusal("only the demo takes a key from a link; this one may now be in the browser's history, so replace it");
    }
    await enter(key);
  } catch (caught) {
    const problem = asProblem(caught);
    if (problem.uncertain) return fill(root, failure(problem));
    forgetKey();
    askForKey(problem.message);
  }
}

addEventListener("hashchange", (event) => {
  if (!location.hash.startsWith("#key=")) return;
  event.stopImmediatePropagation();
  location.reload();
});
start();
