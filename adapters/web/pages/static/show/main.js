// The show's page. A new step of the purchase is a module, an entry in SCREENS and a case in Visit.step.

/** @import { Screen } from "./visit.js" */
import * as api from "../shared/api.js";
import { everyTick, setClock } from "../shared/clock.js";
import { el, fill, part } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { host } from "../shared/host.js";
import { t } from "../shared/language.js";
import { mountAccount } from "../shared/sign-in.js";
import { basket } from "./basket.js";
import { checkPlace } from "./check-place.js";
import { choose } from "./choose.js";
import { Code } from "./code.js";
import { mountHeading } from "./heading.js";
import { closed, join, otherAccount, signedOut } from "./join.js";
import { ended, paid } from "./outcome.js";
import { waitlist } from "./party.js";
import { bank, checking } from "./payment.js";
import { followPlan } from "./plan-change.js";
import { presales } from "./presales.js";
import { rememberOccasion } from "./show-change.js";
import { mountVenue } from "./venue.js";
import { Visit } from "./visit.js";
import { waiting } from "./waiting.js";

/** @type {Record<Visit["step"], Screen>} */
const SCREENS = { closed, presales, signIn: signedOut, otherAccount, join, waiting, waitlist, choose, basket, bank, checking, paid, ended };
/** The steps that do not offer "Check my place". */
const WITHOUT_CHECK = ["signIn", "otherAccount", "bank", "checking"];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const forever = new AbortController().signal;

/** Shows the screen of the current step. Each new screen takes the focus, so that a screen reader starts at its top. @param {Visit} visit */
function followSteps(visit) {
  let shown = "";
  let screen = new AbortController();
  const check = visit.fan && checkPlace(visit, forever);
  const update = () => {
    const { step, order, line } = visit;
    const wanted = [
      step, visit.show.cancelled, order?.order_id, order?.status, order?.last_payment, order?.tickets.length,
      step === "waitlist" && Boolean(visit.waitlist.party), step === "join" && line.spent, step === "signIn" && line.admitted,
      step === "closed" && line.status.sale.phase, (!order || step === "choose") && line.presale,
      step === "presales" && line.presale && line.status.sale.phase === "sold_out",
    ].join();
    if (wanted === shown) return;
    const first = shown === "";
    shown = wanted;
    screen.abort();
    screen = new AbortController();
    main.dataset.step = step;
    const content = SCREENS[step](visit, screen.signal);
    check?.remove();
    // A frame grows with its content, so there the check follows the screen that the map fills.
    if (check && step === "choose" && "framedBy" in document.documentElement.dataset) main.after(check);
    else if (check && !WITHOUT_CHECK.includes(step)) content.append(check);
    fill(part("panel"), content);
    const title = part("panel").querySelector("h2");
    title?.setAttribute("tabindex", "-1");
    if (!first) title?.focus();
    visit.changed();
  };
  visit.watch(forever, update);
}

/** Shows the venue, and keeps its socket open, only while the fan has a pass or needs none. @param {Visit} visit */
function followAdmission(visit) {
  let { pass } = visit.line;
  let mounted = false;
  visit.addEventListener("change", () => {
    const { line } = visit;
    document.body.classList.toggle("no-seats", !visit.seesSeats);
    visit.live.keep(visit.seesSeats && visit.fan !== null, line.presale, line.pass);
    if (visit.seesSeats && !mounted) {
      mounted = true;
      mountVenue(visit);
    }
    const letIn = line.pass && line.pass !== pass;
    pass = line.pass;
    if (!letIn) return;
    visit.phases.showOverview(undefined);
    visit.showWaitlist(undefined); // leave the other screens, since the pass's time is running
    visit.resume().catch(api.asProblem); // another device may have a basket already
  });
  everyTick(forever, () => visit.line.pass === pass || visit.changed()); // the server sends no message when a pass lapses
  // The server ends the socket when a presale closes or shuts the fan out, and a browser does not say why.
  visit.live.addEventListener("lost", () => {
    if (!visit.line.presale) return;
    visit.line.hurry();
    visit.phases.recheck();
  });
}

async function open() {
  const id = location.pathname.split("/")[2];
  const code = new Code(id);
  code.takeFromAddress();
  // A link with a code loads no page if this one is open already. While it is still opening, it starts again with the code.
  let useCode = () => location.reload();
  addEventListener("hashchange", () => code.takeFromAddress() && useCode());
  const [show, geometry, fan, status] = await Promise.all([api.show(id), api.plan(id), api.me(), api.lineStatus(id, ""), setClock()]);
  const visit = new Visit(show, geometry, fan, status, code);
  mountAccount(fan);
  await visit.phases.read().catch(api.asProblem); // the first poll tries again
  await code.use(visit);
  visit.changed();
  if (fan) {
    visit.pickFromAddress();
    await Promise.all([...new Set([visit.phases.general, visit.line])].map((line) => line.advance().catch(api.asProblem)));
    await visit.resume().catch((caught) => {
      // A fan in line still sees their place while the database is unreachable.
      if (!api.asProblem(caught).signedOut && !visit.line.waiting) throw caught;
    });
  }
  mountHeading(visit, forever);
  rememberOccasion(visit, forever);
  followSteps(visit);
  followAdmission(visit);
  followPlan(visit, forever);
  visit.changed();
  visit.phases.follow(forever);
  host.follow(visit);
  useCode = () => void code.use(visit).then(() => visit.changed());
  // The fan may have held seats or paid on another device, or come back from the bank with the Back button.
  document.addEventListener("visibilitychange", () => document.hidden || (visit.order ? visit.refreshOrder() : visit.resume()).catch(api.asProblem));
}

try {
  await open();
} catch (caught) {
  main.className = "narrow";
  fill(main, api.asProblem(caught).status !== 404 ? failure(caught) : el("div", { class: "message" },
    el("h1", {}, t("show.unknown")),
    el("p", {}, t("show.unknown_text")),
    el("a", { class: "button primary", href: "/" }, t("show.see_all"))));
}
