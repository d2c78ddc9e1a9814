// Each refusal that a fan can meet, in the site's own words. The API's `detail` is written for programmers, and names
// fields and flags. A screen that knows more, such as which seat was taken, says that instead.

import { count } from "./format.js";

const FAULT = "Something went wrong on our side. Reload the page and try again.";
const BUSY = "The box office is very busy. Try again in a moment.";
const SIGN_IN = "Your sign-in has ended. Sign in again to go on.";
const NO_TURN = "It is not your turn to choose seats. Join the line to get one.";
const TURN_OVER = "Your turn has ended. You can still pay for seats that you hold, or join the line again.";
const CHOOSE_AGAIN = "Those seats cannot be held. Reload the page and choose again.";

/** @type {Record<string, string>} */
const REFUSALS = {
  invalid_request: "The box office cannot take this as it stands. Check what you entered, and try again.",
  too_large: "That is too long. Shorten it and try again.",
  not_found: "That is no longer there. Reload the page to see how things stand.",
  rate_limited: "That was too many tries in a short time.",
  overloaded: BUSY,
  unavailable: BUSY,
  internal: FAULT,
  malformed_request: FAULT,
  method_not_allowed: FAULT,
  idempotency_key_reused: FAULT,
  cross_site: "This is not the box office’s own address, so nothing can be done here. Please tell the box office.",

  unauthenticated: SIGN_IN,
  forbidden: SIGN_IN,
  wrong_code: "This code is wrong, used or too old. Check it, type the long code from the same mail, or ask for a new one.",
  mail_refused: "Mail to this address was refused. Check its spelling, or use another.",
  sign_in_not_set_up: "Signing in by e-mail is not set up on this site. Please tell the box office.",

  no_room: "This show has no line. Reload the page to go straight to the seats.",
  line_not_open: "The line has not opened yet.",
  line_full: "The line is full, and takes nobody more.",
  challenge_required: "Joining takes a short check that keeps robots out. Try again.",
  challenge_failed: "The check that keeps robots out did not pass. Try again.",
  not_your_turn: "It is not your turn yet. Your place is safe.",
  bad_ticket: NO_TURN,
  pass_required: NO_TURN,
  bad_pass: NO_TURN,
  pass_spent: TURN_OVER,
  pass_lapsed: TURN_OVER,

  presale_locked: "This presale is for fans with a code or an invitation. Enter your code first.",
  unknown_code: "This presale has no such code. Check it and try again.",
  code_used_up: "This code has already been used as often as it may be.",
  banned: "This account cannot buy tickets here. If that is a mistake, please contact the box office.",

  not_on_sale_yet: "Sales have not opened yet.",
  sales_suspended: "Sales are paused for now. Try again when they go on.",
  sales_closed: "Sales have closed.",
  show_cancelled: "This show has been cancelled.",
  unknown_seat: CHOOSE_AGAIN,
  repeated_seat: CHOOSE_AGAIN,
  seats_taken: "One of those seats is no longer free.",
  no_seats_match: "No free seats match. Ask for fewer, or widen the search.",
  standing_full: "There are not that many standing places left, so nothing was held.",
  accessible_seat: "These seats are kept for wheelchair users. A companion seat is sold only with a wheelchair place, and only a few with each.",
  order_limit: "That is more seats than one order can hold. Pick fewer.",
  fan_limit: "With what you have bought, that is more seats than one fan may have for this show.",
  holding_limit: "You have held seats for this show without paying for as long as one day allows. Try again tomorrow.",
  not_extendable: "This hold cannot be given more time.",
  unknown_coupon: "This show has no such coupon. Check the code.",
  coupon_used_up: "This coupon has been used as often as it may be, by you or by others.",
  coupon_ended: "This coupon has ended.",
  coupon_not_for_seats: "This coupon is not for any of these seats. Choose others, or go on without it.",
  unknown_ticket_type: "That ticket type is no longer sold. Reload the page and choose again.",
  ticket_type_not_offered: "That ticket type is not sold for this seat.",
  ticket_type_limit: "That is more tickets of this type than one order can hold.",
  ticket_type_sold_out: "No more tickets of this type are left.",
  total_changed: "Your basket has changed, perhaps on another device, so nothing was charged. Check the total and pay again.",
  no_receipt: "There is no receipt for this order.",
  waitlist_not_open: "The waitlist is not open to your party just now. While there is a line, it takes only parties too large for the seats that are unsold.",
  offer_open: "The box office is holding seats for you. Pay for them or give them up before you choose others.",
  offer_limit: "You have let three offers go today, so you cannot join the waitlist again until tomorrow.",
  waitlist_full: "The waitlist cannot take your party. Try with every price ticked, or come back later.",

  payment_in_progress: "A payment for your order is under way. Try again when it has finished.",
  declined: "The payment did not go through. Nothing was charged, and your seats are still held.",
  attempt_limit: "This order has had too many tries to pay. Please contact the box office.",
  below_minimum: "The total is too small to pay by card. Add a seat, or remove the coupon.",
  other_processor: "Payments for this show cannot be taken just now. Please tell the box office.",
  hold_expired: "Your hold has expired, and nothing was charged. Choose seats again.",
  hold_ended: "This order no longer holds its seats. Anything that you paid for it is paid back.",
  already_paid: "This order is paid. For a refund, contact the box office.",
  already_refunded: "This order has been refunded. Choose seats again.",
  needs_review: "Your payment arrived, but the order has no seats. You will get seats or your money back, so do not pay again.",

  transfers_closed: "Tickets for this show cannot be transferred now.",
  transfer_open: "This ticket is on offer already. Take that offer back first.",
  transfer_limit: "This ticket has been offered or passed on as often as it can be. Please contact the box office.",
  transfer_ended: "This offer has ended.",
  own_address: "That is your own address. Enter the address of the person who gets the ticket.",
  ticket_used: "This ticket has been used at the door.",
  ticket_transferred: "You have given this ticket away, so you cannot refund it.",
  refunds_closed: "Tickets for this show cannot be refunded here now. Please contact the box office.",
  not_refundable: "This order cannot be refunded here. Please contact the box office.",
  not_paid: "This order has no tickets.",

  no_answer: "The box office did not answer. Check your connection and try again.",
};

/** What some refusals mean for the offer of a ticket to another fan. */
export const OFFER_REFUSALS = {
  invalid_request: "That is not an e-mail address. Check its spelling.",
  not_found: "This ticket is no longer yours to give.",
  rate_limited: "You have offered many tickets in a short time.",
  banned: "This account cannot give or accept tickets here. If that is a mistake, please contact the box office.",
};

/** What some refusals mean within a presale. */
export const PRESALE_REFUSALS = {
  not_on_sale_yet: "This presale has not opened yet.",
  sales_closed: "This presale has closed.",
  fan_limit: "With what you have bought, that is more seats than one fan may have in this presale or for this show.",
};

/**
 * @param {{code: string, wait: number}} problem `wait` is in milliseconds
 * @param {Record<string, string>} [particular] the caller's own words for some codes, which take priority
 */
export function refusalWords({ code, wait }, particular = {}) {
  const words = particular[code] ?? REFUSALS[code] ?? FAULT;
  return code === "rate_limited" ? `${words} Try again in ${waitWords(Math.max(wait / 1000, 1))}.` : words;
}

/** @param {number} seconds */
function waitWords(seconds) {
  if (seconds < 60) return count(Math.ceil(seconds), "second");
  return seconds < 5400 ? count(Math.ceil(seconds / 60), "minute") : count(Math.ceil(seconds / 3600), "hour");
}
