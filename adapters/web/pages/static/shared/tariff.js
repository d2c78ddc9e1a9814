// What a show's prices contain, in words. The API gives fans totals, so no page works a price out.

/** @import { ShowNow } from "#api" */
import { allOf } from "./format.js";
import { t } from "./language.js";

/** The name that the seller gave the show's tax. The server calls one with no name Tax. @param {Pick<ShowNow, "tax">} show */
export const ownTaxName = ({ tax }) => (tax?.name === "Tax" ? undefined : tax?.name);

/** The name of the show's tax, for the middle of a sentence. @param {Pick<ShowNow, "tax">} show */
export const taxName = (show) => ownTaxName(show) || t("prices.tax");

/** Such as "fees and VAT". Empty for a show that has neither. @param {Pick<ShowNow, "fee" | "tax">} show */
export function extrasWords(show) {
  const { fee, tax } = show;
  return allOf([...(fee?.amount || fee?.percent ? [t("prices.fees")] : []), ...(tax?.percent ? [taxName(show)] : [])]);
}
