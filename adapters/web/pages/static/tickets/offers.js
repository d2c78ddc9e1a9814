// Tickets that other fans offer to this one, and the link in the mail that tells of them.

/** @import { ListedTransfer, Me, ShowNow } from "#api" */
/** @import { Act } from "./actions.js" */
/** @import { Gifts } from "./gifts.js" */
import * as api from "../shared/api.js";
import { askingFirst } from "../shared/confirm.js";
import { el, notice } from "../shared/dom.js";
import { form } from "../shared/form.js";
import { ACCESS_NAMES, seatName, whenAndWhere } from "../shared/format.js";
import { keepingLanguage } from "../shared/language.js";
import { signInPath } from "../shared/sign-in.js";
import { closedWords, otherFan } from "./give.js";

/** @type {Record<string, string | undefined>} */
const ENDINGS = {
  taken_back: "The sender has taken it back.",
  declined: "You declined it.",
  overtaken: "Its ticket was refunded or replaced. Ask the sender about it.",
};

/** The id of the offer that the URL names. */
export const linkedOffer = () => new URLSearchParams(location.search).get("transfer");

/** Says why the offer that the URL names is not on the page, unless the fan has accepted it. @param {Gifts} gifts @param {Me} fan */
export function linkNews({ incoming }, fan) {
  const id = linkedOffer();
  if (!id) return false;
  const offer = incoming.find((each) => each.transfer_id === id);
  if (offer) return offer.state in ENDINGS && notice("warning", el("strong", {}, `The offer of ${seatName(offer)} has ended.`), ` ${ENDINGS[offer.state]}`);
  return notice("warning", el("strong", {}, "This offer is not for this account."),
    el("p", {}, fan.email && `You are signed in as ${fan.email}. `, "To accept the ticket, sign in with the address that the mail was sent to."),
    el("p", {}, el("a", { href: signInPath() }, "Sign in with another address")));
}

/** @param {ListedTransfer} offer an open one @param {ShowNow} show @param {Act} act */
export function offerSection(offer, show, act) {
  const seat = seatName(offer);
  const closed = show.cancelled ? "This show has been cancelled." : closedWords(show) || (offer.closed && "Ask the sender about it.");
  /** @param {(id: string) => Promise<unknown>} send @param {string} words */
  const answer = (send, words) => act(async () => {
    await send(offer.transfer_id);
    if (linkedOffer() === offer.transfer_id) history.replaceState(null, "", keepingLanguage(location.pathname));
    return { words };
  });
  return el("section", { class: "order card offer" },
    el("h2", {}, "A ticket for you"),
    el("p", {}, el("strong", {}, otherFan(offer)), " offers you this ticket. You pay nothing here."),
    el("div", {},
      el("h3", {}, show.name),
      el("p", { class: "muted" }, whenAndWhere(show)),
      el("p", {}, [seat, offer.ticket_type_name, ACCESS_NAMES[offer.access ?? ""]].filter(Boolean).join(" · "))),
    closed && notice("warning", el("strong", {}, "It can no longer be accepted."), ` ${closed}`),
    el("div", { class: "answers" },
      !closed && form("Accept the ticket", () => answer(api.acceptTransfer, `${seat} is yours now, with a new code that only you have.`)),
      askingFirst("Decline", {
        question: "Decline this ticket?", text: `${seat} stays with ${otherFan(offer)}, and we tell them.`, keep: "Keep the offer", yes: "Yes, decline it",
      }, () => answer(api.endTransfer, `You declined ${seat}.`))));
}
