// Each refusal that a fan can meet, in the site's own words. The API's `detail` is written for programmers, and names
// fields and flags. A screen that knows more, such as which seat was taken, says that instead.

import { locale, t } from "./language.js";

const FAULT = t("refusal.fault");
const BUSY = t("refusal.busy");
const SIGN_IN = t("refusal.signed_out");
const NO_TURN = t("refusal.no_turn");
const TURN_OVER = t("refusal.turn_over");
const CHOOSE_AGAIN = t("refusal.choose_again");

/** @type {Record<string, string>} */
const REFUSALS = {
  invalid_request: t("refusal.invalid_request"),
  too_large: t("refusal.too_large"),
  not_found: t("refusal.not_found"),
  rate_limited: t("refusal.rate_limited"),
  overloaded: BUSY,
  unavailable: BUSY,
  internal: FAULT,
  malformed_request: FAULT,
  method_not_allowed: FAULT,
  idempotency_key_reused: FAULT,
  cross_site: t("refusal.cross_site"),

  unauthenticated: SIGN_IN,
  forbidden: SIGN_IN,
  wrong_code: t("refusal.wrong_code"),
  mail_refused: t("refusal.mail_refused"),
  sign_in_not_set_up: t("refusal.sign_in_not_set_up"),

  no_room: t("refusal.no_room"),
  line_not_open: t("refusal.line_not_open"),
  line_full: t("refusal.line_full"),
  challenge_required: t("refusal.challenge_required"),
  challenge_failed: t("refusal.challenge_failed"),
  not_your_turn: t("refusal.not_your_turn"),
  bad_ticket: NO_TURN,
  pass_required: NO_TURN,
  bad_pass: NO_TURN,
  pass_spent: TURN_OVER,
  pass_lapsed: TURN_OVER,

  presale_locked: t("refusal.presale_locked"),
  unknown_code: t("refusal.unknown_code"),
  code_used_up: t("refusal.code_used_up"),
  banned: t("refusal.banned"),

  not_on_sale_yet: t("refusal.not_on_sale_yet"),
  sales_suspended: t("refusal.sales_suspended"),
  sales_closed: t("refusal.sales_closed"),
  show_cancelled: t("refusal.show_cancelled"),
  unknown_seat: CHOOSE_AGAIN,
  repeated_seat: CHOOSE_AGAIN,
  seats_taken: t("refusal.seats_taken"),
  no_seats_match: t("refusal.no_seats_match"),
  standing_full: t("refusal.standing_full"),
  accessible_seat: t("refusal.accessible_seat"),
  order_limit: t("refusal.order_limit"),
  fan_limit: t("refusal.fan_limit"),
  holding_limit: t("refusal.holding_limit"),
  not_extendable: t("refusal.not_extendable"),
  unknown_coupon: t("refusal.unknown_coupon"),
  coupon_used_up: t("refusal.coupon_used_up"),
  coupon_ended: t("refusal.coupon_ended"),
  coupon_not_for_seats: t("refusal.coupon_not_for_seats"),
  unknown_ticket_type: t("refusal.unknown_ticket_type"),
  ticket_type_not_offered: t("refusal.ticket_type_not_offered"),
  ticket_type_limit: t("refusal.ticket_type_limit"),
  ticket_type_sold_out: t("refusal.ticket_type_sold_out"),
  show_changed: t("refusal.show_changed"),
  total_changed: t("refusal.total_changed"),
  no_receipt: t("refusal.no_receipt"),
  waitlist_not_open: t("refusal.waitlist_not_open"),
  offer_open: t("refusal.offer_open"),
  offer_limit: t("refusal.offer_limit"),
  waitlist_full: t("refusal.waitlist_full"),

  payment_in_progress: t("refusal.payment_in_progress"),
  declined: t("refusal.declined"),
  attempt_limit: t("refusal.attempt_limit"),
  below_minimum: t("refusal.below_minimum"),
  other_processor: t("refusal.other_processor"),
  hold_expired: t("refusal.hold_expired"),
  hold_ended: t("refusal.hold_ended"),
  already_paid: t("refusal.already_paid"),
  already_refunded: t("refusal.already_refunded"),
  needs_review: t("refusal.needs_review"),

  transfers_closed: t("refusal.transfers_closed"),
  transfer_open: t("refusal.transfer_open"),
  transfer_limit: t("refusal.transfer_limit"),
  transfer_ended: t("refusal.transfer_ended"),
  own_address: t("refusal.own_address"),
  ticket_used: t("refusal.ticket_used"),
  ticket_transferred: t("refusal.ticket_transferred"),
  refunds_closed: t("refusal.refunds_closed"),
  not_refundable: t("refusal.not_refundable"),
  not_paid: t("refusal.not_paid"),

  no_answer: t("refusal.no_answer"),
};

/** What some refusals mean for the offer of a ticket to another fan. */
export const OFFER_REFUSALS = {
  invalid_request: t("refusal.not_an_address"),
  not_found: t("refusal.not_yours_to_give"),
  rate_limited: t("refusal.too_many_offers"),
  banned: t("refusal.banned_from_transfers"),
};

/** What some refusals mean within a presale. */
export const PRESALE_REFUSALS = {
  not_on_sale_yet: t("refusal.presale_not_open"),
  sales_closed: t("refusal.presale_closed"),
  fan_limit: t("refusal.presale_fan_limit"),
};

/**
 * @param {{code: string, wait: number}} problem `wait` is in milliseconds
 * @param {Record<string, string>} [particular] the caller's own words for some codes, which take priority
 */
export function refusalWords({ code, wait }, particular = {}) {
  const words = particular[code] ?? REFUSALS[code] ?? FAULT;
  return code === "rate_limited" ? `${words} ${t("refusal.try_later", { when: waitWords(Math.max(wait / 1000, 1)) })}` : words;
}

/** Such as "in 5 minutes". @param {number} seconds */
function waitWords(seconds) {
  const from = new Intl.RelativeTimeFormat(locale);
  if (seconds < 60) return from.format(Math.ceil(seconds), "second");
  return seconds < 5400 ? from.format(Math.ceil(seconds / 60), "minute") : from.format(Math.ceil(seconds / 3600), "hour");
}
