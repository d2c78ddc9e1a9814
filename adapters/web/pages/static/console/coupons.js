/** @import { Coupon, StaffShow } from "#api" */
import { asProblem } from "../shared/api.js";
import { now, poll, setClock } from "../shared/clock.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { ask } from "./ask.js";
import { apiField, field, minorUnits, numberInput, optionsOf, textInput, tick } from "./fields.js";
import { call } from "./staff.js";
import { badge } from "./story.js";
import { localTimeField, written } from "./times.js";
import { LABELS, refusal } from "./words.js";

const SHOWN = 50;
const REFRESH_MS = 3000;
const CLOCK_ERROR_MS = 60_000; // far more than the page's clock differs from the server's

/** @param {StaffShow} show @param {string} [value] */
const endField = (show, value) => localTimeField(LABELS.ends_at, () => show.time_zone, { name: "ends_at", value, hint: "On the venue's clock. Empty: it has no end." });

/** @param {StaffShow} show */
function create(show) {
  const [code, off] = [textInput("", { required: true }), textInput("", { required: true, inputmode: "decimal" })];
  const unit = el("select", {}, ...optionsOf([["percent", "percent"], ["amount", show.currency]]));
  const [uses, perFan] = [numberInput(100), numberInput(1)];
  const [seats, end] = [numberInput(undefined, { required: false, placeholder: "All" }), endField(show)];
  const categories = Object.keys(show.prices).map((name) => ({ name, box: el("input", { type: "checkbox", checked: true }) }));
  async function limits() {
    const ticked = categories.filter(({ box }) => box.checked).map(({ name }) => name);
    if (ticked.length === 0 && categories.length > 0) throw refusal("tick at least one category");
    return { categories: ticked.length < categories.length ? ticked : undefined, max_seats: seats.valueAsNumber || undefined, ends_at: await end.read() };
  }
  function discount() {
    const percent = unit.value === "percent";
    const units = minorUnits("the discount", off, percent ? 2 : show.currency_digits);
    if (units === 0 || (percent && units > 100 * 100)) throw refusal(`the discount must be over 0${percent ? " and at most 100 percent" : ""}`, off.name);
    return percent ? { percent_off: units / 100 } : { amount_off: units };
  }
  return ask({
    title: "New coupon", confirm: "Create the coupon", text: "The discount is off the face values of an order's seats together. Later you can only stop the coupon, or change its end.",
    fields: [
      apiField("code", code), el("div", { class: "field-row" }, apiField("amount_off", off), field("In", unit)),
      el("div", { class: "field-row" }, apiField("max_redemptions", uses), apiField("max_per_fan", perFan)),
      categories.length > 1 && el("fieldset", { class: "ticks-row" }, el("legend", {}, "For seats in"), ...categories.map(({ name, box }) => tick(box, name))),
      apiField("max_seats", seats, "The dearest ones get the discount."), end.element,
    ],
    async act(send) {
      await send("createCoupon", { id: show.id }, {
        code: code.value, ...discount(), max_redemptions: uses.valueAsNumber, max_per_fan: perFan.valueAsNumber, ...(await limits()),
      });
      return "The coupon is ready.";
    },
  });
}

/** @param {StaffShow} show @param {Coupon} coupon */
function stop(show, { coupon_id, code }) {
  const past = new Date(now() - CLOCK_ERROR_MS).toISOString();
  return ask({
    title: `Stop the coupon ${code}`, confirm: "Stop it", danger: true, text: "Nobody can use it from now on. Orders that hold seats with it keep their discount.",
    act: (send) => send("endCoupon", { id: show.id, coupon_id }, { ends_at: past }).then(() => "The coupon is stopped."),
  });
}

/** @param {StaffShow} show @param {Coupon} coupon */
function changeEnd(show, { coupon_id, code, ends_at: endsAt }) {
  const end = endField(show, endsAt && Date.parse(endsAt) > now() ? new Date(endsAt).toISOString() : undefined);
  return ask({
    title: `The end of ${code}`, confirm: "Set the end", text: "The coupon can be used until then, also if it had been stopped.", fields: [end.element],
    act: async (send) => send("endCoupon", { id: show.id, coupon_id }, { ends_at: (await end.read()) ?? null }).then(() => "The coupon's end is set."),
  });
}

/** @param {Coupon} coupon */
const hasEnded = ({ ends_at: endsAt }) => endsAt !== undefined && Date.parse(endsAt) <= now();

/** @param {StaffShow} show @param {Coupon} coupon @param {() => unknown} changed */
function couponRow(show, coupon, changed) {
  const { code, categories, max_seats: seats, ends_at: endsAt } = coupon;
  const action = (/** @type {string} */ name, /** @type {typeof stop} */ open) => {
    const each = button(`${name}…`, async () => (await open(show, coupon)) && changed(), "link");
    each.setAttribute("aria-label", `${name} ${code}`);
    return each;
  };
  const facts = [
    `${count(coupon.used)} of ${count(coupon.max_redemptions)} used`, categories && `Only ${categories.join(", ")}`, seats && `For ${count(seats, "seat")} of an order`,
    endsAt && !hasEnded(coupon) && `Ends ${written(endsAt, show.time_zone, "minute")}`,
  ];
  return el("li", {},
    el("div", {}, el("p", {}, el("code", {}, code), ` ${coupon.amount_off ? money(coupon.amount_off, show) : `${coupon.percent_off}%`} off `, hasEnded(coupon) && badge("ended")),
      el("p", { class: "small-print" }, ...facts.map((words) => (words ? el("span", {}, words) : undefined)))),
    el("div", { class: "choices" }, action("Set end", changeEnd), !hasEnded(coupon) && action("Stop", stop)));
}

/** The list is read only while it is open, since a show may have very many. @param {() => StaffShow} current @param {AbortSignal} signal */
export function couponBox(current, signal) {
  const [list, typed] = [el("div"), textInput("", { spellcheck: "false" })];
  const finder = field("Find a code", typed);
  /** @type {Coupon[]} */
  let coupons = [];
  let drawn = "";
  finder.hidden = true;
  typed.addEventListener("input", draw);

  /** Leaves an unchanged list alone, so that its buttons keep the focus. */
  function draw() {
    const matching = coupons.filter(({ code }) => code.toLowerCase().includes(typed.value.trim().toLowerCase()));
    const most = matching.sort((a, b) => b.used - a.used).slice(0, SHOWN);
    const state = JSON.stringify([most, most.map(hasEnded), matching.length]);
    if (state === drawn) return;
    drawn = state;
    fill(list, el("ul", { class: "rows coupons" }, ...most.map((coupon) => couponRow(current(), coupon, load))),
      most.length === 0 && el("p", { class: "muted" }, coupons.length ? "No code matches." : "There are none yet."),
      matching.length > SHOWN && el("p", { class: "muted" }, `The most used of ${count(matching.length)}.`));
  }

  async function load() {
    try {
      [{ coupons }] = await Promise.all([call("listCoupons", { id: current().id }), setClock()]);
      finder.hidden = coupons.length <= SHOWN;
      draw();
    } catch (caught) {
      drawn = "";
      fill(list, notice("error", asProblem(caught).message));
    }
  }
  const details = el("details", {}, el("summary", {}, "Codes and their uses"), el("div", { class: "stack" }, finder, list));
  details.addEventListener("toggle", () => details.open && load());
  poll(signal, REFRESH_MS, () => (details.open && !document.hidden ? load() : undefined));
  const add = async () => (await create(current())) && (details.open ? load() : (details.open = true));
  return el("section", { class: "box stack" }, el("div", { class: "heading" }, el("h2", {}, "Coupons"), button("New coupon…", add)), details);
}
