// The ways to the sign-in page, and out again.

/** @import { Fan } from "./api.js" */
import { asProblem, signOut } from "./api.js";
import { button, el, fill, part } from "./dom.js";

/** @param {string} [kind] its class */
function link(kind) {
  const href = () => `/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
  const element = el("a", { class: kind, href: href() }, "Sign in");
  element.addEventListener("click", () => (element.href = href())); // the address follows the purchase
  return element;
}

/** What a visitor who is not signed in sees. @param {string} purpose such as "choose seats" */
export function signIn(purpose) {
  return el("div", { class: "message" },
    el("h2", {}, "Sign-in needed"),
    el("p", {}, `You need to be signed in to ${purpose}.`),
    link("button primary"));
}

/** Puts "Sign in" or "Sign out" in the masthead. @param {Fan | null} fan */
export function mountAccount(fan) {
  const leave = button("Sign out", () => signOut().then(() => location.reload(), (caught) => alert(`You are still signed in. ${asProblem(caught).message}`)));
  fill(part("account"), fan && !fan.guest ? leave : link());
}
