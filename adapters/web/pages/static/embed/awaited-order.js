// What a fan sees who is back from the bank before the venue has given their token again.

import { button, el, fill } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { signIn } from "../shared/sign-in.js";

const PATIENCE_MS = 10_000;

/** A token starts the frame again, so this returns only if the fan goes on without their order. */
export async function awaitToken() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const screen = el("div", { class: "message", role: "status" }, el("h2", {}, t("embed.getting_order")));
  const standIn = el("main", { class: "narrow" }, screen);
  main.replaceWith(standIn);
  await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await new Promise((resolve) => fill(standIn, signIn(t("embed.sign_in_for_order")), el("p", { class: "way-back" }, button(t("account.go_on"), () => resolve(undefined), "link"))));
  standIn.replaceWith(main);
}
