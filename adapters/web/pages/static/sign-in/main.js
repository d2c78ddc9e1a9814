// Signing in with a code by e-mail, or with the link in that mail. The history entry keeps the step, since a phone may
// reload the page while its owner reads the mail.

/** @import { CodeSent, Me } from "#api" */
import { settle } from "../account/session.js";
import * as api from "../shared/api.js";
import { button, el, fill, notice, part } from "../shared/dom.js";
import { timeSpan } from "../shared/format.js";
import { form } from "../shared/form.js";
import { keepingLanguage, t } from "../shared/language.js";
import { Note } from "../shared/notes.js";
import { mountAccount } from "../shared/sign-in.js";
import { followLink, providerChoice, takeFailure } from "./elsewhere.js";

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
  const byMail = methods.email || !methods.provider; // with no way in at all, sending the form says why
  fill(part("step"),
    el("h1", {}, t("shell.sign_in")),
    problem && notice("error", problem),
    ...providerChoice(methods, next),
    byMail && el("p", { class: "muted" }, t("signin.intro")),
    byMail && form(t("signin.send"), async () => askForCode(await sendCode(email.value.trim())), el("label", {}, t("signin.address"), email)));
  if (!methods.provider) email.focus();
}

/** A notice about the request for a code, if there is anything to add. @param {Sent} sent @param {number} resent how often */
function outcome({ code, delayed, limited }, resent) {
  if (limited) return notice("warning", t("signin.limited"));
  if (code) return notice("info", t(resent > 0 ? "signin.new_demo_code" : "signin.demo_code", { code: el("strong", {}, code) }));
  if (delayed) return notice("warning", t("signin.delayed"));
  return resent > 0 && notice("info", t("signin.resent", { count: resent }), ` ${t("signin.spam")}`);
}

/** @param {Sent} sent */
function askForCode(sent) {
  history.replaceState(sent, "");
  const { email, expires_in: seconds } = sent;
  const code = el("input", { name: "code", class: "code", inputmode: "numeric", autocomplete: "one-time-code", required: true });
  const news = el("div", { class: "news" }, outcome(sent, 0));
  let resent = 0;

  async function again() {
    fill(news, notice("info", t("signin.sending")));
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
    el("h1", {}, t("signin.check_mail")),
    el("p", { class: "muted" }, t("signin.sent_to", { email: el("strong", {}, email) }),
      seconds !== undefined && ` ${t("signin.works_for", { time: timeSpan(Math.floor(seconds / 60), "minute") })}`),
    news,
    form(t("signin.submit"), () => redeem(email, code.value), el("label", {}, t("signin.code"), code)),
    el("p", { class: "actions" }, button(t("signin.send_again"), again, "link"), button(t("signin.other_address"), () => askForAddress(email), "link")));
  code.focus();
}

/** A link works once, and mail scanners open links, so the fan must confirm with a tap. @param {string} email @param {string} code */
function confirmLink(email, code) {
  const enter = () => redeem(email, code).catch((caught) => {
    if (!["wrong_code", "invalid_request"].includes(api.asProblem(caught).code)) throw caught;
    askForAddress(email, t("signin.link_spent"));
  });
  fill(part("step"),
    el("h1", {}, t("shell.sign_in")),
    el("p", { class: "muted" }, t("signin.link_for", { email: el("strong", {}, email) })),
    form(t("signin.use_link"), enter),
    el("p", { class: "actions" }, button(t("signin.other_address"), () => askForAddress(), "link")));
}

async function start() {
  const link = new URLSearchParams(location.hash.slice(1));
  const { email, code } = history.state?.link ?? { email: link.get("email"), code: link.get("code") };
  const [secret, failure] = [link.get("link"), takeFailure()];
  if (failure) return askForAddress(undefined, failure);
  if (secret) {
    history.replaceState(null, "", location.pathname + location.search);
    return followLink(secret, await mounted, { done: goOn, refused: (why) => askForAddress(undefined, why) });
  }
  if (!email || !code) return history.state?.email ? askForCode(history.state) : askForAddress();
  history.replaceState({ link: { email, code } }, "", location.pathname + location.search);
  next ||= wasGoing.read() ?? "";
  confirmLink(email, code);
}

const mounted = api.me().then((fan) => {
  mountAccount(fan, onward);
  return fan;
}, () => null);
const methods = await api.signInMethods().catch(() => ({ email: true, provider: undefined }));
addEventListener("hashchange", start);
start();
