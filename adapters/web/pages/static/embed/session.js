// Who is signed in, in a frame: the member whose token the venue gives, or else a visitor who has signed in here.

/** @import { Arrival } from "./venue-page.js" */
import * as api from "../shared/api.js";
import { host } from "../shared/host.js";
import { Note } from "../shared/notes.js";
import { send } from "./venue-page.js";

/** embed.js knows this key too, and tells the page's other frames when the note changes. */
export const VISITOR_KEY = "visitor";
/** @type {Note<{token: string, email?: string}>} */
const visitor = new Note(VISITOR_KEY);
/** The member's token that the server has refused. The fan may then sign in as a visitor. @type {Note<string>} */
const refused = new Note("refused token");
/** Goes to the provider and back in the return URL, so that a stranger's link signs nobody in. @type {Note<string>} */
export const providerState = new Note("provider state");

let memberToken = "";

/** The id of the fan who is signed in, which a token begins with, or "". */
export const fanId = () => host.session?.token.split(".")[0] ?? "";

export const isMember = () => host.session?.token === memberToken;

/** The tabs that this frame has opened read the mark, and sign out when it changes. @param {{token: string, email?: string} | undefined} session */
function setSession(session) {
  host.session = session;
  document.documentElement.dataset.fan = fanId();
}

/** @param {string} token the venue's, or "" */
export function useMemberToken(token) {
  const usable = /^[\w.-]+$/.test(token) && token !== refused.read();
  if (token && !usable && token !== memberToken) send({ type: "event", name: "token-refused" });
  memberToken = token;
  if (usable) visitor.write(undefined); // or that visitor would be back when the member signs out
  setSession(usable ? { token } : visitor.read());
  document.documentElement.classList.toggle("member", usable);
}

/** @type {typeof host.keepSession} */
export function keepSession(session) {
  visitor.write(session);
  setSession(session);
}

api.session.addEventListener("ended", () => {
  if (!host.session) return;
  if (isMember()) {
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
