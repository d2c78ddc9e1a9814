// Who is signed in, in a frame: the member whose token the venue gives, or else a visitor who has signed in here.

/** @import { Arrival } from "./venue-page.js" */
import * as api from "../shared/api.js";
import { host } from "../shared/host.js";
import { Note } from "../shared/notes.js";
import { send } from "./venue-page.js";

/** @type {Note<{token: string, email?: string}>} */
const visitor = new Note("visitor");
/** The member's token that the server has refused. The fan may then sign in as a visitor. @type {Note<string>} */
const refused = new Note("refused token");
/** Goes to the provider and back in the return URL, so that a stranger's link signs nobody in. @type {Note<string>} */
export const providerState = new Note("provider state");

let memberToken = "";

/** The id of the fan who is signed in, which a token begins with, or "". */
export const fanId = () => host.session?.token.split(".")[0] ?? "";

/** @param {string} token the venue's, or "" */
export function useMemberToken(token) {
  const usable = /^[\w.-]+$/.test(token) && token !== refused.read();
  if (token && !usable && token !== memberToken) send({ type: "event", name: "token-refused" });
  memberToken = token;
  if (usable) visitor.write(undefined); // or that visitor would be back when the member signs out
  host.session = usable ? { token } : visitor.read();
  document.documentElement.classList.toggle("member", usable);
}

/** @type {typeof host.keepSession} */
export function keepSession(session) {
  visitor.write(session);
  host.session = session;
}

api.session.addEventListener("ended", () => {
  if (!host.session) return;
  if (host.session.token === memberToken) {
    refused.write(memberToken);
    send({ type: "event", name: "token-refused" });
  }
  document.documentElement.classList.remove("member");
  keepSession(undefined);
});

/** Signs in a visitor who is back from the provider. Returns why that has failed, or "". @param {Arrival} arrival */
export async function finishAtProvider({ state, link, failed }) {
  if (!state || host.session) return "";
  if (state !== providerState.read()) return "lapsed";
  providerState.write(undefined);
  if (!link) return failed ?? "lapsed";
  return api.signInByLink(link).then(() => "", (caught) => (api.asProblem(caught).uncertain ? "busy" : "lapsed"));
}
