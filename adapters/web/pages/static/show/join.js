// The steps before the line: signing in and joining, and the notice that there is nothing to join.

/** @import { Screen } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { everyTick, now } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { joiningWords, saleWords } from "../shared/sale-state.js";
import { signIn, signInPath } from "../shared/sign-in.js";
import { solveChallenge } from "./challenge.js";
import { lapsedOffer, waitlistNews } from "./party.js";
import { holdUp, operatorMessage, seatsLeft } from "./sale-news.js";

const SPENT = "A place in line ends when its turn runs out or is given up, or after three missed calls. To choose seats, take a new place at the back.";

/** @type {Screen} */
export function signedOut(visit, signal) {
  const { pass_required: guarded, sale } = visit.line.status;
  const purpose = visit.linkedOrder ? "open this link"
    : guarded ? "join the line"
    : sale.phase === "sold_out" ? "join the waitlist of this sold-out show" : "see which seats are free and to buy them";
  return el("div", { class: "screen" },
    signIn(purpose),
    visit.linkedOrder && notice("info", "The link leads to one fan’s seats, such as an offer from the waitlist or the box office. Sign in with the address that it was sent to. An offer is held only for a while."),
    guarded && holdUp(visit, signal),
    operatorMessage(visit, signal),
    guarded && seatsLeft(visit, signal));
}

/** For a URL that names an order which this fan cannot open. @type {Screen} */
export function otherAccount(visit) {
  const email = visit.fan?.email;
  return el("div", { class: "screen" }, el("div", { class: "message ended" },
    el("h2", {}, "This link is for another account"),
    el("p", {}, email && `You are signed in as ${email}. `, "To open the offer or order, sign in with the address that the link was sent to. An offer is held only for a short while."),
    el("a", { class: "button primary", href: signInPath() }, "Sign in with another address"),
    button("Go on to the show", () => visit.dropLink(), "link")));
}

/** @type {Screen} */
export function join(visit, signal) {
  const { line } = visit;
  const [rule, news] = [el("p"), el("div", { class: "news" })];
  const joinButton = button("", enter, "primary wide");

  async function enter() {
    fill(news);
    try {
      await line.join().catch(async (caught) => {
        if (asProblem(caught).code !== "challenge_required") throw caught;
        await line.join(await solveChallenge(visit.show.id, line.presale, news));
      });
    } catch (caught) {
      fill(news, notice("error", asProblem(caught).message));
    }
  }

  everyTick(signal, () => {
    const { sale } = line.status;
    const early = sale.joining === "not_yet";
    setText(joinButton, early ? `The line opens in ${duration(Date.parse(sale.line_opens_at ?? "") - now())}` : line.spent ? "Join the line again" : "Join the line");
    joinButton.setAttribute("aria-disabled", String(early));
    setText(rule, line.spent ? SPENT : joiningWords(sale));
  });
  return el("div", { class: "screen" },
    el("div", { class: "message" }, el("h2", {}, line.spent ? "Your turn has ended" : `This ${line.presale ? "presale" : "show"} has a line`), rule),
    el("div", { class: "screen-foot" }, joinButton,
      line.spent && el("p", { class: "muted" }, "Anything that you bought is in ", el("a", { href: "/tickets" }, "My tickets"), ".")),
    news, holdUp(visit, signal), operatorMessage(visit, signal), lapsedOffer(visit, signal), seatsLeft(visit, signal), waitlistNews(visit, signal));
}

/** @type {Screen} */
export function closed(visit, signal) {
  const { sale } = visit.line.status;
  const { label, text } = saleWords(sale);
  return el("div", { class: "screen" },
    el("div", { class: "message ended" },
      el("h2", {}, sale.phase === "cancelled" ? "This show has been cancelled" : label),
      el("p", {}, text),
      el("a", { class: "button primary", href: "/tickets" }, "See my orders")),
    operatorMessage(visit, signal));
}
