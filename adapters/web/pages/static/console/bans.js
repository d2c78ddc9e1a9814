// Bans, which hold in every show: making, listing and lifting them.

/** @import { Ban, NewBans } from "#api" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { call, may } from "./staff.js";
import { written } from "./times.js";
import { linesField } from "./upload.js";
import { refusal } from "./words.js";

/** @typedef {Omit<NewBans, "reason">} Targets */

const PAGE = 1000; // bans in one answer
const FAN_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const EFFECT = "They cannot join a line, hold or pay in any show. Their unpaid orders end, and their tickets stay valid.";

/** @param {Targets} targets */
export const targetWords = ({ fan_ids: fans = [], domains = [] }) =>
  [fans.length && count(fans.length, "buyer"), domains.length && `everyone at ${domains.length > 3 ? count(domains.length, "domain") : domains.join(", ")}`].filter(Boolean).join(", and ");

/** @param {Ban} ban */
const banName = ({ kind, value }) => (kind === "domain" ? `Everyone at ${value}` : kind === "fan_id" ? `Fan ${value}` : value);

/** @param {string} title @param {() => Targets} targets @param {{fields?: Node[], done?: () => void}} more */
const ban = (title, targets, { fields, done }) => ask({
  title, confirm: "Ban them", danger: true, text: `${EFFECT} A domain's ban also covers the domains below it, and later accounts.`, fields,
  async act(send) {
    const { bans, withdrawn } = await send("banFans", {}, targets());
    done?.();
    return `${count(bans.length, "ban")} in force.${withdrawn ? ` ${count(withdrawn, "fan")} lost a hold or a place on a waitlist.` : ""}`;
  },
});

/** @param {Targets} targets @param {() => void} done */
export const banSelected = (targets, done) => ban(`Ban ${targetWords(targets)}`, () => targets, { done });

function banTyped() {
  const typed = linesField("Whom to ban", "On each line an e-mail address, a mail domain or a fan's id.");
  return ban("Ban fans", () => {
    const lines = typed.read();
    if (lines.length === 0) throw refusal("type at least one address, domain or id");
    const [emails, ids] = [lines.filter((line) => line.indexOf("@") > 0), lines.filter((line) => FAN_ID.test(line))];
    return { emails, fan_ids: ids, domains: lines.filter((line) => line.indexOf("@") <= 0 && !FAN_ID.test(line)) };
  }, { fields: [typed.element] });
}

/** @param {Ban} lifted */
const lift = (lifted) => ask({
  title: "Lift this ban", confirm: "Lift the ban", text: `${banName(lifted)} may buy again, unless another ban covers them.`,
  act: (send) => send("liftBan", { id: lifted.id }).then(() => "The ban is lifted."),
});

/** The list is read only while it is open. Typing filters what has been read, and Enter asks the server for every ban that covers the text. */
export function banBox() {
  const [list, foot] = [el("ul", { "class": "rows bans", "aria-label": "Bans", "tabindex": "0" }), el("div")];
  const wanted = el("input", { "type": "search", "aria-label": "Find a ban", "placeholder": "Find an address, domain or id", "oninput": draw, "onchange": search });
  /** @type {Ban[]} */
  let bans = [];
  let more = false;
  /** @type {{query: string, bans: Ban[]} | undefined} */
  let covering;

  function draw() {
    const query = wanted.value.trim();
    const alike = bans.filter(({ value }) => value.toLowerCase().includes(query.toLowerCase()));
    const found = [...new Map([...(covering?.query === query ? covering.bans : []), ...alike].map((each) => [each.id, each])).values()];
    wanted.hidden = bans.length === 0;
    list.hidden = found.length === 0;
    fill(list, ...found.map((each) => el("li", {},
      el("div", {}, el("p", {}, el("strong", {}, banName(each))), each.reason && el("blockquote", {}, each.reason),
        el("p", { class: "small-print" }, el("span", {}, `Covers ${count(each.fans, "account")}`), el("span", {}, `By ${each.actor.replace(/^staff:/, "")}`), el("span", {}, written(each.created_at, "UTC", "full")))),
      may("liftBan") && button("Lift…", async () => (await lift(each)) && load()))));
    fill(foot, found.length === 0 && el("p", { class: "muted" }, bans.length ? "No ban that is listed matches." : "Nobody is banned."), more && button("Show older", () => load(bans)));
  }

  async function search() {
    const query = wanted.value.trim();
    if (!/\.[^.]+$/.test(query) && !FAN_ID.test(query)) return;
    try {
      covering = { query, bans: (await call("searchBans", {}, { query })).bans };
      draw();
    } catch (caught) {
      fill(foot, notice("error", asProblem(caught).message));
    }
  }

  /** @param {Ban[]} newer those to keep */
  async function load(newer = []) {
    try {
      const page = await call("listBans", { before: newer.at(-1)?.id });
      [bans, more] = [[...newer, ...page.bans], page.bans.length === PAGE];
      covering = undefined;
      draw();
      await search();
    } catch (caught) {
      fill(foot, notice("error", asProblem(caught).message));
    }
  }

  const details = el("details", {}, el("summary", {}, "Bans in force"), el("div", { class: "stack" }, wanted, list, foot));
  details.addEventListener("toggle", () => details.open && load());
  const add = async () => (await banTyped()) && (details.open ? load() : (details.open = true));
  return {
    element: el("section", { class: "box stack" }, el("div", { class: "heading" }, el("h2", {}, "Bans, in all shows"), may("banFans") && button("New ban…", add)), details),
    refresh: () => details.open && load(),
  };
}
