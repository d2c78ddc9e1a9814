// Creating a show: its plan is read and shown first, and nothing is stored until the end.

/** @import { Geometry, Point } from "../shared/api.js" */
/** @import { StaffShow } from "./staff.js" */
import { categoryColours, MUTED } from "../map/looks.js";
import { Plan } from "../map/plan.js";
import { SeatMap } from "../map/seat-map.js";
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { addressOf } from "./address.js";
import { ask } from "./ask.js";
import { Dots, pixelOf } from "./dots.js";
import { field, form, numberInput, textInput } from "./fields.js";
import { group, priceFields, seatsByCategory, showFields, summary } from "./show-fields.js";
import { call, refusal } from "./staff.js";
import { swatch } from "./staff-map.js";

/** @typedef {{plan_base64?: string, standing: {section: string, category: string, capacity: number}[]}} Upload */

const MAX_FILE_MB = 45; // what fits the API's 64 MiB as base64

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  if (file.size === 0) throw refusal("this file is empty");
  if (file.size > MAX_FILE_MB * 2 ** 20) throw refusal(`this file is over ${MAX_FILE_MB} MB; create the show with “onsale show create”`);
  return new Promise((resolve, reject) => Object.assign(new FileReader(), {
    /** @this {FileReader} */
    onload() {
      resolve(String(this.result).replace(/^.*,/, ""));
    },
    onerror: () => reject(refusal("this file could not be read; choose it again")),
  }).readAsDataURL(file));
}

/** @param {Plan} plan @param {Point} stage */
function previewMap(plan, stage) {
  const colours = categoryColours(Object.fromEntries(plan.categories.map((name, n) => [name, -n])));
  const pixels = new Map([...colours].map(([name, colour]) => [name, pixelOf(colour)]));
  const dots = new Dots(plan, (seat) => pixels.get(seat.category) ?? 0);
  return el("div", { class: "staff-map" },
    el("ul", { "class": "tally", "aria-label": "Seats by category" },
      ...[...seatsByCategory(plan)].map(([name, n]) => el("li", {}, swatch(colours.get(name) ?? MUTED), el("strong", {}, count(n)), ` ${name}`))),
    new SeatMap(plan, {
      stage, colours, statusNames: {}, statusOf: () => "available", leftIn: () => undefined, offers: () => true, onSeat: () => {}, onArea: () => {},
      describe: (seat) => seat.category, fromAfar: (camera, ratio) => dots.draw(camera, ratio),
    }));
}

/** @param {(area: Upload["standing"][number]) => Promise<void>} add */
function standingForm(add) {
  const [section, category, capacity] = [textInput("", { required: true }), textInput("Standing", { required: true }), numberInput(undefined)];
  return form({ submit: "Add the area", act: () => add({ section: section.value.trim(), category: category.value.trim(), capacity: capacity.valueAsNumber }) },
    el("div", { class: "field-row" }, field("Area", section), field("Its category", category), field("Places", capacity)));
}

export async function newShowScreen() {
  /** @type {Upload} the last that the server understood */
  let upload = { standing: [] };
  /** @type {ReturnType<typeof priceFields> | undefined} */
  let prices;
  const [typedPrices, fields] = [new Map(), showFields()];
  const [preview, priceBox, areas] = [el("div", { class: "stack" }), el("div"), el("ul", { class: "rows" })];
  const [id, currency] = [textInput("", { required: true, placeholder: "tour-2027" }), textInput("", { required: true, maxlength: "3", placeholder: "EUR" })];
  const file = el("input", { type: "file", onchange: chooseFile });
  let asked = 0;

  function clear() {
    prices = undefined;
    fill(preview);
    fill(priceBox, el("p", { class: "muted" }, "Choose a plan first. It names the categories."));
  }

  /** @param {Upload} next */
  async function look(next) {
    const mine = ++asked;
    /** @type {{seats: number, warnings: string[], stage: Point, geometry: Geometry} | undefined} */
    const read = next.plan_base64 || next.standing.length ? await call("previewPlan", {}, next) : undefined;
    if (mine !== asked) return;
    upload = next;
    fill(areas, ...next.standing.map((area) => el("li", {}, `${area.section}: ${count(area.capacity, "place")}`,
      button(`Remove ${area.section}`, () => look({ ...upload, standing: upload.standing.filter((other) => other !== area) }).catch(refused), "link"))));
    if (!read) return clear();
    const plan = new Plan(read.geometry);
    prices = priceFields(seatsByCategory(plan), typedPrices, true);
    fill(priceBox, prices.element);
    fill(preview,
      el("p", { role: "status" }, el("strong", {}, `${count(read.seats, "seat")} in ${count(plan.sections.length, "section")}.`), " Nothing is stored yet."),
      ...read.warnings.map((warning) => notice("warning", warning)), previewMap(plan, read.stage));
  }

  /** @param {unknown} caught */
  function refused(caught) {
    clear();
    fill(preview, notice("error", asProblem(caught).message));
  }

  async function chooseFile() {
    const [chosen] = file.files ?? [];
    clear();
    fill(preview, el("p", { class: "loading" }, "Reading the plan…"));
    upload = { standing: upload.standing };
    try {
      await look({ ...upload, plan_base64: chosen && (await base64(chosen)) });
    } catch (caught) {
      refused(caught);
    }
  }

  async function create() {
    if (!prices) throw refusal("choose a plan that can be read, or add a standing area");
    const code = currency.value.trim().toUpperCase();
    const { digits } = await call("getCurrency", { code: code || "?" });
    const { name, venue, starts_at, onsale_at, sales_close_at, ...rest } = await fields.read();
    const main = { name, venue, starts_at, onsale_at, sales_close_at, prices: prices.read(digits) };
    const blocked = prices.blocked();
    await ask({
      title: "Create this show", confirm: "Create it", fields: [summary(main, /** @type {StaffShow} */ ({ currency: code, currency_digits: digits }))],
      text: `This is what fans will see. The id, the plan and the currency cannot be changed later.${blocked.length ? ` Blocked: ${blocked.join(", ")}.` : ""}`,
      async act(send) {
        const show = await send("createShow", {}, { id: id.value.trim(), currency: code, ...main, ...rest, ...upload, blocked: { categories: blocked } });
        location.hash = addressOf("sale", show.id);
        return "The show is created.";
      },
    });
  }

  clear();
  return el("div", { class: "sheet" }, el("h1", {}, "New show"),
    el("div", { class: "halves" },
      el("section", { class: "box stack" }, el("h2", {}, "Seating plan"),
        field("Plan file", file, "CSV, TSV, Excel or pretix JSON."), preview,
        el("details", {}, el("summary", {}, "Standing areas"), areas, standingForm((area) => look({ ...upload, standing: [...upload.standing, area] })))),
      form({ submit: "Review and create…", act: create },
        group("The show", ...fields.about, el("div", { class: "field-grid" }, field("Id, for links", id), field("Currency", currency))),
        group("Prices", priceBox), fields.rules, fields.room)));
}
