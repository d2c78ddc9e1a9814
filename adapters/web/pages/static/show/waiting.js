// The step in which the fan stands in line.

/** @import { Line } from "./line.js" */
/** @import { Screen } from "./visit.js" */
import { now } from "../shared/clock.js";
import { el, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { following, holdUp, operatorMessage, seatsLeft } from "./sale-news.js";

/** @type {Screen} */
export function waiting(visit, signal) {
  const { line } = visit;
  const [place, standing, wait] = [el("p", { class: "place" }), el("p"), el("p", { role: "status" })];
  const progress = el("progress", { "aria-label": "Progress to the front of the line" });

  function update() {
    const { position, ahead, status } = line;
    place.hidden = progress.hidden = position === undefined;
    if (position === undefined) {
      setText(standing, `${count(Math.max(status.joined, line.place?.number ?? 0), "fan")} joined so far.`);
      setText(wait, now() < Date.parse(status.onsale_at) ? "Your place is drawn at random when sales open." : "Finding your place…");
      return;
    }
    setText(place, `Place ${count(position)}`);
    setText(standing, ahead ? `${count(ahead, "fan")} ahead of you` : "You are next");
    setText(wait, estimate(line));
    progress.value = Math.min(status.admitted_up_to / position, 1);
  }

  visit.addEventListener("change", update, { signal });
  update();
  return el("div", { class: "screen" },
    el("div", { class: "in-line" }, el("h2", {}, "You’re in the line"), place, progress, standing, wait),
    holdUp(visit, signal),
    operatorMessage(visit, signal),
    following(visit, signal, () => outnumbered(line), (is) => [is && notice("info", "More fans are ahead of you than there are seats left, so the show may sell out before your turn.")]),
    el("p", { class: "muted aside" }, "This page moves on by itself. Your place is safe if you reload it, lock your phone or change devices."),
    seatsLeft(visit, signal),
    following(visit, signal, () => [line.fair, line.place?.commitment], () => draw(line)));
}

/** Rests on the pace that the line has really kept, and is no more exact than that allows. @param {Line} line */
function estimate({ ahead = 0, called, late, status }) {
  if (late) return "Your turn came while you were away. You get one of the next free slots.";
  if (called) return "It is your turn. Letting you in…";
  if (status.state !== "admitting" || status.pace_per_second === 0) return "No estimate while the line stands still.";
  const minutes = (ahead + 1) / status.pace_per_second / 60;
  if (minutes < 1) return "Under a minute to go, at the present pace.";
  const rounded = minutes >= 90 ? count(Math.round(minutes / 60), "hour") : count(minutes < 15 ? Math.ceil(minutes) : 5 * Math.round(minutes / 5), "minute");
  return `About ${rounded} to go, at the present pace.`;
}

/** @param {Line} line */
const outnumbered = ({ ahead = 0, status }) => ahead > status.left.reduce((sum, { available, held }) => sum + available + held, 0);

/** What the fan needs to check the shuffle. @param {Line} line */
function draw({ fair, place, status }) {
  return [
    fair === false && notice("error", el("strong", {}, "The draw does not match the commitment that you were shown when you joined."),
      " Your place is the one that the server gives. Please send the box office the details below."),
    place?.commitment && el("details", { class: "draw", open: fair === false },
      el("summary", {}, fair ? "Your browser has checked the draw" : "Details of the draw"),
      el("p", {}, "The commitment is the SHA-256 of the seed that orders the line. It shows that the seed was not changed after you joined."),
      el("p", {}, `Your number: ${place.number}`),
      el("p", {}, "Commitment: ", el("code", {}, place.commitment)),
      status.shuffle && el("p", {}, `Seed, for ${count(status.shuffle.size, "fan")}: `, el("code", {}, status.shuffle.seed))),
  ];
}
