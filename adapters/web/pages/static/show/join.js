// The steps before the line: signing in and joining, and the notice that there is nothing to join.

/** @import { Screen } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { everyTick, now } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { t } from "../shared/language.js";
import { joiningWords, saleWords } from "../shared/sale-state.js";
import { signIn, signInPath } from "../shared/sign-in.js";
import { solveChallenge } from "./challenge.js";
import { lapsedOffer, waitlistNews } from "./party.js";
import { holdUp, operatorMessage, seatsLeft } from "./sale-news.js";

const SPENT = t("line.spent");

/** @type {Screen} */
export function signedOut(visit, signal) {
  const { pass_required: guarded, sale } = visit.line.status;
  const why = visit.linkedOrder ? t("account.for_link")
    : guarded ? t("account.for_line")
    : sale.phase === "sold_out" ? t("account.for_waitlist") : t("account.for_seats");
  return el("div", { class: "screen" },
    signIn(why),
    visit.linkedOrder && notice("info", t("account.link_is_personal")),
    guarded && holdUp(visit, signal),
    operatorMessage(visit, signal),
    guarded && seatsLeft(visit, signal));
}

/** For a URL that names an order which this fan cannot open. @type {Screen} */
export function otherAccount(visit) {
  const email = visit.fan?.email;
  return el("div", { class: "screen" }, el("div", { class: "message ended" },
    el("h2", {}, t("account.other_account")),
    el("p", {}, email && `${t("account.you_are", { email })} `, t("account.other_account_text")),
    el("a", { class: "button primary", href: signInPath() }, t("account.other_address")),
    button(t("account.go_on"), () => visit.dropLink(), "link")));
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
    setText(joinButton, early ? t("line.opens_in", { time: duration(Date.parse(sale.line_opens_at ?? "") - now()) }) : line.spent ? t("line.join_again") : t("line.join"));
    joinButton.setAttribute("aria-disabled", String(early));
    setText(rule, line.spent ? SPENT : joiningWords(sale));
  });
  return el("div", { class: "screen" },
    el("div", { class: "message" }, el("h2", {}, line.spent ? t("line.turn_ended") : t(line.presale ? "line.for_presale" : "line.for_show")), rule),
    el("div", { class: "screen-foot" }, joinButton,
      line.spent && el("p", { class: "muted" }, t("line.bought_is_in", { link: el("a", { href: "/tickets" }, t("shell.tickets")) }))),
    news, holdUp(visit, signal), operatorMessage(visit, signal), lapsedOffer(visit, signal), seatsLeft(visit, signal), waitlistNews(visit, signal));
}

/** @type {Screen} */
export function closed(visit, signal) {
  const { sale } = visit.line.status;
  const { label, text } = saleWords(sale);
  return el("div", { class: "screen" },
    el("div", { class: "message ended" },
      el("h2", {}, sale.phase === "cancelled" ? t("order.show_cancelled") : label),
      el("p", {}, text),
      el("a", { class: "button primary", href: "/tickets" }, t("show.see_orders"))),
    operatorMessage(visit, signal));
}
