// One search box, and the fan's case or the seats that it finds.

/** @import { Case, OrderRecord, SeatView } from "#api" */
/** @import { Visit } from "./address.js" */
import { asProblem } from "../shared/api.js";
import { announce, button, el, fill, notice } from "../shared/dom.js";
import { count, seatName } from "../shared/format.js";
import { addressOf, remember } from "./address.js";
import { ask, tryTo } from "./ask.js";
import { field, form, textInput } from "./fields.js";
import { orderCard } from "./order-card.js";
import { amountOf, learnCurrenciesOf, owedRefunds } from "./refunds.js";
import { learnShows, showOf } from "./shows.js";
import { call, may } from "./staff.js";
import { badge, orderLink, orderName, storyList } from "./story.js";
import { localTimeField, micros } from "./times.js";
import { unsentMail } from "./unsent-mail.js";

const LAG_MS = 500;

/** @param {Case} found */
const ordersIn = ({ orders, received = [] }) => [...orders, ...received];

/** @param {Visit} visit */
export async function supportScreen({ showId, query, signal }) {
  const typed = textInput(query.get("order") ?? query.get("fan") ?? "", { required: true, autofocus: true, maxlength: "1000", spellcheck: "false" });
  const results = el("div", { class: "results" });
  let asked = 0;

  /** @param {string} text */
  async function search(text) {
    const mine = ++asked;
    const { case: found, seats, order_ids: orderIds = [] } = await call("search", {}, { query: text, show_id: showId });
    await learnShows(found ? ordersIn(found).map((order) => order.show_id) : seats.map(() => showId));
    await learnCurrenciesOf(found ? ordersIn(found) : []);
    const views = found ? [] : await Promise.all(seats.map((seat) => seatView(showId, seat)));
    if (mine !== asked || signal.aborted) return;
    if (!found) {
      remember(addressOf("support", showId));
      announce(`${orderIds.length ? count(orderIds.length, "order") : count(seats.length, "seat")} found`);
      return fill(results, ...views, seats.length === 0 && (orderIds.length ? orderChoice(orderIds) : nothingFound()));
    }
    const again = () => search(found.ticket_id ?? found.order_id ?? found.fan_id).catch((caught) => results.prepend(notice("error", asProblem(caught).message)));
    remember(addressOf("support", showId, found.order_id ? { order: found.order_id } : { fan: found.fan_id }));
    announce(`A fan with ${count(found.orders.length, "order")}`);
    const working = results.contains(document.activeElement);
    fill(results, caseView(found, showId, again));
    if (working) results.querySelector("h2")?.focus();
    if (found.lagging) setTimeout(() => mine === asked && again(), LAG_MS);
  }

  /** If the search fails, nobody must take the last fan's case for its result. */
  function searchAnew() {
    fill(results);
    return search(typed.value);
  }

  if (typed.value) await search(typed.value);
  return el("div", { class: "sheet" },
    el("h1", {}, "Support"),
    el("div", { class: "box" }, form({ submit: "Search", kind: "inline", act: searchAnew },
      field("E-mail, order, ticket, fan or seat", typed))),
    results);
}

const nothingFound = () => el("div", { class: "message" }, el("h2", {}, "Nothing found"),
  el("p", {}, "Try the fan's e-mail address, an order's name or id, a ticket's code, or a seat of the chosen show by its section, row and number."));

/** @param {string[]} ids */
const orderChoice = (ids) => el("section", { class: "box stack" }, el("h2", {}, "Several orders have this name"),
  el("ul", { class: "rows" }, ...ids.map((id) => el("li", {}, orderLink(id), el("code", {}, id)))));

/** What is still to be settled with an order's fan, in words. @param {OrderRecord} order */
const unsettled = (order) => [
  ...owedRefunds(order).map((refund) => `${amountOf(refund)} is still owed`),
  order.status === "needs_review" && "its money waits for review",
  order.status === "paying" && "a payment is under way",
  order.disputes.some(({ state }) => state === "open") && "a dispute is open",
].filter(Boolean).map((words) => `${orderName(order.order_id)}: ${words}.`);

/** First reads the fan's orders in all shows, since the case on the screen may have only one show's orders. @param {string} id */
async function eraseFan(id) {
  const orders = (await call("search", {}, { query: id })).case?.orders ?? [];
  await learnCurrenciesOf(orders);
  const open = orders.flatMap(unsettled);
  return ask({
    title: "Erase this fan", confirm: "Erase for good", danger: true, typeToConfirm: "erase",
    text: "Their address, and the reasons given about their orders, go for good. Tickets stay valid, but the fan can no longer sign in to see them.",
    fields: [open.length > 0 && notice("warning",
      el("p", {}, el("strong", {}, "Money is not settled with this fan."), " Once they are erased, nobody can write to them about it."),
      ...open.map((words) => el("p", {}, words)))],
    act: (send) => send("eraseFan", { id }).then(() => "The fan's personal data is erased."),
  });
}

/** @param {Case} found @param {string} showId @param {() => unknown} refresh */
function caseView(found, showId, refresh) {
  const erase = async () => (await tryTo(() => eraseFan(found.fan_id))) && refresh();
  const [all, { received = [] }] = [ordersIn(found).length, found];
  const card = (/** @type {OrderRecord} */ order) => orderCard(order, refresh, { ticketId: found.ticket_id, fanId: found.fan_id });
  const orders = [...found.orders].sort((a, b) => Number(b.order_id === found.order_id) - Number(a.order_id === found.order_id));
  return el("div", { class: "stack" },
    el("div", { class: "heading" },
      el("div", {}, el("h2", { tabindex: "-1" }, found.email ?? "A fan with no address"),
        el("p", { class: "small-print" }, el("code", {}, found.fan_id),
          found.external_id && el("span", {}, "Member ", el("code", {}, found.external_id)),
          found.former_emails && el("span", {}, `Formerly ${found.former_emails.join(", ")}`),
          !found.email && el("span", {}, "A guest, or erased"),
          found.order_id && el("a", { href: addressOf("support", showId, { fan: found.fan_id }) }, "Orders in all shows"))),
      may("eraseFan") && button("Erase fan…", erase, "danger")),
    ...found.unsent_mail.map((job) => unsentMail(job, refresh)),
    found.more && notice("info", "This fan has more orders than are shown. Search for an order's id to see an older one."),
    all === 0 && notice("info", "This fan has never held a seat. A lost race leaves no trace: search for the seat, and ask who had it then."),
    all > 0 && el("div", { class: "halves" },
      el("div", { class: "stack" }, ...orders.map(card),
        received.length > 0 && el("h3", {}, "Other fans' orders, from which this fan was offered tickets"), ...received.map(card)),
      el("section", { class: "box stack" }, el("h3", {}, "What happened"),
        storyList(found.timeline, (line) => [
          all > 1 && line.order_id && el("span", {}, orderName(line.order_id)),
          line.seat_ids && el("a", { href: addressOf("replay", line.show_id, { seat: line.seat_ids[0], at: line.at }) }, "See the map then"),
        ]),
        found.lagging && el("p", { class: "loading" }, "Catching up…"))));
}

/** @param {string} showId @param {SeatView} seat */
async function seatView(showId, seat) {
  const storyAt = (/** @type {string | undefined} */ at) => call("getSeatStory", { id: showId, seat: seat.id, at });
  const { timeline } = await storyAt(undefined);
  const suggested = micros(timeline.at(-1)?.at ?? showOf(showId).onsale_at);
  const when = localTimeField("Time at the venue", () => showOf(showId).time_zone, { required: true, suggested });
  const answer = el("div", { role: "status" });
  async function whoHadIt() {
    const at = (await when.read()) ?? "";
    const { then } = await storyAt(at);
    fill(answer, then && el("div", { class: "notice info" }, el("p", {}, then.text), el("p", { class: "small-print" },
      then.order_id && orderLink(then.order_id), el("a", { href: addressOf("replay", showId, { seat: seat.id, at }) }, "See the map then"))));
  }
  return el("div", { class: "stack" },
    el("div", {}, el("h2", {}, seatName(seat)), el("p", { class: "small-print" }, badge(seat.status), el("code", {}, seat.id), el("span", {}, showOf(showId).name))),
    el("div", { class: "halves" },
      el("section", { class: "box stack" }, el("h3", {}, "Who had it then?"),
        el("p", { class: "muted" }, "A fan who loses a race for a seat leaves no trace. Give the time at which they tried."),
        form({ submit: "Ask", kind: "inline", act: whoHadIt }, when.element), answer),
      el("section", { class: "box stack" }, el("h3", {}, "What happened"),
        timeline.length ? storyList(timeline, (line) => [line.order_id && orderLink(line.order_id)]) : el("p", { class: "muted" }, "Nothing has happened to this seat."))));
}
