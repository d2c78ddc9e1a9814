// Links to the sign-in page, and signing out.

/** @import { Me } from "#api" */
import { forgetFan, settle } from "../account/session.js";
import { asProblem, signOut } from "./api.js";
import { button, el, fill, notice, part } from "./dom.js";
import { host } from "./host.js";
import { keepingLanguage, t } from "./language.js";

/** The sign-in page, which then comes back to this one. */
export const signInPath = () => keepingLanguage(`${host.signInPage}?${new URLSearchParams({ next: location.pathname + location.search })}`);

/** @param {string} [kind] its class @param {string} [label] */
export function signInLink(kind, label = t("account.sign_in")) {
  const element = el("a", { class: kind, href: signInPath() }, label);
  element.addEventListener("click", () => (element.href = signInPath())); // the page's URL changes during a purchase
  return element;
}

/** What a visitor who is not signed in sees. @param {string} why a sentence that says what signing in is for */
export function signIn(why) {
  return el("div", { class: "message" },
    el("h2", {}, t("account.needed")),
    el("p", {}, why),
    signInLink("button primary"));
}

async function leave() {
  fill(part("account-news"));
  try {
    await signOut();
    settle(null);
  } catch (caught) {
    // Only the server can clear the cookie, but the fan's data in this browser can be deleted at once.
    forgetFan();
    fill(part("account-news"), notice("error", el("strong", {}, t("account.still_signed_in")), ` ${asProblem(caught).message} ${t("account.copy_deleted")}`));
  }
}

/**
 * Says in the masthead who is signed in, and ties the page to them. Call it before drawing anything of theirs.
 * @param {Me | null} fan
 * @param {(next: Me | null) => void} [onward] where the page goes once someone else is signed in; by default it reloads
 */
export function mountAccount(fan, onward) {
  settle(fan, onward);
  const member = fan && !fan.guest;
  fill(part("account"), member ? button(t("account.sign_out"), leave) : location.pathname !== host.signInPage && signInLink());
  fill(part("who"), fan?.guest && t("account.guest"), member && (fan.email ? t("account.signed_in_as", { email: el("b", {}, fan.email) }) : t("account.signed_in")));
}
