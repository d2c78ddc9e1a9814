// The show's name, time and place, and the countdown to its on-sale.

/** @import { LineStatus } from "../shared/api.js" */
/** @import { Visit } from "./visit.js" */
import { everyTick, now, poll } from "../shared/clock.js";
import { announce, el, fill, part, setText } from "../shared/dom.js";
import { duration, venueTime, whenAndWhere } from "../shared/format.js";
import { saleState } from "../shared/sale-state.js";

const RECHECK_MS = 30_000;
const WORDS = { open: "Sales are open", soon: "Sales open in", suspended: "Sales are paused", closed: "Sales have closed", cancelled: "Cancelled" };

/** @param {Visit} visit @param {AbortSignal} signal */
export function mountHeading(visit, signal) {
  const [name, facts] = [el("h1"), el("p", { class: "muted" })];
  const [words, countdown, detail] = [el("span"), el("strong", { role: "timer" }), el("small")];
  const banner = el("p", { class: "sale-state" }, words, " ", countdown, detail);
  fill(part("heading"), el("div", {}, name, facts), banner);

  let state = saleState(visit.show);
  everyTick(signal, () => {
    const { show } = visit;
    if (state !== saleState(show)) {
      state = saleState(show);
      announce(WORDS[state]);
      visit.changed();
    }
    const title = `${visit.line.called ? "Your turn! " : ""}${show.name} · onsale`; // all that a tab out of sight shows
    if (document.title !== title) document.title = title;
    banner.hidden = state === "open";
    setText(name, show.name);
    setText(facts, whenAndWhere(show));
    setText(words, WORDS[state]);
    setText(countdown, state === "soon" ? duration(Date.parse(show.onsale_at) - now()) : "");
    setText(detail, state === "soon" ? venueTime(show.onsale_at) : "");
  });

  // The box office may move the on-sale, pause it or cancel the show. The line's status tells of most such changes first.
  const recheck = poll(signal, RECHECK_MS, () => (document.hidden ? undefined : visit.refreshShow()));
  /** @type {LineStatus | undefined} */
  let known;
  visit.addEventListener("change", () => {
    const { status } = visit.line;
    if (status === known) return;
    const haltsOrResumes = known && status.state !== known.state && [status.state, known.state].some((each) => each === "paused" || each === "closed");
    if (haltsOrResumes || Date.parse(status.onsale_at) !== Date.parse(visit.show.onsale_at)) recheck();
    known = status;
  }, { signal });
}
