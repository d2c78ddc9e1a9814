// The seller, as the shell has it. So a page asks for nothing, and its offline copy has the seller too.

import { el } from "./dom.js";
import { t } from "./language.js";

/** @type {HTMLMetaElement | null} */
const seller = document.querySelector("meta[name=application-name]");
const { logo, terms, privacy } = seller?.dataset ?? {};

/** What ends a page's title. */
export const siteName = seller?.content ?? "onsale";

/** The seller's logo and name, for a ticket. */
export const sellerMark = () => seller && el("p", { class: "ticket-seller" }, logo && el("img", { src: logo, alt: "" }), seller.content);

/** It opens another tab, so that the fan keeps their seats. @param {string} href @param {string} label */
const outLink = (href, label) => el("a", { href, target: "_blank", rel: "noopener" }, label);

/** What stands beside the button that orders. */
export function termsNote() {
  if (!terms && !privacy) return undefined;
  return el("p", { class: "terms-note muted" },
    terms && t("shop.accept_terms", { terms: outLink(terms, t("shop.terms_in_sentence")) }),
    terms && privacy && " ",
    privacy && outLink(privacy, t("shop.privacy_notice")));
}
