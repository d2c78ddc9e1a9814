// The frame's end of its talk with the venue's page, where /static/embed.js runs.

/**
 * @typedef {object} Arrival what the address of the venue's page held for this show
 * @property {string} [order] the fan is back from paying for it
 * @property {string} [state] the fan is back from the provider, with a one-time `link` or with why it `failed`
 * @property {string} [link]
 * @property {string} [failed]
 * @property {string} [presale] the fragment of a presale link
 * @property {boolean} [shared] that link names no show, so each of the page's frames has got it
 *
 * @typedef {{type: "onsale:state", frameId: number, token: string, room: number, returnURL: string, notes: Record<string, string>, arrival: Arrival}} PageState
 *   `room` is the height that a screen with the map should have. `frameId` goes back with each message.
 *
 * @typedef {{type: "onsale:visitor", value: string | null}} VisitorNews the note of who is signed in, which another frame may have changed
 *
 * @typedef {{type: "ready"} | {type: "note", key: string, value: string | null} | {type: "size", height: number, title: string} | {type: "step", map: boolean}
 *   | {type: "leave", href: string} | {type: "event", name: string, detail?: object}} FromFrame
 */

const allowed = document.documentElement.dataset.framedBy?.split(" ") ?? [];

/** The origin of the page that has answered. */
let origin = "";
let frameId = 0;

/** @param {FromFrame} message */
export const send = (message) => parent.postMessage({ ...message, frameId }, origin);

/**
 * Returns the page's first state, and passes on each later one.
 * @param {(state: PageState) => void} changed
 * @param {(news: VisitorNews) => void} visitorChanged
 * @returns {Promise<PageState>}
 */
export function meetPage(changed, visitorChanged) {
  return new Promise((met) => {
    addEventListener("message", ({ source, origin: from, data }) => {
      if (source !== parent || !allowed.includes(from)) return;
      if (data?.type === "onsale:visitor" && from === origin) visitorChanged(data);
      if (data?.type !== "onsale:state") return;
      if (origin) return from === origin && changed(data);
      [origin, frameId] = [from, data.frameId];
      met(data);
    });
    parent.postMessage({ type: "ready" }, "*"); // the page's origin is not known yet, and this tells it nothing
  });
}

/** Storage that the venue's page keeps for the frame. @param {Record<string, string>} notes what it has so far */
export function pageStorage(notes) {
  const kept = new Map(Object.entries(notes));

  /** Takes a note that the page has already. @param {string} key @param {string | null} value */
  const learn = (key, value) => (value === null ? kept.delete(key) : kept.set(key, value));

  /** @param {string} key @param {string | null} value */
  function write(key, value) {
    if ((kept.get(key) ?? null) === value) return;
    learn(key, value);
    send({ type: "note", key, value });
  }

  return { getItem: (/** @type {string} */ key) => kept.get(key) ?? null, setItem: write, removeItem: (/** @type {string} */ key) => write(key, null), keys: () => [...kept.keys()], learn };
}

/** Keeps the frame as tall as its content, so that only the venue's page scrolls. */
export function reportSize() {
  const report = () => document.body.hidden || send({ type: "size", height: Math.ceil(document.body.getBoundingClientRect().height), title: document.title });
  new ResizeObserver(report).observe(document.body);
  new MutationObserver(report).observe(/** @type {Element} */ (document.querySelector("title")), { childList: true });
}
