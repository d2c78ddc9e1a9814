import { el } from "./dom.js";

/** What a visitor who is not signed in sees. @param {string} purpose such as "choose seats" */
export function signIn(purpose) {
  return el("div", { class: "message" },
    el("h2", {}, "Sign-in needed"),
    el("p", {}, `You need to be signed in to ${purpose}.`));
}
