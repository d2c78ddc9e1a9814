// <onsale-show show="ID"> puts a show's sale into another site's page. docs/embedding.md describes it.
//
// This script runs in the venue's page, so it is no module, imports nothing and adds no global. It only holds the frame,
// and does what a frame cannot: keep notes where its storage is blocked, set its height, and take the tab to the bank.
// embed/venue-page.js is the other end, and has the types of the messages.

/** @import { Arrival, FromFrame, PageState, VisitorNews } from "./embed/venue-page.js" */
(() => {
  "use strict";
  if (customElements.get("onsale-show")) return;

  const { origin } = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
  const STORAGE_KEY = `onsale ${origin}`;
  /** In CSS pixels. The map's screen fills the window, less a margin by which a finger can still scroll the page. */
  const [LEAST_ROOM, MOST_ROOM, MARGIN, LEAST_HEIGHT] = [480, 820, 32, 320];
  /** How long after loading a frame may stay silent before it counts as refused. */
  const PATIENCE_MS = 4000;

  /** The note that says which visitor is signed in, in all frames. */
  const VISITOR_KEY = "visitor";

  /** The elements that are in the page. @type {Set<OnsaleShow>} */
  const elements = new Set();

  /** The frames' notes, for as long as this tab lives. @type {Record<string, string>} */
  let notes = {};

  function readNotes() {
    try {
      notes = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null") ?? notes;
    } catch {
      // Storage is blocked for the venue too, so the notes last until a reload.
    }
    return notes;
  }

  /** @param {string} key @param {string | null} value */
  function keepNote(key, value) {
    if (value === null) delete readNotes()[key];
    else readNotes()[key] = value;
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(notes));
    } catch {
      // As above.
    }
  }

  /** Takes what the page's address holds for a show out of the address bar. @param {string} show @returns {Arrival} */
  function takeArrival(show) {
    const url = new URL(location.href);
    const fragment = new URLSearchParams(url.hash.slice(1));
    /** @type {Arrival} */
    const arrival = {};
    if (url.searchParams.get("onsale_show") === show) {
      const [order, state] = ["onsale_order", "onsale_state"].map((name) => url.searchParams.get(name) ?? undefined);
      Object.assign(arrival, { order, state, link: fragment.get("onsale_link") ?? undefined, failed: fragment.get("onsale_failed") ?? undefined });
      url.search = url.search.slice(1).split("&").filter((pair) => !pair.startsWith("onsale_")).join("&"); // the venue's own stay as they are spelt
      if (url.hash.startsWith("#onsale_")) url.hash = "";
    } else if (fragment.has("presale") && fragment.has("code") && (fragment.get("show") ?? show) === show) {
      arrival.presale = url.hash;
      url.hash = "";
    }
    if (url.href !== location.href && Object.keys(arrival).length > 0) history.replaceState(history.state, "", url);
    return arrival;
  }

  class OnsaleShow extends HTMLElement {
    static observedAttributes = ["show", "lang", "token", "return-url", "height"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** @type {AbortController | undefined} */
    #listening;
    /** Kept until the frame has it. @type {Arrival} */
    #arrival = {};
    #ready = false;
    #frameId = 0;

    /** The member's token. Setting this property keeps it out of the page's markup. @type {string | null | undefined} */
    #token;

    get token() {
      return this.#token ?? "";
    }

    set token(token) {
      this.#token = token;
      this.#tell();
    }

    connectedCallback() {
      if (Object.hasOwn(this, "token")) { // it was set before this script ran, and hides the setter
        const { token } = this;
        Reflect.deleteProperty(this, "token");
        this.token = token;
      }
      if (getComputedStyle(this).display === "inline") this.style.display = "block";
      this.#listening = new AbortController();
      const { signal } = this.#listening;
      addEventListener("message", (event) => {
        if (event.origin !== origin || !this.#frame) return;
        // A message has no source if its frame has loaded another page since, as it does on signing out.
        if (event.source ? event.source === this.#frame.contentWindow : event.data?.frameId === this.#frameId) this.#hear(event.data);
      }, { signal });
      addEventListener("resize", () => this.#tell(), { signal });
      addEventListener("hashchange", () => {
        Object.assign(this.#arrival, takeArrival(this.#show));
        this.#tell();
      }, { signal });
      // The visitor may have signed out on a later page of the venue's, and then pressed Back.
      addEventListener("pageshow", ({ persisted }) => persisted && this.#tellOfVisitor(), { signal });
      elements.add(this);
      this.#load();
    }

    disconnectedCallback() {
      elements.delete(this);
      this.#listening?.abort();
      this.#listening = undefined;
    }

    /** @param {string} name @param {string | null} old @param {string | null} value */
    attributeChangedCallback(name, old, value) {
      if (name === "token") this.#token = value;
      if (!this.#listening || old === value) return;
      if (name === "show" || name === "lang") this.#load();
      else this.#tell();
    }

    get #show() {
      return this.getAttribute("show") ?? "";
    }

    get #room() {
      const window = document.compatMode === "CSS1Compat" ? document.documentElement.clientHeight : innerHeight; // the first ignores a phone's sliding address bar
      return Math.max(LEAST_ROOM, Number.parseInt(this.getAttribute("height") ?? "") || Math.min(window - MARGIN, MOST_ROOM));
    }

    #load() {
      [this.#frame, this.#ready, this.#frameId] = [undefined, false, Math.random()];
      this.#root.replaceChildren();
      if (!this.#show) return;
      this.#arrival = takeArrival(this.#show);
      const lang = this.closest("[lang]")?.getAttribute("lang");
      const path = `${encodeURIComponent(this.#show)}${lang ? `?lang=${encodeURIComponent(lang)}` : ""}`;
      const frame = Object.assign(document.createElement("iframe"), { src: `${origin}/embed/${path}`, title: this.#show });
      Object.assign(frame.style, { display: "block", width: "100%", height: `${this.#room}px`, border: "0", borderRadius: "inherit" });
      // A browser does not say that it has refused a frame.
      frame.addEventListener("load", () => setTimeout(() => this.#frame === frame && !this.#ready && this.#fallBack(`${origin}/shows/${path}`), PATIENCE_MS));
      this.#frame = frame;
      this.#root.append(frame);
    }

    /** Shows the element's own content, or else a link to the show. @param {string} href */
    #fallBack(href) {
      console.warn(`<onsale-show> did not load. Is ${location.origin} one of the --allowed-origins of ${origin}?`);
      const link = Object.assign(document.createElement("a"), { href, textContent: href });
      this.#frame = undefined;
      this.#root.replaceChildren(this.childElementCount > 0 ? document.createElement("slot") : link);
    }

    get #others() {
      return [...elements].filter((element) => element !== this);
    }

    /** Only the frames know which show has a presale, so each gets a link that names no show. */
    #sharePresale() {
      const { presale, shared } = this.#arrival;
      if (!presale || shared || elements.size < 2 || new URLSearchParams(presale.slice(1)).has("show")) return;
      for (const element of elements) Object.assign(element.#arrival, { presale, shared: true });
      for (const other of this.#others) other.#tell();
    }

    #tellOfVisitor() {
      /** @type {VisitorNews} */
      const news = { type: "onsale:visitor", value: readNotes()[VISITOR_KEY] ?? null };
      if (this.#ready) this.#frame?.contentWindow?.postMessage(news, origin);
    }

    #tell() {
      if (!this.#ready) return;
      this.#sharePresale();
      const returnURL = new URL(this.getAttribute("return-url") ?? location.href, location.href).href;
      /** @type {PageState} */
      const state = { type: "onsale:state", frameId: this.#frameId, token: this.token, room: this.#room, returnURL, notes: readNotes(), arrival: this.#arrival };
      this.#frame?.contentWindow?.postMessage(state, origin);
      if (this.#arrival.order || this.#arrival.state) this.scrollIntoView();
      this.#arrival = {};
    }

    /** @param {FromFrame} message */
    #hear(message) {
      const frame = /** @type {HTMLIFrameElement} */ (this.#frame);
      switch (message?.type) {
        case "ready":
          this.#ready = true;
          return this.#tell();
        case "note":
          keepNote(message.key, message.value);
          if (message.key === VISITOR_KEY) for (const other of this.#others) other.#tellOfVisitor();
          return;
        case "size":
          frame.title = message.title;
          frame.style.height = `${Math.max(message.height, LEAST_HEIGHT)}px`;
          return;
        case "step": // a new screen starts at its top and the map's is seen whole, unless the fan is elsewhere on the page
          if (this.#root.activeElement !== frame) return;
          if (frame.getBoundingClientRect().top < 0 || (message.map && frame.getBoundingClientRect().top + this.#room > innerHeight)) this.scrollIntoView();
          return;
        case "leave":
          if (/^https?:\/\//.test(message.href)) location.assign(message.href);
          return;
        case "event":
          this.dispatchEvent(new CustomEvent(`onsale:${message.name}`, { bubbles: true, composed: true, detail: { show: this.#show, ...message.detail } }));
      }
    }
  }

  customElements.define("onsale-show", OnsaleShow);
})();
