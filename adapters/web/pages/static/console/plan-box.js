// A new show's seats: the plan file, standing areas and the arrangement of sections, as the server understands them.

/** @import { PlanUpload, Point, StandingSection } from "#api" */
/** @import { Draft } from "./draft.js" */
import { categoryColours, MUTED } from "../map/looks.js";
import { Plan } from "../map/plan.js";
import { SeatMap } from "../map/seat-map.js";
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { Arranger, without } from "./arrange.js";
import { Dots, pixelOf } from "./dots.js";
import { field, form, numberInput, textInput } from "./fields.js";
import { seatsByCategory } from "./show-fields.js";
import { call } from "./staff.js";
import { swatch } from "./staff-map.js";
import { base64 } from "./upload.js";

/** @typedef {PlanUpload & {standing: StandingSection[]}} Upload */

/** @param {Plan} plan @param {Point} stage */
function previewMap(plan, stage) {
  const colours = categoryColours(Object.fromEntries(plan.categories.map((name, n) => [name, -n])));
  const pixels = new Map([...colours].map(([name, colour]) => [name, pixelOf(colour)]));
  const dots = new Dots(plan, (seat) => pixels.get(seat.category) ?? 0);
  return el("div", { class: "staff-map of-plan" },
    el("ul", { "class": "tally", "aria-label": "Seats by category" },
      ...[...seatsByCategory(plan)].map(([name, n]) => el("li", {}, swatch(colours.get(name) ?? MUTED), el("strong", {}, count(n)), ` ${name}`))),
    new SeatMap(plan, {
      stage, colours, statusNames: {}, statusOf: () => "available", leftIn: () => undefined, offers: () => true, onSeat: () => {}, onArea: () => {},
      describe: (seat) => seat.category, fromAfar: (camera, ratio) => dots.draw(camera, ratio),
    }));
}

/** @param {(area: StandingSection) => Promise<void>} add */
function standingForm(add) {
  const [section, category, capacity] = [textInput("", { required: true }), textInput("Standing", { required: true }), numberInput(undefined)];
  return form({ submit: "Add the area", act: () => add({ section: section.value.trim(), category: category.value.trim(), capacity: capacity.valueAsNumber }) },
    el("div", { class: "field-row" }, field("Area", section), field("Its category", category), field("Places", capacity)));
}

/**
 * @param {Draft} draft
 * @param {(plan: Plan | undefined) => void} onPlan Gets undefined when there is no usable plan.
 */
export function planBox(draft, onPlan) {
  /** @type {Upload} the last upload that the server accepted */
  let upload = draft.values.upload ?? { standing: [] };
  const [preview, areas] = [el("div", { class: "stack" }), el("ul", { class: "rows" })];
  const file = el("input", { type: "file", onchange: chooseFile });
  const arranger = new Arranger((arrangement) => look({ ...upload, arrangement }).catch(refused));
  let asked = 0;

  /** @param {Node} [why] */
  function clear(why) {
    onPlan(undefined);
    arranger.show();
    fill(preview, why);
  }

  /** @param {unknown} caught */
  const refused = (caught) => clear(notice("error", asProblem(caught).message));

  /** @param {Upload} next */
  async function look(next) {
    const mine = ++asked;
    const read = next.plan_base64 || next.standing.length ? await call("previewPlan", {}, next) : undefined;
    if (mine !== asked) return;
    upload = next;
    draft.keep(read ? { upload, fileName: next.plan_base64 && file.files?.[0]?.name } : {});
    fill(areas, ...next.standing.map((area) => el("li", {}, `${area.section}: ${count(area.capacity, "place")}`,
      button(`Remove ${area.section}`, () => remove(area), "link"))));
    if (!read) return clear();
    const plan = new Plan(read.geometry);
    onPlan(plan);
    arranger.show(read.arrangement);
    fill(preview,
      el("p", { role: "status" }, el("strong", {}, `${count(read.seats, "seat")} in ${count(plan.sections.length, "section")}.`), " Nothing is stored yet."),
      ...read.warnings.map((warning) => notice("warning", warning)), previewMap(plan, read.stage));
  }

  /** @param {StandingSection} area */
  function remove(area) {
    const arrangement = upload.arrangement && without(upload.arrangement, area.section);
    return look({ ...upload, standing: upload.standing.filter((other) => other !== area), arrangement }).catch(refused);
  }

  async function chooseFile() {
    const [chosen] = file.files ?? [];
    clear(el("p", { class: "loading" }, "Reading the plan…"));
    upload = { standing: upload.standing };
    draft.keep(upload.standing.length ? { upload } : {});
    try {
      await look({ ...upload, plan_base64: chosen && (await base64(chosen, "create the show with “onsale show create”")) });
    } catch (caught) {
      refused(caught);
    }
  }

  if (draft.values.fileName) {
    // The field shows only a file's name, so an empty file stands in for the one that was kept.
    const kept = new DataTransfer();
    kept.items.add(new File([], draft.values.fileName));
    file.files = kept.files;
  }
  clear(draft.empty ? undefined : el("p", { class: "loading" }, "Reading the plan…"));
  look(upload).catch(refused);
  return {
    element: el("section", { class: "box stack" }, el("h2", {}, "Seating plan"),
      field("Plan file", file, "CSV, TSV, Excel or pretix JSON."), preview, arranger.element,
      el("details", { open: upload.standing.length > 0 }, el("summary", {}, "Standing areas"), areas,
        standingForm((area) => look({ ...upload, standing: [...upload.standing, area] })))),
    upload: () => upload,
  };
}
