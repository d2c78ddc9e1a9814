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
import { OFFER_REFUSALS, refusalWords } from "../shared/refusals.js";
import { openDialog } from "./actions.js";

/** Why no ticket of a show can be offered or accepted now, or "". @param {ShowNow} show */
export function closedWords({ transfers, transfers_until: until }) {
  if (transfers === false) return "The box office does not allow transfers for this show."; // an older copy has no such field
  return until && Date.now() >= Date.parse(until) ? `Transfers for this show closed ${venueTime(until)}.` : "";
}

/** An erased fan and a guest have no address. @param {Transfer} transfer */
export const otherFan = ({ email }) => email ?? "another fan";

/** What stands under a ticket: its open offer, the way to make one, or why there is none.
 * @param {AnyTicket} ticket @param {ShowNow} show @param {Gifts} gifts of this show @param {Act} act */
export function giving(ticket, show, gifts, act) {
  const { transfer: offer, not_transferable: whyNot } = gifts.held.find(({ id }) => id === ticket.id) ?? {};
  const closed = closedWords(show);
  const foot = el("div", { "class": "ticket-foot", "tabindex": "-1", "data-ticket": ticket.id });
  if (offer) {
    foot.append(
      notice("info", el("strong", {}, `On offer to ${otherFan(offer)}.`), closed ? " They can no longer accept it, so it stays yours." : " This code works until they accept, and not after."),
      takeBack(ticket, offer, act));
    return foot;
  }
  if (closed) return undefined; // the section says why
  const last = gifts.outgoing.find(({ seat_id: seat }) => seat === ticket.seat_id);
  if (last?.state === "declined") foot.append(el("p", { class: "muted" }, `Your offer to ${otherFan(last)} was declined.`));
  const give = button("Give this ticket to someone", () => giveDialog(ticket, show, act), "link");
  give.setAttribute("aria-label", `Give this ticket to someone: ${seatName(ticket)}`);
  foot.append(whyNot ? el("p", { class: "muted" }, whyNot === "rate_limited" ? OFFER_REFUSALS.rate_limited : refusalWords({ code: whyNot, wait: 0 }, OFFER_REFUSALS)) : give);
  return foot;
}

/** @param {AnyTicket} ticket @param {Transfer} offer @param {Act} act */
function takeBack(ticket, offer, act) {
  return askingFirst("Take the offer back", {
    question: "Take the offer back?", text: `You keep ${seatName(ticket)}, and we tell ${otherFan(offer)}.`, keep: "Leave it open", yes: "Yes, take it back",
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
    pattern: "\\s*\\S+@\\S+\\s*", title: "An address such as name@example.com",
  });

  function askForAddress() {
    dialog.step("Give this ticket to someone",
      el("p", { class: "muted" }, what),
      form("Continue", async () => confirm(email.value.trim()), el("label", {}, "Their e-mail address", email)),
      button("Keep the ticket", dialog.close, "link"));
    email.focus();
  }

  /** @param {string} address */
  function confirm(address) {
    dialog.step("Is this address right?",
      el("p", { class: "stated" }, ...address.split(/(?=[@.])/).flatMap((piece) => [piece, el("wbr")])),
      el("p", {}, what),
      el("p", { class: "muted" }, "We mail them the offer, with your address. Once they accept, your code stops working and you cannot take the ticket back.",
        show.transfers_until && ` They can accept until ${venueTime(show.transfers_until)}.`),
      form("Yes, send the offer", () => act(async () => {
        await api.offerTicket(ticket.id, address);
        return { ticketId: ticket.id };
      })),
      button("Change the address", askForAddress, "link"));
  }

  askForAddress();
}
