// The show's page. A new step of the purchase is a module, an entry in SCREENS and a case in Visit.step.

/** @import { Screen } from "./visit.js" */
import { Plan } from "../map/plan.js";
import * as api from "../shared/api.js";
import { everyTick, setClock } from "../shared/clock.js";
import { el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { signIn } from "../shared/sign-in.js";
import { basket } from "./basket.js";
import { choose } from "./choose.js";
import { mountHeading } from "./heading.js";
import { ended, paid } from "./outcome.js";
import { bank, checking } from "./payment.js";
import { mountVenue } from "./venue.js";
import { Visit } from "./visit.js";

/** @type {Record<Visit["step"], Screen>} */
const SCREENS = { signIn: () => signIn("see which seats are free and to buy them"), choose, basket, bank, checking, paid, ended };

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const forever = new AbortController().signal;

/** Keeps the right screen up. Each new one takes the focus, so that a screen reader starts at its top. @param {Visit} visit */
function followSteps(visit) {
  let shown = "";
  let screen = new AbortController();
  const update = () => {
    const { step, order } = visit;
    const wanted = [step, order?.order_id, order?.status, order?.last_payment, order?.tickets.length].join();
    if (wanted === shown) return;
    const first = shown === "";
    shown = wanted;
    screen.abort();
    screen = new AbortController();
    main.dataset.step = step;
    fill(part("panel"), SCREENS[step](visit, screen.signal));
    const title = part("panel").querySelector("h2");
    title?.setAttribute("tabindex", "-1");
    if (!first) title?.focus();
    visit.dispatchEvent(new Event("change"));
  };
  visit.addEventListener("change", update);
  everyTick(forever, update); // a hold ends with no word from the server
}

async function open() {
  const id = location.pathname.slice("/shows/".length);
  const [show, geometry, fan] = await Promise.all([api.show(id), api.plan(id), api.me(), setClock()]);
  const visit = new Visit(show, new Plan(geometry), fan !== null);
  if (fan) await visit.resume();
  mountHeading(visit, forever);
  followSteps(visit);
  mountVenue(visit);
  if (fan) visit.live.start();
  // The fan may have paid in another tab, or come back from the bank with the Back button.
  document.addEventListener("visibilitychange", () => document.hidden || visit.refreshOrder().catch(api.asProblem));
}

try {
  await open();
} catch (caught) {
  main.className = "narrow";
  fill(main, api.asProblem(caught).status !== 404 ? failure(caught) : el("div", { class: "message" },
    el("h1", {}, "There is no such show"),
    el("p", {}, "The link may be mistyped or out of date."),
    el("a", { class: "button primary", href: "/" }, "See all shows")));
}
