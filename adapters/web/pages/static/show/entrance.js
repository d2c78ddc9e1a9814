// The steps before the line: signing in and joining, and the notice that there is nothing to join.

/** @import { Screen } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { everyTick, now } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { signIn } from "../shared/sign-in.js";
import { solveChallenge } from "./challenge.js";
import { holdUp, operatorMessage, seatsLeft } from "./sale-news.js";

/** @type {Screen} */
export function signedOut(visit, signal) {
  const { status } = visit.line;
  if (!status.pass_required) return signIn(status.sold_out ? "join the waitlist of this sold-out show" : "see which seats are free and to buy them");
  return el("div", { class: "screen" }, signIn("join the line"), operatorMessage(visit, signal), seatsLeft(visit, signal));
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
        await line.join(await solveChallenge(visit.show.id, news));
      });
    } catch (caught) {
      if (asProblem(caught).signedOut) location.reload();
      fill(news, notice("error", asProblem(caught).message));
    }
  }

  everyTick(signal, () => {
    const opensIn = Date.parse(visit.show.room?.opens_at ?? "") - now();
    setText(joinButton, opensIn > 0 ? `The line opens in ${duration(opensIn)}` : line.spent ? "Join the line again" : "Join the line");
    joinButton.setAttribute("aria-disabled", String(opensIn > 0));
    setText(rule, line.spent ? "Each place in line gives one turn. To choose more seats, take a new place at the back."
      : now() < Date.parse(line.status.onsale_at) ? "Everyone who joins before sales open gets a random place, so there is no need to hurry."
      : "Fans are let in a few at a time, in the order of the line.");
  });
  return el("div", { class: "screen" },
    el("div", { class: "message" }, el("h2", {}, line.spent ? "Your turn has ended" : "This show has a line"), rule),
    el("div", { class: "screen-foot" }, joinButton,
      line.spent ? el("p", { class: "muted" }, "What you bought is in ", el("a", { href: "/tickets" }, "My tickets"), ".")
        : el("small", { class: "muted" }, "Joined on another device? You get the same place here.")),
    news, holdUp(visit, signal), operatorMessage(visit, signal), seatsLeft(visit, signal));
}

/** @type {Screen} */
export function closed({ show }) {
  return el("div", { class: "screen" }, el("div", { class: "message ended" },
    el("h2", {}, show.cancelled ? "This show has been cancelled" : "Sales have closed"),
    el("p", {}, show.cancelled ? "Everything that was paid is paid back. You need not do anything." : "Tickets that you bought are still valid."),
    el("a", { class: "button primary", href: "/tickets" }, "See my orders")));
}
