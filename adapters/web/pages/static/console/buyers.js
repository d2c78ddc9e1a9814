// The buyers screen: who has bought a show's tickets, by mail domain and by pace, and what to do about robots.

/** @import { BuyerPage } from "#api" */
/** @import { Visit } from "./address.js" */
/** @import { Parameters } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { tryTo } from "./ask.js";
import { banBox, banSelected, targetWords } from "./bans.js";
import { refundInBulk, refundProgress } from "./bulk-refund.js";
import { buyerTable, domainTable, PACES } from "./buyer-tables.js";
import { field, form, numberInput, optionsOf, textInput } from "./fields.js";
import { overviewOf } from "./shows.js";
import { call, may } from "./staff.js";

const LARGEST_PAGE = 10_000;

/** @param {[string, string][]} presales */
function buyerFilters(presales) {
  const [domain, seats, within] = [textInput("", { spellcheck: "false" }), numberInput(undefined, { required: false }), numberInput(undefined, { required: false, min: "0.1", step: "any" })];
  const [presale, pace] = [el("select", {}, ...optionsOf([["", "Any phase"], ...presales])), el("select", {}, ...optionsOf(Object.entries(PACES)))];
  const sort = el("select", {}, ...optionsOf([["pace", "The fastest"], ["seats", "Most seats"], ["orders", "Most orders"], ["first_order", "The earliest"]]));
  return {
    element: el("div", { class: "field-grid narrow-fields" },
      field("Mail domain", domain), presales.length > 0 && field("Bought in", presale), field("Seats, at least", seats),
      field("Pace", pace), field("Its seconds, at most", within), field("First in the list", sort)),
    /** @returns {Parameters} */
    read: () => ({
      domain: domain.value.trim(), presale: presale.value, min_seats: seats.value, [`max_seconds_${pace.value}`]: within.value,
      sort: sort.value === "pace" ? pace.value : sort.value,
    }),
  };
}

/** The list is read only when asked for, because each read goes on record. @param {Visit} visit */
export async function buyersScreen({ showId, signal }) {
  const { show } = await overviewOf(showId);
  const filters = buyerFilters((show.presales ?? []).map(({ id, name }) => [id, name]));
  /** @type {[Set<string>, Set<string>]} */
  const [fans, domains] = [new Set(), new Set()];
  const acts = may("refundInBulk");
  const [results, summary, progress] = [el("div", { class: "stack" }), el("p", { role: "status" }), refundProgress(show, signal)];
  const bans = banBox();
  const selection = () => ({ fan_ids: [...fans], domains: [...domains] });
  const action = (/** @type {string} */ name, /** @type {() => Promise<boolean>} */ open) => button(name, async () => (await tryTo(open)) && afterAction());
  const bar = el("div", { class: "box heading wraps selection", hidden: true }, summary, el("div", { class: "choices" },
    action("Refund them…", () => refundInBulk(show, selection(), clear)),
    action("Ban them…", () => banSelected(selection(), clear)),
    button("Clear", clear, "link")));
  let [asked, wanted, mark] = [0, filters.read(), () => {}];

  function selected() {
    bar.hidden = fans.size + domains.size === 0;
    setText(summary, `Selected: ${targetWords(selection())}`);
    mark();
  }

  function clear() {
    fans.clear();
    domains.clear();
    selected();
  }

  /** @param {BuyerPage} first */
  function draw(first) {
    if (first.total_buyers === 0) return fill(results, el("p", { class: "box all-clear" }, "No buyer matches."));
    const [byDomain, buyers, foot] = [domainTable(show, acts ? domains : undefined, selected), buyerTable(show, acts ? fans : undefined, selected), el("div")];
    const page = (/** @type {Parameters} */ more) => call("listBuyers", { id: showId, ...wanted, ...more });
    const failed = (/** @type {unknown} */ caught) => foot.append(notice("error", asProblem(caught).message));
    /** @param {BuyerPage} got */
    function add({ buyers: rows, next }) {
      buyers.add(rows);
      fill(foot, next && button("Show more", () => page({ after: next }).then(add, failed)));
    }
    async function selectAll() {
      const [mine, all] = [asked, [...first.buyers]];
      for (let { next } = first; next;) {
        const got = await page({ after: next, limit: LARGEST_PAGE });
        all.push(...got.buyers);
        ({ next } = got);
      }
      if (mine !== asked) return;
      for (const buyer of all) fans.add(buyer.fan_id);
      selected();
    }
    byDomain.add(first.domains);
    add(first);
    mark = () => [byDomain, buyers].forEach((table) => table.mark());
    fill(results,
      el("section", { class: "box stack domains" }, el("h2", {}, count(first.total_domains, "mail domain")),
        el("p", { class: "muted" }, `Paces are medians.${first.total_domains > first.domains.length ? ` These are the ${first.domains.length} with the most seats.` : ""}`,
          acts && " A ticked domain stands for all its buyers, whatever the filter."),
        byDomain.element),
      el("section", { class: "box stack" },
        el("div", { class: "heading wraps" }, el("h2", {}, `${count(first.total_buyers, "buyer")} with ${count(first.total_seats, "seat")}`),
          acts && button(`Select all ${count(first.total_buyers)}`, () => selectAll().catch(failed))),
        buyers.element, foot));
  }

  /** @param {Parameters} query */
  async function load(query) {
    const mine = ++asked;
    const first = await call("listBuyers", { id: showId, ...query });
    if (mine !== asked) return;
    wanted = query;
    draw(first);
  }

  /** A new filter drops the selection, so that nobody is refunded who is out of sight. */
  async function filter() {
    await load(filters.read());
    clear();
  }

  const afterAction = () => Promise.all([load(wanted), progress.load(), bans.refresh()]).catch((caught) => fill(results, notice("error", asProblem(caught).message)));

  await Promise.all([load(wanted), progress.load()]);
  return el("div", { class: "sheet" }, el("h1", {}, `Buyers of ${show.name}`),
    el("p", { class: "muted" }, "Robots buy fast, and often share a mail domain. Each look at this list is recorded in Activity."),
    bans.element, form({ submit: "Filter", kind: "box stack", act: filter }, filters.element), progress.element, results, bar);
}
