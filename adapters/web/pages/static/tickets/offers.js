// Tickets that other fans offer to this one, and the link in the mail that tells of them.

/** @import { ListedTransfer, Me, ShowNow } from "#api" */
/** @import { Act } from "./actions.js" */
/** @import { Gifts } from "./gifts.js" */
import * as api from "../shared/api.js";
import { askingFirst } from "../shared/confirm.js";
import { el, notice } from "../shared/dom.js";
import { form } from "../shared/form.js";
import { ACCESS_NAMES, seatName, whenAndWhere } from "../shared/format.js";
import { keepingLanguage, t } from "../shared/language.js";
import { signInPath } from "../shared/sign-in.js";
import { closedWords, otherFan } from "./give.js";

/** @type {Record<string, string | undefined>} */
const ENDINGS = {
  taken_back: t("gift.taken_back"),
  declined: t("gift.you_declined"),
  overtaken: t("gift.overtaken"),
};

/** The id of the offer that the URL names. */
export const linkedOffer = () => new URLSearchParams(location.search).get("transfer");

/** Says why the offer that the URL names is not on the page, unless the fan has accepted it. @param {Gifts} gifts @param {Me} fan */
export function linkNews({ incoming }, fan) {
  const id = linkedOffer();
  if (!id) return false;
  const offer = incoming.find((each) => each.transfer_id === id);
  if (offer) return offer.state in ENDINGS && notice("warning", el("strong", {}, t("gift.ended", { seat: seatName(offer) })), ` ${ENDINGS[offer.state]}`);
  return notice("warning", el("strong", {}, t("gift.other_account")),
    el("p", {}, fan.email && `${t("account.you_are", { email: fan.email })} `, t("gift.other_account_text")),
    el("p", {}, el("a", { href: signInPath() }, t("account.other_address"))));
}

/** @param {ListedTransfer} offer an open one @param {ShowNow} show @param {Act} act */
export function offerSection(offer, show, act) {
  const seat = seatName(offer);
  const closed = show.cancelled ? t("refusal.show_cancelled") : closedWords(show) || (offer.closed && t("gift.ask_sender"));
  /** @param {(id: string) => Promise<unknown>} send @param {string} words */
  const answer = (send, words) => act(async () => {
    await send(offer.transfer_id);
    if (linkedOffer() === offer.transfer_id) history.replaceState(null, "", keepingLanguage(location.pathname));
    return { words };
  });
  return el("section", { class: "order card offer" },
    el("h2", {}, t("gift.title")),
    el("p", {}, t("gift.offered_by", { fan: el("strong", {}, otherFan(offer)) })),
    el("div", {},
      el("h3", {}, show.name),
      el("p", { class: "muted" }, whenAndWhere(show)),
      el("p", {}, [seat, offer.ticket_type_name, ACCESS_NAMES[offer.access ?? ""]].filter(Boolean).join(" · "))),
    closed && notice("warning", el("strong", {}, t("gift.too_late")), ` ${closed}`),
    el("div", { class: "answers" },
      !closed && form(t("gift.accept"), () => answer(api.acceptTransfer, t("gift.accepted", { seat }))),
      askingFirst(t("gift.decline"), {
        question: t("gift.decline_question"), text: t("gift.decline_text", { seat, fan: otherFan(offer) }), keep: t("gift.decline_keep"), yes: t("gift.decline_yes"),
      }, () => answer(api.endTransfer, t("gift.declined", { seat })))));
}
