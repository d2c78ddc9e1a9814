// Where in the console one is: #/SCREEN/SHOW?name=value. An address holds ids, and never a key or an e-mail address.

/** @typedef {{showId: string, query: URLSearchParams, signal: AbortSignal}} Visit The signal says that the screen has been left. */

/** @param {string} screen @param {string} showId @param {Record<string, string>} [query] */
export const addressOf = (screen, showId, query) => `#/${screen}/${showId}${query ? `?${new URLSearchParams(query)}` : ""}`;

export function readAddress() {
  const [, screen = "", showId = "", query = ""] = /^#\/(\w+)\/([\w-]*)(?:\?(.*))?$/.exec(location.hash) ?? [];
  return { screen, showId, query: new URLSearchParams(query) };
}

/** Lets a reload come back to this, without showing the screen anew. @param {string} address */
export const remember = (address) => history.replaceState(null, "", address);
