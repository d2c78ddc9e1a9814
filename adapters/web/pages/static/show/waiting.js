// The step in which the fan stands in line.

/** @import { Line } from "./line.js" */
/** @import { Screen, Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { everyTick, now } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { count, duration } from "../shared/format.js";
import { giveUpTurn } from "./give-up.js";
import { secondsToWait, waitWords } from "./forecast.js";
import { lapsedOffer, waitlistNews } from "./party.js";
import { following, holdUp, operatorMessage, seatsLeft } from "./sale-news.js";

/** How many calls a place gets. */
const CALLS = 3;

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
      setText(wait, status.sale.joining === "shuffled" ? "Your place is drawn at random when sales open." : "Finding your place…");
      return;
    }
    setText(place, `Place ${count(position)}`);
    setText(standing, line.reached ? "" : ahead ? `${count(ahead, "fan")} ahead of you` : "You are next");
    setText(wait, outlook(line, position));
    progress.value = Math.min(status.admitted_up_to / position, 1);
  }

  visit.watch(signal, update);
  return el("div", { class: "screen" },
    el("div", { class: "in-line" }, el("h2", {}, "You’re in the line"), place, progress, standing, wait),
    call(visit, signal),
    holdUp(visit, signal),
    operatorMessage(visit, signal),
    following(visit, signal, () => outnumbered(line), (is) => [is && notice("info", `More fans are ahead of you than there are seats left, so the ${line.presale ? "presale" : "show"} may sell out before your turn.`)]),
    lapsedOffer(visit, signal),
    el("p", { class: "muted aside" },
      "Your place is safe if you reload this page, lock your phone or change devices. Be here when it is called: a place that misses three calls is lost."),
    seatsLeft(visit, signal),
    waitlistNews(visit, signal),
    following(visit, signal, () => [line.fair, line.place?.commitment], () => draw(line)));
}

/** @param {Line} line @param {number} position */
function outlook({ stage, reached, status }, position) {
  if (stage === "missed") return "Your turn came while you were away. You can still have one of the next free slots.";
  if (stage === "latecomer") return "Your turn came while you were away. You get one of the next free slots.";
  return reached ? "It is your turn." : waitWords(secondsToWait(status, position));
}

/** Asks a fan who has not touched the page lately whether they are there, and says what a missed call costs. @param {Visit} visit @param {AbortSignal} signal */
function call(visit, signal) {
  const { line } = visit;
  const [news, time] = [el("div", { class: "news" }), el("strong", { role: "timer" })];
  const deadline = el("p", {}, "This call stands for ", time);
  const answer = button("", () => line.answerCall().then(() => fill(news), (caught) => fill(news, notice("error", asProblem(caught).message))), "primary wide");
  const question = el("div", { class: "screen-foot" }, deadline, answer, giveUpTurn(visit, signal));
  const update = () => {
    question.hidden = !line.asksForFan;
    deadline.hidden = line.stage !== "called" || !line.timeRuns;
    setText(time, deadline.hidden ? "" : duration(Date.parse(line.standing?.until ?? "") - now()));
    setText(answer, line.stage === "missed" ? "I’m here: let me in" : "Choose seats now");
  };
  everyTick(signal, update);
  visit.watch(signal, update);
  const callsLeft = () => (line.reached && line.stage !== "waiting" ? line.standing?.calls_left : undefined);
  return el("div", { class: "together" }, question, news, following(visit, signal, callsLeft, (left) => [
    left !== undefined && left < CALLS && notice("warning", left > 1 ? `If you miss ${count(left)} more calls, you lose your place.` : "If you miss one more call, you lose your place."),
  ]));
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
