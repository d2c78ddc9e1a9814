// Signing in with a code by e-mail. The history entry keeps the step, since a phone may reload the page while its
// owner reads the mail.

import * as api from "../shared/api.js";
import { announce, button, el, fill, notice, part } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { form } from "../shared/form.js";

/** @typedef {{email: string, expires_in: number, code?: string}} Sent */

/** Where the fan came from. A link cannot make that another site. */
function destination() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return next.startsWith("/") ? location.origin + next : "/";
}

/** @param {string} email */
async function sendCode(email) {
  const sent = { email, ...(await api.sendCode(email)) };
  history.replaceState(sent, "");
  askForCode(sent);
}

/** @param {string} [typed] */
function askForAddress(typed) {
  history.replaceState(null, "");
  // type="email" would refuse addresses that the server takes, such as those with accents.
  const email = el("input", { name: "email", inputmode: "email", autocomplete: "email", autocapitalize: "none", spellcheck: "false", required: true, value: typed });
  fill(part("step"),
    el("h1", {}, "Sign in"),
    el("p", { class: "muted" }, "We mail you a code. There is no password, and your first sign-in makes your account."),
    form("Send me a code", () => sendCode(email.value.trim()), el("label", {}, "E-mail address", email)));
  email.focus();
}

/** @param {Sent} sent */
function askForCode({ email, expires_in: seconds, code: shown }) {
  const code = el("input", { name: "code", class: "code", inputmode: "numeric", autocomplete: "one-time-code", required: true });
  const news = el("div", { class: "news" });
  const redeem = async () => {
    await api.signIn(email, code.value);
    location.replace(destination());
  };
  const again = () => sendCode(email).then(() => announce("A new code is on its way."), (caught) => fill(news, notice("error", api.asProblem(caught).message)));
  fill(part("step"),
    el("h1", {}, "Check your mail"),
    el("p", { class: "muted" }, "We sent a code to ", el("strong", {}, email), `. It works for ${count(Math.floor(seconds / 60), "minute")}.`),
    shown && notice("info", "This is a demo, so here is your code: ", el("strong", {}, shown)),
    form("Sign in", redeem, el("label", {}, "8-digit code", code)),
    news,
    el("p", { class: "actions" }, button("Send a new code", again, "link"), button("Use another address", () => askForAddress(email), "link")));
  code.focus();
}

if (history.state) askForCode(history.state);
else askForAddress();
