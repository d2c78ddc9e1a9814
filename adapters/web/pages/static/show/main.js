// The show's page. A new step of the purchase is a module, an entry in SCREENS and a case in Visit.step.

/** @import { Screen } from "./visit.js" */
import { Plan } from "../map/plan.js";
import * as api from "../shared/api.js";
import { everyTick, setClock } from "../shared/clock.js";
import { el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { mountAccount } from "../shared/sign-in.js";
import { basket } from "./basket.js";
import { choose } from "./choose.js";
import { mountHeading } from "./heading.js";
import { closed, join, otherAccount, signedOut } from "./join.js";
import { ended, paid } from "./outcome.js";
import { waitlist } from "./party.js";
import { bank, checking } from "./payment.js";
import { mountVenue } from "./venue.js";
import { Visit } from "./visit.js";
import { waiting } from "./waiting.js";

/** @type {Record<Visit["step"], Screen>} */
const SCREENS = { closed, signIn: signedOut, otherAccount, join, waiting, waitlist, choose, basket, bank, checking, paid, ended };

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const forever = new AbortController().signal;

/** Shows the screen of the current step. Each new screen takes the focus, so that a screen reader starts at its top. @param {Visit} visit */
function followSteps(visit) {
  let shown = "";
  let screen = new AbortController();
  const update = () => {
    const { step, order, line } = visit;
    const wanted = [
      step, visit.show.cancelled, order?.order_id, order?.status, order?.last_payment, order?.tickets.length,
      step === "waitlist" && Boolean(visit.waitlist.party), step === "join" && line.spent, step === "signIn" && line.admitted,
      step === "closed" && line.status.sale.phase,
    ].join();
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
    visit.changed();
  };
  visit.watch(forever, update);
}

/** Shows the venue, and keeps its socket open, only while the fan has a pass or needs none. @param {Visit} visit */
function followAdmission(visit) {
  const { line } = visit;
  let { pass } = line;
  let mounted = false;
  visit.addEventListener("change", () => {
    document.body.classList.toggle("no-seats", !visit.seesSeats);
    visit.live.keep(visit.seesSeats && visit.fan !== null, line.pass);
    if (visit.seesSeats && !mounted) {
      mounted = true;
      mountVenue(visit);
    }
    const letIn = line.pass && line.pass !== pass;
    pass = line.pass;
    if (!letIn) return;
    visit.showWaitlist(undefined); // leave the waitlist's screen, since the pass's time is running
    visit.resume().catch(api.asProblem); // another device may have a basket already
  });
  everyTick(forever, () => line.pass === pass || visit.changed()); // the server sends no message when a pass lapses
}

async function open() {
  const id = location.pathname.slice("/shows/".length);
  const [show, geometry, fan, status] = await Promise.all([api.show(id), api.plan(id), api.me(), api.lineStatus(id), setClock()]);
  const visit = new Visit(show, new Plan(geometry), fan, status);
  mountAccount(fan);
  if (fan) {
    visit.pickFromAddress();
    await visit.line.advance().catch(api.asProblem); // the first poll tries again
    await visit.resume().catch((caught) => {
      // A fan in line still sees their place while the database is unreachable.
      if (!api.asProblem(caught).signedOut && !visit.line.waiting) throw caught;
    });
  }
  mountHeading(visit, forever);
  followSteps(visit);
  followAdmission(visit);
  visit.changed();
  visit.line.follow(forever);
  // The fan may have held seats or paid on another device, or come back from the bank with the Back button.
  document.addEventListener("visibilitychange", () => document.hidden || (visit.order ? visit.refreshOrder() : visit.resume()).catch(api.asProblem));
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
