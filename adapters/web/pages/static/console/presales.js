// The presales screen: each presale's state, seats and line, and the operator's controls.

/** @import { Overview, Presale, PresaleState } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { AllocationMap } from "./allocation-map.js" */
import { asProblem, noneIfMissing } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { pauseWords } from "../shared/sale-state.js";
import { allocationLabel, readAllocations } from "./allocation-map.js";
import { tryTo } from "./ask.js";
import { controlRow } from "./control-box.js";
import { presaleAccess } from "./presale-access.js";
import { editPresale, removePresale } from "./presale-form.js";
import { figuresOf, lineFigures, roomControls, roomWords } from "./room-controls.js";
import { overviewOf } from "./shows.js";
import { call, may } from "./staff.js";
import { written } from "./times.js";

const REFRESH_MS = 2000;

/** @type {Record<PresaleState["state"], [label: string, tone: string]>} */
const STATES = { coming: ["Coming", "soon"], open: ["Open", "open"], sold_out: ["Sold out", "suspended"], closed: ["Closed", "closed"] };

/** @typedef {{presale: Presale, overview: Overview, state: PresaleState["state"], allocations: AllocationMap}} Standing The overview has the presale's line, while it has one. */

/** A card keeps its elements while its figures change, so that the focus stays. @param {Standing} now @param {() => unknown} changed */
function presaleCard(now, changed) {
  const [title, state, times, terms, room] = [el("span"), el("span", { class: "state" }), el("p"), el("p", { class: "muted" }), el("p", { class: "muted" })];
  const [seats, line] = [el("dl", { class: "figures" }), el("dl", { class: "figures" })];
  const hasLine = () => now.overview.line.presale === now.presale.id;
  const own = controlRow(() => [
    may("correctShow") && { name: "Change…", open: () => editPresale(now.overview.show, now.presale) },
    may("correctShow") && { name: "Remove…", danger: true, open: () => removePresale(now.overview.show, now.presale) },
  ], changed);
  const controls = controlRow(() => roomControls(now.overview, now.presale).map((control) => may("pauseRoom") && hasLine() && control), changed);
  const access = presaleAccess(now.overview.show.id, () => now.presale, () => now.state === "closed");
  const part = (/** @type {string} */ name, /** @type {(Node | false)[]} */ ...children) => el("div", { class: "stack" }, el("h3", {}, name), ...children);
  return {
    element: el("section", { class: "box stack" },
      el("div", { class: "heading wraps" }, el("div", {}, el("h2", {}, title, " ", state), times), own.element),
      el("div", { class: "presale-parts" }, part("Seats", seats, terms), part("Who may enter", ...access.summary), part("Waiting room", line, room, controls.element)),
      access.details),
    /** @param {Standing} fresh */
    update(fresh) {
      const { presale, overview, allocations } = (now = fresh);
      const [[label, tone], zone] = [STATES[now.state], overview.show.time_zone];
      const pause = hasLine() ? pauseWords(overview.line.sale, overview.line.paused_by) : undefined;
      setText(title, presale.name);
      setText(state, [label, pause?.label].filter(Boolean).join(" · "));
      state.dataset.tone = tone;
      setText(times, `${written(presale.opens_at, zone, "minute")} to ${written(presale.closes_at, zone, "minute")}`);
      const sold = allocations.all.filter(({ name }) => presale.allocations.includes(name));
      const sum = (/** @type {"available" | "held" | "sold"} */ key) => sold.reduce((total, each) => total + each[key], 0);
      fill(seats, ...figuresOf({ Free: sum("available"), Held: sum("held"), Sold: sum("sold") }));
      setText(terms, `All seats of: ${presale.allocations.map(allocationLabel).join(", ")}.${presale.max_per_fan ? ` Up to ${count(presale.max_per_fan, "seat")} for a fan.` : ""}`);
      fill(line, ...(hasLine() ? lineFigures(overview.line) : []));
      setText(room, !presale.room ? "It has none: fans go straight to the seats." : hasLine() ? roomWords(presale.room, overview.line) : "It has closed with the presale.");
      access.follow();
      own.update();
      controls.update();
    },
  };
}

/** @param {Overview} general @returns {Promise<Standing[]>} in the order in which they open, with those that have closed last */
async function standings(general) {
  const { id, presales = [] } = general.show;
  if (presales.length === 0) return [];
  const allocations = await readAllocations(id, false);
  const all = await Promise.all([...presales].sort((a, b) => Date.parse(a.opens_at) - Date.parse(b.opens_at)).map(async (presale) => {
    const state = general.line.sale.presales?.find((each) => each.id === presale.id)?.state ?? "coming";
    // It may have been removed since the show was read.
    const own = presale.room && state !== "closed" && (await call("getOverview", { id, presale: presale.id }).catch(noneIfMissing));
    return { presale, state, allocations, overview: own || general };
  }));
  return all.sort((a, b) => Number(a.state === "closed") - Number(b.state === "closed"));
}

/** @param {Visit} visit */
export async function presalesScreen({ showId, signal }) {
  let general = await overviewOf(showId);
  const [list, trouble, about] = [el("div", { class: "stack" }), el("div"), el("p", { class: "muted" })];
  /** @type {Map<string, ReturnType<typeof presaleCard>>} */
  const cards = new Map();
  let [asked, listed] = [0, "?"];

  /** @param {Standing[]} all */
  function draw(all) {
    const { show } = general;
    setText(about, `The general sale opens ${written(show.onsale_at, show.time_zone, "minute")}. Times are on the venue's clock.`);
    const elements = all.map((standing) => {
      const card = cards.get(standing.presale.id) ?? presaleCard(standing, refresh);
      cards.set(standing.presale.id, card);
      card.update(standing);
      return card.element;
    });
    const ids = all.map(({ presale }) => presale.id).join();
    if (ids !== listed) fill(list, ...elements, !ids && el("p", { class: "box all-clear" }, "This show has no presales. A presale sells some allocations to fans with a code or an invitation."));
    listed = ids;
  }

  async function refresh() {
    const mine = ++asked;
    try {
      const fresh = await overviewOf(showId);
      const all = await standings(fresh);
      if (mine !== asked) return;
      general = fresh;
      fill(trouble);
      draw(all);
    } catch (caught) {
      fill(trouble, notice("warning", `These figures are out of date. ${asProblem(caught).message}`));
    }
  }

  draw(await standings(general));
  poll(signal, REFRESH_MS, () => (document.hidden ? undefined : refresh()));
  const add = async () => (await tryTo(() => editPresale(general.show))) && refresh();
  return el("div", { class: "sheet" },
    el("div", { class: "stack" },
      el("div", { class: "heading wraps" }, el("div", {}, el("h1", {}, `Presales of ${general.show.name}`), about), may("correctShow") && button("New presale…", add, "primary")),
      trouble),
    list);
}
