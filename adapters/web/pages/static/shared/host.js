// What a page takes from its surroundings. These are the answers on our own site. In a venue's frame, embed/main.js
// replaces them before the page starts.

/** @import { Visit } from "../show/visit.js" */

export const host = {
  /** In a frame the page uses no cookie and none of the browser's storage, since both may be blocked there. */
  framed: false,
  /** Who is signed in, in a frame. @type {{token: string, email?: string} | undefined} */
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
 * Signs a request in: with the cookie on our own site, and with the token in a frame. One that omits credentials gets neither.
 * @param {RequestInit} [init]
 * @returns {RequestInit}
 */
export function signed(init = {}) {
  if (!host.framed || init.credentials === "omit") return init;
  return { ...init, credentials: "omit", headers: { ...init.headers, ...(host.session && { Authorization: `Bearer ${host.session.token}` }) } };
}

/** The same for a WebSocket, which takes no header but its subprotocols. */
export const socketProtocols = () => (host.session ? ["onsale", `bearer.${host.session.token}`] : []);
