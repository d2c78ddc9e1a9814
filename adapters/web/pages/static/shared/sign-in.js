// Links to the sign-in page, and signing out.

/** @import { Me } from "#api" */
import { forgetFan, settle } from "../account/session.js";
import { asProblem, signOut } from "./api.js";
import { button, el, fill, notice, part } from "./dom.js";
import { keepingLanguage } from "./language.js";

/** The sign-in page, which then comes back to this one. */
export const signInPath = () => keepingLanguage(`/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`);

/** @param {string} [kind] its class */
export function signInLink(kind) {
  const element = el("a", { class: kind, href: signInPath() }, "Sign in");
  element.addEventListener("click", () => (element.href = signInPath())); // the page's URL changes during a purchase
  return element;
}

/** What a visitor who is not signed in sees. @param {string} purpose such as "choose seats" */
export function signIn(purpose) {
  return el("div", { class: "message" },
    el("h2", {}, "Sign-in needed"),
    el("p", {}, `You need to be signed in to ${purpose}.`),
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
    fill(part("account-news"), notice("error", el("strong", {}, "You are still signed in."), ` ${asProblem(caught).message} The tickets that this device had saved are deleted.`));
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
  fill(part("account"), member ? button("Sign out", leave) : location.pathname !== "/sign-in" && signInLink());
  fill(part("who"), fan?.guest && "You are a guest of the demo", member && "Signed in", member && fan.email && el("span", {}, " as ", el("b", {}, fan.email)));
}
