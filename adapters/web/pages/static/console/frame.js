// The bar that every screen shares, and routing between screens.

/** @import { Visit } from "./address.js" */
/** @import { Operation } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { button, el, fill } from "../shared/dom.js";
import { failure } from "../shared/failure.js";
import { atVenue } from "../shared/format.js";
import { activityScreen } from "./activity.js";
import { addressOf, readAddress, replaceAddress } from "./address.js";
import { toasts } from "./ask.js";
import { buyersScreen } from "./buyers.js";
import { doorScreen } from "./door.js";
import { optionsOf } from "./fields.js";
import { messagesScreen } from "./messages.js";
import { newShowScreen } from "./new-show.js";
import { presalesScreen } from "./presales.js";
import { receiptScreen } from "./receipt.js";
import { replayScreen } from "./replay.js";
import { reportsScreen } from "./reports.js";
import { reviewScreen } from "./review.js";
import { saleScreen } from "./sale.js";
import { sellerScreen } from "./seller.js";
import { settingsScreen } from "./settings.js";
import { findShow } from "./show-finder.js";
import { hasOtherShows, learnOtherShows, loadShows, shows, soonestFirst } from "./shows.js";
import { may, member, signOut } from "./staff.js";
import { supportScreen } from "./support.js";
import { webhooksScreen } from "./webhooks.js";

/** @type {{id: string, name: string, needs: Operation, ofShow?: boolean, open: (visit: Visit) => Promise<Node>}[]} */
const SCREENS = [
  { id: "sale", name: "On-sale", needs: "getOverview", ofShow: true, open: saleScreen },
  { id: "presales", name: "Presales", needs: "getOverview", ofShow: true, open: presalesScreen },
  { id: "door", name: "Door", needs: "getAttendance", ofShow: true, open: doorScreen },
  { id: "replay", name: "Replay", needs: "getTimeline", ofShow: true, open: replayScreen },
  { id: "support", name: "Support", needs: "search", open: (visit) => (visit.query.has("receipt") ? receiptScreen(visit) : supportScreen(visit)) },
  { id: "buyers", name: "Buyers", needs: "listBuyers", ofShow: true, open: buyersScreen },
  { id: "messages", name: "Messages", needs: "listMessages", ofShow: true, open: messagesScreen },
  { id: "reports", name: "Reports", needs: "getOverview", ofShow: true, open: reportsScreen },
  { id: "review", name: "Review", needs: "listReviews", open: reviewScreen },
  { id: "webhooks", name: "Webhooks", needs: "listWebhooks", open: webhooksScreen },
  { id: "activity", name: "Activity", needs: "listActions", open: activityScreen },
  { id: "settings", name: "Settings", needs: "correctShow", ofShow: true, open: settingsScreen },
  { id: "seller", name: "Seller", needs: "changeSeller", open: sellerScreen },
  { id: "new", name: "New show", needs: "createShow", open: newShowScreen },
];

/** @type {Record<string, string>} */
const FIRST_SCREEN = { support: "support", auditor: "replay" };

const LIST_MS = 10_000;
const FIND = "?"; // no show has this id

/** The next show to take place, or else the last. */
function likelyShow() {
  const all = soonestFirst();
  return (all.find((show) => !show.cancelled && Date.parse(show.starts_at) > Date.now()) ?? all.at(-1))?.id ?? "";
}

const noShows = () => el("div", { class: "message" },
  el("h1", {}, hasOtherShows() ? "No show is coming; find a past one above" : "There are no shows yet"),
  may("createShow") && !hasOtherShows() && el("a", { class: "button primary", href: addressOf("new", "") }, "Create the first show"));

/** @param {HTMLElement} root */
export function openFrame(root) {
  const screens = SCREENS.filter(({ needs }) => may(needs));
  const [nav, view] = [el("nav", { "aria-label": "Console" }), el("div", { class: "screen" })];
  const picker = el("select", { "aria-label": "Show" });
  picker.addEventListener("change", () => {
    const { screen, showId } = readAddress();
    if (picker.value === FIND) {
      picker.value = showId;
      findShow(screen);
    } else location.hash = addressOf(screen, picker.value);
  });
  let leaving = new AbortController();
  let listed = "";

  /** Fills the show picker, but only if the list has changed, because the picker may be open. */
  function listShows() {
    /** @type {[string, string][]} */
    const options = soonestFirst().map((show) => [show.id, `${show.name} · ${atVenue(show.starts_at, { dateStyle: "medium" })}${show.cancelled ? " · cancelled" : ""}`]);
    if (hasOtherShows()) options.unshift([FIND, "Find another show…"]);
    const { showId } = readAddress();
    if (listed === JSON.stringify([showId, options])) return;
    listed = JSON.stringify([showId, options]);
    fill(picker, ...optionsOf(options, showId));
    if (hasOtherShows() && !shows.has(showId)) picker.selectedIndex = -1; // so that choosing the first is a change
    picker.hidden = options.length === 0;
  }

  async function refreshShows() {
    await loadShows();
    if (!readAddress().showId && shows.size > 0 && readAddress().screen !== "new") await go();
    listShows();
  }

  async function go() {
    leaving.abort();
    const { signal } = (leaving = new AbortController());
    const address = readAddress();
    const screen = screens.find(({ id }) => id === (address.screen || FIRST_SCREEN[member.role])) ?? screens[0];
    const showId = address.showId || likelyShow();
    if (screen.id !== address.screen || showId !== address.showId) replaceAddress(addressOf(screen.id, showId));
    document.title = `${screen.name} · onsale console`;
    for (const [n, link] of [...nav.querySelectorAll("a")].entries()) {
      link.href = addressOf(screens[n].id, showId);
      if (screens[n] === screen) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    listShows();
    for (const dialog of root.querySelectorAll("dialog")) dialog.close();
    fill(view, el("p", { class: "loading" }, "Loading…"));
    await learnOtherShows([showId]);
    if (signal.aborted) return;
    const opening = screen.ofShow && !showId ? Promise.resolve(noShows()) : screen.open({ showId, query: address.query, signal });
    const content = await opening.catch((caught) => failure(caught, go));
    if (signal.aborted) return;
    fill(view, content);
    root.classList.toggle("fills-window", Boolean(view.querySelector(".workspace")));
    listShows();
    /** @type {HTMLElement | null} */ (view.querySelector("[autofocus]"))?.focus();
  }

  fill(nav, ...screens.map(({ name }) => el("a", {}, name)));
  fill(root,
    el("header", { class: "bar" },
      el("span", { class: "brand" }, el("img", { src: "/static/icon.svg", alt: "", width: "24", height: "24" }), "Console"),
      picker, nav,
      el("p", { class: "who" }, el("span", {}, member.name, el("small", {}, member.role)), button("Sign out", signOut))),
    view, toasts);
  addEventListener("hashchange", go);
  picker.addEventListener("focus", () => refreshShows().catch(asProblem));
  poll(new AbortController().signal, LIST_MS, () => (document.hidden ? undefined : refreshShows()));
  go();
}
