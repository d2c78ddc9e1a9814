// The show's name, time and place, and the countdown to its on-sale.

/** @import { Visit } from "./visit.js" */
import { everyTick, now, poll } from "../shared/clock.js";
import { announce, el, fill, part, setText } from "../shared/dom.js";
import { duration, venueTime, whenAndWhere } from "../shared/format.js";
import { saleState } from "../shared/sale-state.js";

const RECHECK_MS = 10_000;
const WORDS = { open: "Sales are open", soon: "Sales open in", suspended: "Sales are paused", closed: "Sales have closed" };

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
      visit.dispatchEvent(new Event("change"));
    }
    if (name.textContent !== show.name) document.title = `${show.name} · onsale`;
    banner.hidden = state === "open";
    setText(name, show.name);
    setText(facts, whenAndWhere(show));
    setText(words, WORDS[state]);
    setText(countdown, state === "soon" ? duration(Date.parse(show.onsale_at) - now()) : "");
    setText(detail, state === "soon" ? venueTime(show.onsale_at) : "");
  });
  // The box office may move the on-sale or lift a pause while the fan waits.
  poll(signal, RECHECK_MS, () => (state === "open" || document.hidden ? undefined : visit.refreshShow()));
}
