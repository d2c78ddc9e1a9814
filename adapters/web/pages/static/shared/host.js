// What a page takes from its surroundings. These are the answers on our own site. In a venue's frame, embed/main.js
// replaces them before the page starts, and in a tab that a frame has opened, account/handover.js replaces some.

/** @import { Visit } from "../show/visit.js" */

export const host = {
  /** The page uses no cookie and no lasting storage. In a frame both may be blocked, and in its tab they would outlive the session. */
  byToken: false,
  /** Who is signed in, if it is by token. @type {{token: string, email?: string} | undefined} */
  session: undefined,
  signInPage: "/sign-in",
  /** @type {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} */
  storage: () => localStorage,
  /** Hears that the fan has signed in or out on this page. @type {(session?: {token: string, email?: string}) => void} */
  keepSession: () => {},
  /** Where the fan goes after the bank, if not to the order's page. @type {(orderId: string) => string | undefined} */
  returnURL: () => undefined,
  /** Takes the whole tab to another site. @param {string} href */
  leave: (href) => location.assign(href),
  /** Is given the show's visit once it is drawn. @type {(visit: Visit) => void} */
  follow: () => {},
};

/**
 * Signs a request in: with the cookie, or with the token where the page has no cookie. One that omits credentials gets neither.
 * @param {RequestInit} [init]
 * @returns {RequestInit}
 */
export function signed(init = {}) {
  if (!host.byToken || init.credentials === "omit") return init;
  return { ...init, credentials: "omit", headers: { ...init.headers, ...(host.session && { Authorization: `Bearer ${host.session.token}` }) } };
}

/** The same for a WebSocket, which takes no header but its subprotocols. */
export const socketProtocols = () => (host.session ? ["onsale", `bearer.${host.session.token}`] : []);
