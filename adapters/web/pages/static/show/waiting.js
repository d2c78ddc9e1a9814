// The step in which the fan stands in line.

/** @import { Line } from "./line.js" */
/** @import { Screen, Visit } from "./visit.js" */
import { asProblem } from "../shared/api.js";
import { everyTick, now } from "../shared/clock.js";
import { button, el, fill, notice, setText } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { countdown } from "./countdown.js";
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
  const progress = el("progress", { "aria-label": t("line.progress") });

  function update() {
    const { position, ahead, status } = line;
    place.hidden = progress.hidden = position === undefined;
    if (position === undefined) {
      setText(standing, t("line.joined", { count: Math.max(status.joined, line.place?.number ?? 0) }));
      setText(wait, drawWords(line));
      return;
    }
    setText(place, t("line.position", { position }));
    setText(standing, line.reached ? "" : ahead ? t("line.ahead", { count: ahead }) : t("line.next"));
    setText(wait, outlook(line, position));
    progress.value = Math.min(status.admitted_up_to / position, 1);
  }

  visit.watch(signal, update);
  return el("div", { class: "screen" },
    el("div", { class: "in-line" }, el("h2", {}, t("line.title")), place, progress, standing, wait),
    call(visit, signal),
    holdUp(visit, signal),
    operatorMessage(visit, signal),
    following(visit, signal, () => outnumbered(line), (is) => [is && notice("info", t(line.presale ? "line.presale_may_sell_out" : "line.show_may_sell_out"))]),
    lapsedOffer(visit, signal),
    el("p", { class: "muted aside" },
      t("line.safe")),
    seatsLeft(visit, signal),
    waitlistNews(visit, signal),
    following(visit, signal, () => [line.fair, line.place?.commitment], () => draw(line)));
}

/** What a fan who has no position yet is waiting for. @param {Line} line */
function drawWords({ status: { beacon, sale }, place }) {
  if (beacon?.state === "waiting") return (place?.number ?? 0) > beacon.size ? t("proof.waiting_behind") : t("proof.waiting");
  return sale.joining === "shuffled" ? t("line.drawn_later") : t("line.finding");
}

/** @param {Line} line @param {number} position */
function outlook({ stage, reached, status }, position) {
  if (stage === "missed") return t("line.missed");
  if (stage === "latecomer") return t("line.latecomer");
  return reached ? t("line.your_turn") : waitWords(secondsToWait(status, position));
}

/** Asks a fan who has not touched the page lately whether they are there, and says what a missed call costs. @param {Visit} visit @param {AbortSignal} signal */
function call(visit, signal) {
  const { line } = visit;
  const [news, time] = [el("div", { class: "news" }), countdown()];
  const deadline = el("p", {}, time.element);
  const answer = button("", () => line.answerCall().then(() => fill(news), (caught) => fill(news, notice("error", asProblem(caught).message))), "primary wide");
  const question = el("div", { class: "screen-foot" }, deadline, answer, giveUpTurn(visit, signal));
  const update = () => {
    question.hidden = !line.asksForFan;
    deadline.hidden = line.stage !== "called" || !line.timeRuns;
    if (!deadline.hidden) time.show("line.call_stands", Date.parse(line.standing?.until ?? "") - now());
    setText(answer, line.stage === "missed" ? t("line.here") : t("line.choose_now"));
  };
  everyTick(signal, update);
  visit.watch(signal, update);
  const callsLeft = () => (line.reached && line.stage !== "waiting" ? line.standing?.calls_left : undefined);
  return el("div", { class: "together" }, question, news, following(visit, signal, callsLeft, (left) => [
    left !== undefined && left < CALLS && notice("warning", t("line.calls_left", { count: Math.max(left, 1) })),
  ]));
}

/** @param {Line} line */
const outnumbered = ({ ahead = 0, status }) => ahead > status.left.reduce((sum, { available, held }) => sum + available + held, 0);

/** What the fan needs to check the shuffle. @param {Line} line */
function draw({ fair, place, status }) {
  return [
    fair === false && notice("error", el("strong", {}, t("line.draw_mismatch")),
      ` ${t("line.draw_report")}`),
    place?.commitment && el("details", { class: "draw", open: fair === false },
      el("summary", {}, fair ? t("line.draw_checked") : t("line.draw_details")),
      el("p", {}, t("line.draw_text")),
      el("p", {}, t("line.number", { number: String(place.number) })),
      el("p", {}, t("line.commitment", { commitment: el("code", {}, place.commitment) })),
      status.shuffle && el("p", {}, t("line.seed", { count: status.shuffle.size, seed: el("code", {}, status.shuffle.committed_seed ?? status.shuffle.seed) }))),
  ];
}
