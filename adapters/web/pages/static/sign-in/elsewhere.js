// Signing in with an account that is kept elsewhere: through the OpenID provider, or by a one-time link from the venue's site.

/** @import { Me, SignInMethods } from "#api" */
import * as api from "../shared/api.js";
import { el, fill, part } from "../shared/dom.js";
import { form } from "../shared/form.js";
import { t } from "../shared/language.js";

/** By the server's word for it. @type {Record<string, string>} */
const FAILURES = {
  provider_down: "member.provider_down", lapsed: "member.lapsed", refused: "member.refused",
  unverified: "member.unverified", address_taken: "member.address_taken", busy: "member.busy",
};

/** Why the fan is back from the provider without being signed in, if they are. It is told once. */
export function takeFailure() {
  const url = new URL(location.href);
  const failed = url.searchParams.get("failed") ?? "";
  if (!Object.hasOwn(FAILURES, failed)) return undefined;
  url.searchParams.delete("failed");
  history.replaceState(null, "", url);
  return t(FAILURES[failed]);
}

/** The way to the provider, if there is one. @param {SignInMethods} methods @param {string} next */
export function providerChoice({ provider, email }, next) {
  if (!provider) return [];
  return [
    el("a", { class: "button primary wide", href: `/auth/oidc?${new URLSearchParams({ next })}` }, t("member.continue_with", { provider })),
    email && el("p", { class: "or" }, t("member.or_by_email")),
  ];
}

/**
 * Spends a one-time link at once, unless it would sign another fan out: a stranger may have sent it.
 * @param {string} link begins with its fan's id
 * @param {Me | null} current
 * @param {{done: () => void, refused: (why: string) => void}} then
 */
export async function followLink(link, current, { done, refused }) {
  const enter = () => api.signInByLink(link).then(done, (caught) => {
    if (api.asProblem(caught).code !== "wrong_code") throw caught;
    if (current && link.startsWith(`${current.fan_id}.`)) done(); // as after the Back button
    else refused(t("member.link_spent"));
  });
  const another = current && !current.guest && !link.startsWith(`${current.fan_id}.`);
  const ask = (/** @type {string} */ words) => fill(part("step"), el("h1", {}, t("shell.sign_in")), el("p", { class: "muted" }, words), form(t("signin.use_link"), enter));
  if (another) ask(t("member.link_for_another"));
  else await enter().catch((caught) => ask(api.asProblem(caught).message));
}
