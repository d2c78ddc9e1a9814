// What a show's prices contain, in words. The API gives fans totals, so no page works a price out.

/** @import { ShowNow } from "#api" */

/** The name of the show's tax, for the middle of a sentence. @param {Pick<ShowNow, "tax">} show */
export const taxName = ({ tax }) => (!tax?.name || tax.name === "Tax" ? "tax" : tax.name);

/** Such as "fees and VAT". Empty for a show that has neither. @param {Pick<ShowNow, "fee" | "tax">} show */
export function extrasWords(show) {
  const { fee, tax } = show;
  return [(fee?.amount || fee?.percent) && "fees", tax?.percent && taxName(show)].filter(Boolean).join(" and ");
}
