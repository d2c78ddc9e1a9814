// The console's word for each of the API's fields, and the API's refusals put into those words.

/** @import { Plan } from "../map/plan.js" */
import { Problem } from "../shared/api.js";
import { seatName } from "../shared/format.js";

/** A control's `name` is the field's name here, which is how a refusal finds it. @type {Record<string, string>} */
export const LABELS = {
  id: "Id, for links", name: "Name", venue: "Venue", currency: "Currency", time_zone: "Time zone", prices: "Prices",
  starts_at: "The show starts", onsale_at: "Sales open", sales_close_at: "Sales close", late_payment: "Money that comes too late",
  max_per_order: "Seats in one order", max_per_fan: "Limit for one fan", hold_seconds: "A hold lasts (seconds)",
  extension_seconds: "A fan may add (seconds)", payment_seconds: "A payment may overrun (seconds)", offer_seconds: "A waitlist offer lasts (seconds)",
  opens_at: "The line opens", capacity: "Fans inside at once", rate_per_second: "Fans called each second", pass_seconds: "A pass lasts (seconds)",
  claim_seconds: "A call waits (seconds)", challenge: "Robot check", beacon: "Shuffle with the public beacon", message: "Text for fans", suspended: "Sale suspended", stage: "Stage",
  plan_base64: "Plan file", standing: "Standing areas", blocked: "Blocked", seconds: "More time (seconds)",
  seat_ids: "Seats", from: "Seats to leave", to: "New seats", sections: "Sections", rows: "Rows", categories: "Categories",
  best_available: "Best available", max_price: "Highest price", allow_split: "May sit apart", wheelchair: "Accessible seats",
  code: "Code", amount_off: "Discount", percent_off: "Discount", max_redemptions: "Uses in all",
  ticket_types: "Ticket types", seat_types: "Ticket types", new_types: "New ticket types", fee: "Fee", tax: "Tax", percent: "Percent", included: "Included",
  keep_fee: "Keep the fee", amount: "Amount", ends_at: "Ends", max_seats: "Most seats in one order",
  email: "The guest's e-mail address", reason: "Reason", reaction: "Kind of job",
  allocation: "Allocation", allocations: "Allocations", release_at: "Release on", presales: "Presales", closes_at: "Closes",
  keep_in: "Emptied seats go to", into: "New seats from", upgrade: "Free upgrade", keep_holds: "Unpaid orders stay", replace_basket: "Cancel the unpaid order",
  order_ids: "Orders", paid_by: "Paid by", ban: "Ban",
  generate: "Codes to generate", uses: "Fans for each code", batch: "Batch", lock_out: "Lock fans out", file_base64: "File",
  order_id: "Order", fan_id: "Fan", fan_ids: "Fans", refund_amount: "Money back", disputed_amount: "Disputed money",
  max_per_show: "Most in the show", seller: "Seller", tax_id: "Tax ID", subject: "Subject", text: "Text",
  entry_id: "Entry", scanned_at: "Scanned", seat_id: "Seat", transfers: "Transfers", transfers_until: "Transfers close", refunds_until: "Refund window until",
  dry_run: "Only a preview", from_version: "Version of the plan", presales_version: "Version of the presales",
  description: "Description", picture: "Picture", doors_at: "Doors open", kind: "Kind",
  external_id: "Member's id", logo: "Logo", colour: "Colour", terms_url: "Terms", privacy_url: "Privacy notice", help_url: "Help",
};

/** Fields whose own names say too little, by their paths. */
Object.assign(LABELS, {
  "fee.amount": "Fee for each ticket", "fee.percent": "Fee in percent", "tax.percent": "Tax in percent", "tax.included": "The tax is", "tax.name": "Tax's name",
  "seller.name": "Seller's name", "seller.address": "Seller's address", "seller.tax_id": "Seller's tax ID",
});

/** For refusals that name no field: a pattern of the code or the message, and the field that is meant. @type {[RegExp, string][]} */
const UNNAMED = [
  [/^(seats_taken|unknown_seat|repeated_seat|dearer_seat) /, "seat_ids"], [/^show_exists /, "id"], [/^coupon_exists |coupon's code|needs a code/, "code"],
  [/is not an e-mail address/, "email"], [/^invalid_request (the allocation|every show has the allocation) /i, "allocation"], [/a presale's id/i, "id"],
  [/is no currency/, "currency"], [/is no time zone/, "time_zone"],
];

/** Quoted text, which is the user's own; or a field's name, with or without the path to it. */
const QUOTED_OR_NAME = /"(?:[^"\\]|\\.)*"|\b(?:[a-z]+\.)*([a-z]+(?:_[a-z0-9]+)*)\b/gi;

/** A Problem that may be about one field of a form. */
export class Refusal extends Problem {
  /** @param {ConstructorParameters<typeof Problem>[0]} body @param {string} [field] its control's name */
  constructor(body, field) {
    super(body);
    this.field = field;
  }
}

/** A refusal by the console itself. @param {string} detail @param {string} [field] */
export const refusal = (detail, field) => new Refusal({ status: 422, code: "invalid_request", detail }, field);

/** @type {Plan | undefined} */
let plan;

/** Sets the plan in which seatWords looks seats up. @param {Plan} current */
export const nameSeatsBy = (current) => (plan = current);

/** A seat of the plan last opened, in words. @param {string} id */
export function seatWords(id) {
  const seat = plan?.seatById.get(id);
  return seat ? seatName(seat) : id;
}

/** Some seats in words, with each row named once. @param {string[]} ids */
export function seatsWords(ids) {
  return ids.map((id, n) => {
    const [seat, before] = [plan?.seatById.get(id), plan?.seatById.get(ids[n - 1])];
    if (seat && !seat.standing && seat.section === before?.section && seat.row === before.row) return `, ${seat.number}`;
    return `${n ? "; " : ""}${seatWords(id)}`;
  }).join("");
}

/** The labels that a seat's id is made of, for when its plan is not loaded. @param {string} id */
export function seatLabels(id) {
  const bytes = (/** @type {string} */ escaped) => Uint8Array.from(escaped.split("~").slice(1), (hex) => parseInt(hex, 16));
  return id.split("-").filter(Boolean)
    .map((label) => label.replaceAll("_", " ").replaceAll(".", "-").replace(/(~[0-9A-F]{2})+/g, (escaped) => new TextDecoder().decode(bytes(escaped))))
    .join(" / ");
}

/** @param {Problem} problem */
function ownWords({ code, taken, message }) {
  switch (code) {
    case "seats_taken":
      return `not free, so nothing was changed: ${taken.map(seatWords).join("; ")}`;
    case "dearer_seat":
      return message.replace("send upgrade", "allow a free upgrade").replace(/\.$/, "");
    case "has_basket":
      return "this fan has an unpaid order; wait for it to end, or tick the box to cancel it";
    case "idempotency_key_reused":
      return "an earlier try went through, with what was entered then; go back and see how things stand";
    default:
      return message.replace(/\.$/, "");
  }
}

/** Rewrites a refusal with the console's labels in place of the API's field names. @param {Problem} problem */
export function inOwnWords(problem) {
  let field = UNNAMED.find(([pattern]) => pattern.test(`${problem.code} ${problem.message}`))?.[1];
  const detail = ownWords(problem).replace(QUOTED_OR_NAME, (text, word = "", at, whole) => {
    const path = text.toLowerCase().replace(/^body\./, "");
    const name = Object.hasOwn(LABELS, path) ? path : word.toLowerCase();
    // A plain word such as "name" stands for a field only where it opens a sentence about one.
    const isField = /[._]/.test(text) || (at === 0 && /^ (is|holds|") ?/.test(whole.slice(text.length)));
    if (!isField || !Object.hasOwn(LABELS, name)) return text;
    field ??= name;
    return `“${LABELS[name]}”`;
  });
  return new Refusal({ ...problem, detail }, field);
}
