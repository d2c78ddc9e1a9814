// The console's URLs: #/SCREEN/SHOW?name=value. A URL holds ids, and never a key or an e-mail address.

/** @typedef {{showId: string, query: URLSearchParams, signal: AbortSignal}} Visit The signal says that the screen has been left. */

/** @param {string} screen @param {string} showId @param {Record<string, string>} [query] */
export const addressOf = (screen, showId, query) => `#/${screen}/${showId}${query ? `?${new URLSearchParams(query)}` : ""}`;

export function readAddress() {
  const [, screen = "", showId = "", query = ""] = /^#\/(\w+)\/([\w-]*)(?:\?(.*))?$/.exec(location.hash) ?? [];
  return { screen, showId, query: new URLSearchParams(query) };
}

/** Changes the URL without redrawing the screen, so that a reload comes back to it. @param {string} address */
export const replaceAddress = (address) => history.replaceState(null, "", address);

/** For a screen's own state. It leaves the URL alone if staff have just followed a link to another screen. @param {string} address */
export function remember(address) {
  if (address.startsWith(`#/${readAddress().screen}/`)) replaceAddress(address);
}
