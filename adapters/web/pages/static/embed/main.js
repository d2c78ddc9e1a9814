// The first script of a page in a venue's frame. It meets the venue's page, fills in shared/host.js, and then starts the
// same main.js that the page has on our own site.

/** @import { Arrival, PageState, VisitorNews } from "./venue-page.js" */
import { FANS_KEY } from "../account/session.js";
import * as api from "../shared/api.js";
import { el } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { keepingLanguage, t } from "../shared/language.js";
import { Note } from "../shared/notes.js";
import { Code } from "../show/code.js";
import { awaitToken } from "./awaited-order.js";
import { reportVisit } from "./events.js";
import { routeLinks } from "./links.js";
import { fanId, finishAtProvider, isMember, keepSession, providerState, useMemberToken, VISITOR_KEY } from "./session.js";
import { meetPage, pageStorage, reportSize, send } from "./venue-page.js";

const [, , show, signingIn] = location.pathname.split("/");
const showPath = `/embed/${show}`;

/** The order that the fan has come back from paying for, until someone is signed in to see it. @type {Note<string>} */
const paidFor = new Note("back from paying at", show, "show");
/** The sign-in page's history entry, since a phone may reload the venue's page while its owner reads the mail. @type {Note<unknown>} */
const signInStep = new Note("signing in at", show, "show");
/** A presale's link until its code is taken, since a member's token may start the frame again before then. @type {Note<Arrival>} */
const presaleLink = new Note("presale link at", show, "show");

/** @type {PageState} */
let page;
/** @type {ReturnType<typeof pageStorage>} */
let storage;

/** @param {string} path */
const go = (path) => location.replace(keepingLanguage(path));

/** The venue's page, with what its element needs when the fan is back. @param {Record<string, string>} marks */
function returnURL(marks) {
  const url = new URL(page.returnURL);
  url.search += `${url.search ? "&" : ""}${new URLSearchParams({ onsale_show: decodeURIComponent(show), ...marks })}`;
  return url.href;
}

/** @param {PageState} state */
function take(state) {
  page = state;
  document.documentElement.style.setProperty("--room", `${state.room}px`);
  useMemberToken(state.token);
  const { presale, shared } = state.arrival;
  if (presale) presaleLink.write({ presale, shared });
}

/** Gives the code of the link that has arrived to the show's page, unless it is for another show. Reports whether it did. */
async function takePresaleLink() {
  const { presale, shared } = presaleLink.read() ?? {};
  if (!presale) return false;
  const wanted = new URLSearchParams(presale.slice(1)).get("presale");
  const found = shared && await api.show(decodeURIComponent(show)).catch((caught) => void api.asProblem(caught));
  if (presaleLink.read()?.presale !== presale) return false; // a later link has come
  presaleLink.write(undefined);
  if (found && !found.presales?.some(({ id }) => id === wanted)) return false;
  signInStep.write(undefined);
  return new Code(show).takeFrom(presale);
}

/** A new token for the same fan changes nothing on the screen. @param {PageState} state */
function pageChanged(state) {
  const before = fanId();
  take(state);
  if (fanId() !== before) {
    document.body.hidden = true;
    go(showPath);
  } else if (state.arrival.presale) {
    takePresaleLink().then((taken) => taken && go(showPath));
  }
}

/** @param {VisitorNews} news */
function visitorChanged({ value }) {
  if (isMember()) return;
  storage.learn(VISITOR_KEY, value);
  pageChanged({ ...page, arrival: {} });
}

/** The venue's page makes a new frame on each load, so the frame's history entry is kept in a note. @param {() => void} keep */
function onHistoryChange(keep) {
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...change) => {
    replaceState(...change);
    keep();
  };
}

async function openSignIn() {
  providerState.write(api.newKey());
  history.replaceState(signInStep.read() ?? null, "");
  onHistoryChange(() => signInStep.write(history.state ?? undefined));
  const back = el("a", { href: keepingLanguage(showPath), onclick: () => signInStep.write(undefined) }, t("embed.back"));
  document.querySelector("main")?.append(el("p", { class: "way-back" }, back));
  await import("../sign-in/main.js");
}

/** @param {Arrival} arrival */
async function openShow(arrival) {
  if (arrival.order) paidFor.write(arrival.order);
  const failed = await finishAtProvider(arrival);
  const presale = await takePresaleLink();
  if (host.session) signInStep.write(undefined);
  if (failed || signInStep.read()) return go(`${host.signInPage}?${new URLSearchParams({ next: showPath, ...(failed && { failed }) })}`);
  if (!host.session && !presale && paidFor.read()) {
    await awaitToken();
    paidFor.write(undefined);
  }

  /** @type {Note<{order: string | null, state: unknown}>} */
  const entry = new Note("entry at", show, fanId());
  const returned = host.session && paidFor.read();
  const { order, state } = returned ? { order: returned, state: null } : (entry.read() ?? { order: null, state: null });
  if (host.session) {
    paidFor.write(undefined);
    onHistoryChange(() => entry.write({ order: new URLSearchParams(location.search).get("order"), state: history.state }));
  }
  history.replaceState(state, "", keepingLanguage(order ? `${showPath}?${new URLSearchParams({ order })}` : showPath));
  await import("../show/main.js");
}

async function open() {
  const first = await meetPage(pageChanged, visitorChanged);
  storage = pageStorage(first.notes);
  Object.assign(host, /** @satisfies {Partial<typeof host>} */ ({
    byToken: true, signInPage: `${showPath}/sign-in`, storage: () => storage, keepSession, follow: reportVisit,
    returnURL: (orderId) => returnURL({ onsale_order: orderId }),
    leave: (href) => send({ type: "leave", href }),
  }));
  take(first);
  // With nobody signed in the notes stay, since the venue may give the member's token a moment later.
  for (const key of host.session ? storage.keys() : []) {
    if ((FANS_KEY.exec(key)?.[1] ?? fanId()) !== fanId()) storage.removeItem(key);
  }
  routeLinks(() => returnURL({ onsale_state: providerState.read() ?? "" }));
  reportSize();
  await (signingIn ? openSignIn() : openShow(first.arrival));
}

if (parent === window) go(`/shows/${show}`);
else await open();
