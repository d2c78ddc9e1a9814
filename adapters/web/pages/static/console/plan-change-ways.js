// The ways to describe a change of the plan, each with its fields.

/** @import { ChangedPlan } from "#api" */
/** @import { Plan } from "../map/plan.js" */
import { el } from "../shared/dom.js";
import { field, numberInput, optionsOf, textInput } from "./fields.js";
import { call } from "./staff.js";
import { base64 } from "./upload.js";

/**
 * @typedef {{operation: "changePlan" | "addSeats", body: ChangedPlan}} PlanRequest
 * @typedef {object} Way
 * @property {string} name
 * @property {boolean} adds Whether it can add seats.
 * @property {HTMLFieldSetElement} element
 * @property {() => Promise<PlanRequest & {categories: string[]} | undefined>} read Nothing while the fields are incomplete.
 */

/** @param {Node[]} fields */
const row = (...fields) => el("fieldset", { class: "field-row" }, ...fields);

/** @param {string} hint */
function planFile(hint) {
  const input = el("input", { type: "file" });
  /** @type {{file: File, text: string, categories: string[]} | undefined} */
  let last;
  return {
    element: field("Plan file", input, hint),
    async read() {
      const [file] = input.files ?? [];
      if (file && file !== last?.file) {
        const text = await base64(file, "apply it with “onsale show update”");
        last = { file, text, categories: (await call("previewPlan", {}, { plan_base64: text })).geometry.categories };
      }
      return file && last;
    },
  };
}

/** @returns {Way} */
function wholePlan() {
  const file = planFile("Every seat, changed or not.");
  const match = el("select", {}, ...optionsOf([["", "Refuse the file"], ["position", "Labels have been corrected"], ["labels", "Seats have been moved"]]));
  return {
    name: "Upload the changed plan", adds: true, element: row(file.element, field("If labels and positions disagree", match)),
    async read() {
      const read = await file.read();
      return read && { operation: "changePlan", categories: read.categories, body: { plan_base64: read.text, match: /** @type {ChangedPlan["match"]} */ (match.value || undefined) } };
    },
  };
}

/** @returns {Way} */
function newSeats() {
  const file = planFile("Only the seats to add.");
  return {
    name: "Upload new seats", adds: true, element: row(file.element),
    async read() {
      const read = await file.read();
      return read && { operation: "addSeats", categories: read.categories, body: { plan_base64: read.text } };
    },
  };
}

/** @returns {Way} */
function standingArea() {
  const [section, category, capacity] = [textInput("", { required: true }), textInput("", { required: true }), numberInput(undefined)];
  return {
    name: "Add or enlarge a standing area", adds: true, element: row(field("Area", section), field("Its category", category), field("Places in all", capacity)),
    async read() {
      const area = { section: section.value.trim(), category: category.value.trim(), capacity: capacity.valueAsNumber };
      return area.section && area.category && area.capacity ? { operation: "addSeats", categories: [area.category], body: { standing: [area] } } : undefined;
    },
  };
}

/** @param {Plan} plan @returns {Way} */
function label(plan) {
  const section = el("select", {}, ...optionsOf(plan.sections.map(({ name }) => [name, name])));
  const [inRow, seat, to] = [textInput(), textInput(), textInput("", { required: true })];
  return {
    name: "Correct a label", adds: false,
    element: row(field("Section", section), field("Row", inRow, "Empty: the section's name."), field("Seat", seat, "Empty: the row's name."), field("Correct it to", to)),
    async read() {
      const rename = { section: section.value, row: inRow.value.trim() || undefined, seat: seat.value.trim() || undefined, to: to.value.trim() };
      return rename.to ? { operation: "changePlan", categories: [], body: { renames: [rename] } } : undefined;
    },
  };
}

/** @param {Plan} plan */
export const waysToChange = (plan) => [wholePlan(), newSeats(), standingArea(), label(plan)];
