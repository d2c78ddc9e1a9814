// A show's fee, tax and seller as fields. The API replaces each of the three as a whole.

/** @import { Fee, Seller, StaffShow, Tax } from "#api" */
/** @import { ShowCurrency } from "../shared/format.js" */
import { el } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { apiField, group, majorUnits, minorUnits, optionsOf, textInput } from "./fields.js";
import { LABELS, refusal } from "./words.js";

/** Reads a percentage with a decimal point or comma. The server checks its range. @param {HTMLInputElement} control */
function percentIn({ value, name }) {
  const typed = value.trim().replace(/\s*%$/, "");
  if (typed && !/^\d{1,9}([.,]\d+)?$/.test(typed)) throw refusal(`“${LABELS[name]}” is “${value}”; write a number from 0 to 100, as in 8.875`, name);
  return Number(typed.replace(",", "."));
}

const decimalInput = (/** @type {string | undefined} */ value) => textInput(value, { inputmode: "decimal" });

/** @param {StaffShow} [show] */
export function rateFields(show) {
  const { fee, tax } = show ?? {};
  const amount = decimalInput(show && fee?.amount ? majorUnits(fee.amount, show.currency_digits) : "");
  const [share, rate, name] = [decimalInput(fee?.percent?.toString()), decimalInput(tax?.percent?.toString()), textInput(tax?.name, { maxlength: "60", placeholder: "VAT" })];
  // A wrong default would change every price, so a new tax has none.
  const chosen = tax?.percent ? (tax.included ? "included" : "added") : "";
  const how = el("select", {}, ...optionsOf([["", "Choose"], ["included", "Included in prices and fees"], ["added", "Added on top"]], chosen));
  return {
    element: group("Fee and tax", el("p", { class: "muted" }, "Leave empty what the show does not charge. A free ticket has no fee."),
      el("div", { class: "field-grid" }, apiField("fee.amount", amount), apiField("fee.percent", share, "Of the face value, less any discount.")),
      el("div", { class: "field-grid" }, apiField("tax.percent", rate, "On the ticket and its fee."), apiField("tax.included", how), apiField("tax.name", name))),
    /** @param {number} digits @returns {{fee: Fee, tax: Tax}} */
    read(digits) {
      const charged = { amount: amount.value.trim() ? minorUnits("the fee", amount, digits) : 0, percent: percentIn(share) };
      const percent = percentIn(rate);
      if (percent && !how.value) throw refusal("choose whether the tax is included in the prices or added to them", how.name);
      if (percent) return { fee: charged, tax: { name: name.value.trim() || "Tax", percent, included: how.value === "included" } };
      return { fee: charged, tax: tax && !tax.percent ? tax : {} }; // a stored tax of 0% may have a name, which is no change
    },
  };
}

/** @param {Seller} [seller] */
export function sellerFields(seller) {
  const [name, taxId] = [textInput(seller?.name, { maxlength: "200" }), textInput(seller?.tax_id, { maxlength: "60" })];
  const address = el("textarea", { rows: "2", maxlength: "500" }, seller?.address);
  return {
    element: group("Seller", el("p", { class: "muted" }, "Receipts name it. It cannot be erased later, so name a business and not a private person."),
      el("div", { class: "field-grid" }, apiField("seller.name", name), apiField("seller.tax_id", taxId)), apiField("seller.address", address)),
    /** @returns {Seller} */
    read: () => ({ name: name.value.trim(), address: address.value.trim(), tax_id: taxId.value.trim() }),
  };
}

/** @param {Fee} fee @param {ShowCurrency} currency */
export const feeWords = ({ amount, percent }, currency) => [amount && money(amount, currency), percent && `${percent}%`].filter(Boolean).join(" + ") || "None";

/** @param {Tax} tax */
export const taxWords = ({ name, percent, included }) => (percent ? `${name} ${percent}%, ${included ? "included" : "added on top"}` : "None");

/** @param {Seller} seller */
export const sellerWords = ({ name, address, tax_id: taxId }) => [name, address?.replaceAll("\n", ", "), taxId].filter(Boolean).join(", ") || "None";
