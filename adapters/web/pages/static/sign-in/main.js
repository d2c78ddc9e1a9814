// Signing in with a code by e-mail, or with the link in that mail. The history entry keeps the step, since a phone may
// reload the page while its owner reads the mail.

/** @import { CodeSent, Me } from "#api" */
import { settle } from "../account/session.js";
import * as api from "../shared/api.js";
import { button, el, fill, notice, part } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { form } from "../shared/form.js";
import { keepingLanguage } from "../shared/language.js";
import { Note } from "../shared/notes.js";
import { mountAccount } from "../shared/sign-in.js";

/**
 * @typedef {Partial<CodeSent> & {email: string, limited?: boolean}} Sent
 * `limited`: the address has had so many mails that no new one went out
 */

/** A longer Retry-After than this comes from the limit on one e-mail address, and a shorter one from the limit on one IP address. */
const ADDRESS_WAIT_MS = 1000;

/** The page to open after signing in. It is stored, because the mail's link does not carry it. @type {Note<string>} */
const wasGoing = new Note("sign-in next");
let next = new URLSearchParams(location.search).get("next") ?? "";

/** Returns to the page that the fan came from, but never to another site, whatever the link says. */
function goOn() {
  wasGoing.write(undefined);
  location.replace(location.origin + keepingLanguage(next.startsWith("/") ? next : "/"));
}

/** Leaves this page once a fan has signed in, in this tab or in another. @param {Me | null} fan */
const onward = (fan) => (fan && !fan.guest ? goOn() : location.reload());

/** @param {string} email @param {string} code */
async function redeem(email, code) {
  const { fan_id } = await api.signIn(email, code);
  await mounted; // otherwise the late answer to the page's first GET /me would undo this sign-in
  settle({ fan_id, email }, onward);
  goOn();
}

/** @param {string} email @returns {Promise<Sent>} */
async function sendCode(email) {
  const answer = await api.sendCode(email).catch((caught) => {
    const { code, wait } = api.asProblem(caught);
    if (code === "rate_limited" && wait > ADDRESS_WAIT_MS) return { limited: true };
    throw caught;
  });
  wasGoing.write(next);
  return { email, ...answer };
}

/** @param {string} [typed] @param {string} [problem] */
function askForAddress(typed, problem) {
  history.replaceState(null, "");
  // type="email" would refuse addresses that the server takes, such as those with accents.
  const email = el("input", { name: "email", inputmode: "email", autocomplete: "email", autocapitalize: "none", spellcheck: "false", required: true, value: typed });
  fill(part("step"),
    el("h1", {}, "Sign in"),
    problem && notice("error", problem),
    el("p", { class: "muted" }, "We mail you a code. There is no password, and your first sign-in makes your account."),
    form("Send me a code", async () => askForCode(await sendCode(email.value.trim())), el("label", {}, "E-mail address", email)));
  email.focus();
}

/** A notice about the request for a code, if there is anything to add. @param {Sent} sent @param {number} resent how often */
function outcome({ code, delayed, limited }, resent) {
  if (limited) return notice("warning", "This address has had many codes lately, so no new one was sent. The latest mail still signs you in: use its link or its long code.");
  if (code) return notice("info", `This is a demo, so here is your ${resent > 0 ? "new " : ""}code: `, el("strong", {}, code));
  if (delayed) return notice("warning", "Mail is slow just now. Your code is on its way, and may take a few minutes.");
  return resent > 0 && notice("info", resent === 1 ? "A new code is on its way." : `${count(resent, "new code")} have been sent.`, " If none comes, look in your spam folder.");
}

/** @param {Sent} sent */
function askForCode(sent) {
  history.replaceState(sent, "");
  const { email, expires_in: seconds } = sent;
  const code = el("input", { name: "code", class: "code", inputmode: "numeric", autocomplete: "one-time-code", required: true });
  const news = el("div", { class: "news" }, outcome(sent, 0));
  let resent = 0;

  async function again() {
    fill(news, notice("info", "Sending a new code…"));
    try {
      const latest = await sendCode(email);
      if (!news.isConnected) return; // the fan has gone on to another address
      history.replaceState(latest, "");
      fill(news, outcome(latest, ++resent));
    } catch (caught) {
      fill(news, notice("error", api.asProblem(caught).message));
    }
    news.scrollIntoView({ block: "nearest" });
  }

  fill(part("step"),
    el("h1", {}, "Check your mail"),
    el("p", { class: "muted" }, "We sent a code to ", el("strong", {}, email), ".", seconds !== undefined && ` It works for ${count(Math.floor(seconds / 60), "minute")}.`),
    news,
    form("Sign in", () => redeem(email, code.value), el("label", {}, "8-digit code or long code", code)),
    el("p", { class: "actions" }, button("Send a new code", again, "link"), button("Use another address", () => askForAddress(email), "link")));
  code.focus();
}

/** A link works once, and mail scanners open links, so the fan must confirm with a tap. @param {string} email @param {string} code */
function confirmLink(email, code) {
  const enter = () => redeem(email, code).catch((caught) => {
    if (!["wrong_code", "invalid_request"].includes(api.asProblem(caught).code)) throw caught;
    askForAddress(email, "This link has been used, or is too old. Ask for a new code.");
  });
  fill(part("step"),
    el("h1", {}, "Sign in"),
    el("p", { class: "muted" }, "This link signs you in as ", el("strong", {}, email), ". Go on only if that is your address."),
    form("Sign in with this link", enter),
    el("p", { class: "actions" }, button("Use another address", () => askForAddress(), "link")));
}

function start() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [email, code] = [link.get("email"), link.get("code")];
  if (!email || !code) return history.state?.email ? askForCode(history.state) : askForAddress();
  history.replaceState(null, "", location.pathname + location.search);
  next ||= wasGoing.read() ?? "";
  confirmLink(email, code);
}

const mounted = api.me().then((fan) => mountAccount(fan, onward), api.asProblem);
addEventListener("hashchange", start);
start();
