// The messages screen: what the operator has written to a show's fans, and how far each message has got.

/** @import { SentMessage, StaffShow } from "#api" */
/** @import { Visit } from "./address.js" */
import { asProblem } from "../shared/api.js";
import { poll } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { addressOf } from "./address.js";
import { ask } from "./ask.js";
import { GROUPS, messageForm } from "./message-form.js";
import { overviewOf } from "./shows.js";
import { call, may } from "./staff.js";
import { badge } from "./story.js";
import { written } from "./times.js";

const REFRESH_MS = 2000;

/** @param {StaffShow} show @param {SentMessage} message */
const stop = (show, { id, subject }) => ask({
  title: "Stop this message", confirm: "Stop sending it", danger: true,
  text: `Fans who have not had “${subject}” will not get it. A few mails that are under way still go. It cannot be started again.`,
  act: (send) => send("stopMessage", { id: show.id, message: id }).then(() => "The message is stopped."),
});

/** A card that stays the same element while its figures change, so that the focus stays too. @param {StaffShow} show @param {SentMessage} first @param {() => unknown} changed */
function messageCard(show, first, changed) {
  const [state, figures, bar] = [el("span"), el("p"), el("progress", { "aria-label": `Progress of ${first.subject}` })];
  const stopper = button("Stop…", async () => (await stop(show, first)) && changed(), "danger");
  const failures = el("p", { class: "small-print" }, el("a", { href: addressOf("review", show.id) }, "See the failed mails in Review"));
  return {
    element: el("article", { class: "box stack sent-message" },
      el("div", { class: "heading" }, el("h3", {}, first.subject, " ", state), stopper),
      el("p", { class: "small-print" }, el("span", {}, `To: ${first.to.map((group) => GROUPS[group]).join(", ")}`),
        el("span", {}, written(first.created_at, show.time_zone, "full")), el("span", {}, `By ${first.actor.replace(/^staff:/, "")}`)),
      bar, figures, failures, el("details", {}, el("summary", {}, "Its text"), el("p", { class: "mail-text" }, first.text))),
    /** @param {SentMessage} message */
    update({ state: stands, recipients, queued, sent, failed, no_address: noAddress, withdrawn }) {
      if (state.textContent !== stands) fill(state, badge(stands));
      Object.assign(bar, { max: recipients || 1, value: recipients - queued, hidden: stands !== "sending" });
      stopper.hidden = stands !== "sending" || !may("stopMessage");
      failures.hidden = failed === 0;
      setText(figures, [
        `Sent to ${count(sent)} of ${count(recipients, "fan")}`, queued && `${count(queued)} to go`, failed && `${count(failed)} failed`,
        noAddress && `${count(noAddress)} with no address`, withdrawn && `${count(withdrawn)} withdrawn`,
      ].filter(Boolean).join(" · "));
    },
  };
}

/** @param {Visit} visit */
export async function messagesScreen({ showId, signal }) {
  const { show } = await overviewOf(showId);
  const [list, trouble, none] = [el("div", { class: "stack" }), el("div"), el("p", { class: "box all-clear" }, "No message has been sent.")];
  /** @type {Map<string, ReturnType<typeof messageCard>>} */
  const cards = new Map();
  let asked = 0;

  async function load() {
    const mine = ++asked;
    const { messages } = await call("listMessages", { id: showId });
    if (mine !== asked) return messages;
    for (const message of [...messages].reverse()) {
      const card = cards.get(message.id) ?? messageCard(show, message, refresh);
      if (!cards.has(message.id)) list.prepend(card.element);
      cards.set(message.id, card);
      card.update(message);
    }
    none.hidden = messages.length > 0;
    fill(trouble);
    return messages;
  }

  const refresh = () => load().catch((caught) => fill(trouble, notice("warning", `These figures are out of date. ${asProblem(caught).message}`)));

  await load();
  poll(signal, REFRESH_MS, () => (document.hidden ? undefined : refresh()));
  return el("div", { class: "sheet slim" }, el("h1", {}, `Messages about ${show.name}`),
    may("sendMessage") && messageForm(show, load, refresh),
    el("section", { class: "stack" }, el("h2", {}, "Sent messages"), trouble, none, list));
}
