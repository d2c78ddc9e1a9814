// Unsent mail to a fan, and retrying parked jobs.

/** @import { Job, JobSelection } from "#api" */
import { button, el, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { may } from "./staff.js";
import { orderName } from "./story.js";

/** What a mail is about, by the name of the event that caused it, without the version. @type {Record<string, string>} */
const MAILS = {
  TicketsIssued: "the tickets", TicketsMoved: "the new tickets", TicketsReissued: "the reissued tickets", RefundOrdered: "a refund",
  RefundReleased: "a refund", SeatsHeld: "a waitlist offer", ShowRescheduled: "a new date or venue", ShowCancelled: "the show's cancellation",
  TransferOffered: "the offer of a ticket", TransferEnded: "the end of a ticket's offer", TransferAccepted: "a transferred ticket",
};

/** @param {string} label @param {JobSelection} which @param {() => unknown} [changed] */
export const retryButton = (label, which, changed) => may("retryParkedJobs") && button(label, async () => await ask({
  title: "Try again", confirm: "Retry now", text: "A job leaves the list once it succeeds.",
  act: async (send) => `${count((await send("retryParkedJobs", {}, which)).jobs, "job")} will be tried again.`,
}) && changed?.());

/** @param {Job} job @param {() => unknown} changed */
export function unsentMail({ id, type, order_id: orderId, bounced, retry_at: retryAt, error }, changed) {
  const mail = `The mail about ${MAILS[type.split(".")[0]] ?? "the show"}${orderId ? ` (${orderName(orderId)})` : ""}`;
  return notice("warning",
    el("p", {}, bounced ? `${mail} bounced: the mail server refuses this address.` : `${mail} has not gone yet.`, retryAt && " It is tried again by itself."),
    error && el("p", {}, el("small", {}, error)),
    retryButton("Send it again…", { id }, changed));
}
