// Giving a ticket to another fan, and taking the offer back.

/** @import { ShowNow, Transfer } from "#api" */
/** @import { AnyTicket } from "../shared/ticket.js" */
/** @import { Act } from "./actions.js" */
/** @import { Gifts } from "./gifts.js" */
import * as api from "../shared/api.js";
import { askingFirst } from "../shared/confirm.js";
import { button, el, notice } from "../shared/dom.js";
import { form } from "../shared/form.js";
import { seatName, venueTime } from "../shared/format.js";
import { t } from "../shared/language.js";
import { OFFER_REFUSALS, refusalWords } from "../shared/refusals.js";
import { openDialog } from "./actions.js";

/** Why no ticket of a show can be offered or accepted now, or "". @param {ShowNow} show */
export function closedWords({ transfers, transfers_until: until }) {
  if (transfers === false) return t("give.not_allowed"); // an older copy has no such field
  return until && Date.now() >= Date.parse(until) ? t("give.closed", { time: venueTime(until) }) : "";
}

/** An erased fan and a guest have no address. @param {Transfer} transfer */
export const otherFan = ({ email }) => email ?? t("give.another_fan");

/** What stands under a ticket: its open offer, the way to make one, or why there is none.
 * @param {AnyTicket} ticket @param {ShowNow} show @param {Gifts} gifts of this show @param {Act} act */
export function giving(ticket, show, gifts, act) {
  const { transfer: offer, not_transferable: whyNot } = gifts.held.find(({ id }) => id === ticket.id) ?? {};
  const closed = closedWords(show);
  const foot = el("div", { "class": "ticket-foot", "tabindex": "-1", "data-ticket": ticket.id });
  if (offer) {
    foot.append(
      notice("info", el("strong", {}, t("give.on_offer", { fan: otherFan(offer) })), " ", t(closed ? "give.stays_yours" : "give.works_until_accepted")),
      takeBack(ticket, offer, act));
    return foot;
  }
  if (closed) return undefined; // the section says why
  const last = gifts.outgoing.find(({ seat_id: seat }) => seat === ticket.seat_id);
  if (last?.state === "declined") foot.append(el("p", { class: "muted" }, t("give.was_declined", { fan: otherFan(last) })));
  const give = button(t("give.title"), () => giveDialog(ticket, show, act), "link");
  give.setAttribute("aria-label", t("give.label", { seat: seatName(ticket) }));
  foot.append(whyNot ? el("p", { class: "muted" }, whyNot === "rate_limited" ? OFFER_REFUSALS.rate_limited : refusalWords({ code: whyNot, wait: 0 }, OFFER_REFUSALS)) : give);
  return foot;
}

/** @param {AnyTicket} ticket @param {Transfer} offer @param {Act} act */
function takeBack(ticket, offer, act) {
  return askingFirst(t("give.take_back"), {
    question: t("give.take_back_question"), text: t("give.take_back_text", { seat: seatName(ticket), fan: otherFan(offer) }), keep: t("give.take_back_keep"), yes: t("give.take_back_yes"),
  }, () => act(async () => {
    await api.endTransfer(offer.transfer_id);
    return { ticketId: ticket.id };
  }));
}

/** @param {AnyTicket} ticket @param {ShowNow} show @param {Act} act */
function giveDialog(ticket, show, act) {
  const dialog = openDialog();
  const what = [seatName(ticket), ticket.ticket_type_name, show.name].filter(Boolean).join(" · ");
  // type="email" would refuse addresses that the server takes, such as those with accents.
  const email = el("input", {
    name: "email", inputmode: "email", autocomplete: "off", autocapitalize: "none", spellcheck: "false", required: true,
    pattern: "\\s*\\S+@\\S+\\s*", title: t("give.address_hint"),
  });

  function askForAddress() {
    dialog.step(t("give.title"),
      el("p", { class: "muted" }, what),
      form(t("tickets.continue"), async () => confirm(email.value.trim()), el("label", {}, t("give.address"), email)),
      button(t("give.keep"), dialog.close, "link"));
    email.focus();
  }

  /** @param {string} address */
  function confirm(address) {
    dialog.step(t("give.confirm"),
      el("p", { class: "stated" }, ...address.split(/(?=[@.])/).flatMap((piece) => [piece, el("wbr")])),
      el("p", {}, what),
      el("p", { class: "muted" }, t("give.confirm_text"),
        show.transfers_until && ` ${t("give.accept_until", { time: venueTime(show.transfers_until) })}`),
      form(t("give.send"), () => act(async () => {
        await api.offerTicket(ticket.id, address);
        return { ticketId: ticket.id };
      })),
      button(t("give.change_address"), askForAddress, "link"));
  }

  askForAddress();
}
