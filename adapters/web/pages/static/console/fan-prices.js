// What fans pay for a show's face values. The server works out every total.

/** @import { Fee, StaffShow, Tax, TicketType } from "#api" */
/** @import { ShowCurrency } from "../shared/format.js" */
import { asProblem } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { call } from "./staff.js";
import { figureTable } from "./tables.js";

/** @typedef {{prices: Record<string, number>, ticket_types: TicketType[], fee: Fee, tax: Tax}} Pricing with face values */

const TYPING_MS = 300;
const FACES_AT_ONCE = 1000; // that the server prices

/** A standard ticket's total, with its face value if that differs. @param {StaffShow} show @param {string} category one that has a price */
export function priceWords(show, category) {
  const [face, total] = [show.prices[category], show.total_prices.standard[category]];
  return money(total, show) + (total === face ? "" : ` (face value ${money(face, show)})`);
}

/** @param {Pricing} pricing @param {ShowCurrency} currency */
export async function fanPriceTable({ prices, ticket_types: types, fee, tax }, currency) {
  const tickets = [{ name: types.length ? "Standard" : "", prices }, ...types].flatMap((type) =>
    Object.entries(type.prices).map(([category, face]) => ({ name: [category, type.name].filter(Boolean).join(" · "), face })));
  const priced = [];
  for (let from = 0; from < tickets.length; from += FACES_AT_ONCE) {
    const some = tickets.slice(from, from + FACES_AT_ONCE);
    const answer = await call("previewPrices", {}, { faces: some.map(({ face }) => face), fee, tax });
    priced.push(...some.map(({ name }, n) => ({ name, ...answer.prices[n] })));
  }
  if (priced.length === 0) return el("p", { class: "muted" }, "It shows here once there is a price.");
  return figureTable("What fans pay", [
    ["Ticket", ({ name }) => name], ["Fans pay", ({ total }) => el("strong", {}, money(total, currency))], ["Face value", ({ face }) => money(face, currency)],
    Boolean(fee.amount || fee.percent) && ["Fee", (price) => money(price.fee, currency)],
    Boolean(tax.percent) && [`${tax.name}, ${tax.included ? "included" : "added"}`, (price) => money(price.tax, currency)],
  ], priced);
}

/** A box that follows a form as it is filled in. @param {() => Promise<[Pricing, ShowCurrency]>} read It throws while the form is incomplete. */
export function fanPriceBox(read) {
  const content = el("div");
  let [asked, timer] = [0, 0];
  async function draw() {
    const mine = asked;
    const drawn = await read().then((entered) => fanPriceTable(...entered)).catch((caught) => el("p", { class: "muted" }, asProblem(caught).message));
    if (mine !== asked) return;
    fill(content, drawn);
    content.removeAttribute("aria-busy");
  }
  return {
    element: el("section", { class: "box stack" }, el("h2", {}, "What fans pay"), content),
    update() {
      asked++;
      content.setAttribute("aria-busy", "true");
      clearTimeout(timer);
      timer = window.setTimeout(draw, content.firstChild ? TYPING_MS : 0);
    },
  };
}
