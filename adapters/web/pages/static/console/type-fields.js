// A show's ticket types as fields. The API replaces the list as a whole.

/** @import { StaffShow, TicketType } from "#api" */
/** @import { Draft } from "./draft.js" */
/** @import { ShowCurrency } from "../shared/format.js" */
import { button, el, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { field, group, majorUnits, minorUnits, numberInput, textInput } from "./fields.js";
import { refusal } from "./words.js";

// As the server has them.
const MOST_TYPES = 20;
const MOST_IN_ORDER = "100";
const MOST_IN_SHOW = "500000";

/** Makes an id of a new type's name. @param {string} name @param {Set<string>} taken */
function idFor(name, taken) {
  const stem = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g)?.join("-").slice(0, 60) ?? "type";
  let id = stem;
  for (let n = 2; taken.has(id); n++) id = `${stem}-${n}`;
  taken.add(id);
  return id;
}

/**
 * @param {string} key Names its controls in the draft.
 * @param {string[]} categories
 * @param {() => void} remove
 * @param {{type: TicketType, digits: number}} [saved]
 */
function typeRow(key, categories, remove, saved) {
  const named = (/** @type {string} */ part) => `type ${key} ${part}`;
  const name = textInput(saved?.type.name, { name: named("name"), required: true, maxlength: "60", placeholder: "Child, under 14" });
  const faceIn = (/** @type {string} */ category) => (saved && Object.hasOwn(saved.type.prices, category) ? majorUnits(saved.type.prices[category], saved.digits) : "");
  const prices = categories.map((category) => textInput(faceIn(category), { name: named(`in ${category}`), inputmode: "decimal", placeholder: "Not sold" }));
  const perOrder = numberInput(saved?.type.max_per_order, { name: named("per order"), required: false, max: MOST_IN_ORDER, placeholder: "No limit" });
  const perShow = numberInput(saved?.type.max_per_show, { name: named("per show"), required: false, max: MOST_IN_SHOW, placeholder: "No limit" });
  const [legend, drop] = [el("legend", { class: "unseen" }), button("Remove", remove)];
  function retitle() {
    setText(legend, name.value.trim() || "New ticket type");
    drop.setAttribute("aria-label", `Remove ${legend.textContent}`);
  }
  for (const kind of ["input", "change"]) name.addEventListener(kind, retitle);
  retitle();
  return {
    id: saved?.type.id,
    element: el("fieldset", { class: "stack ticket-type-fields" }, legend,
      el("div", { class: "inline" }, field("Type's name", name), drop),
      el("div", { class: "field-grid" }, ...categories.map((category, n) => field(`In ${category}`, prices[n])),
        field("Most in one order", perOrder), field("Most in the show", perShow))),
    focus: () => name.focus(),
    /** @param {number} digits @returns {Omit<TicketType, "id"> & {name: string}} */
    read(digits) {
      const title = name.value.trim();
      if (!title) throw refusal("give the ticket type a name", name.name);
      const faces = categories.flatMap((category, n) => (prices[n].value.trim() ? [[category, minorUnits(`the price of ${title} in ${category}`, prices[n], digits)]] : []));
      if (faces.length === 0) throw refusal(`give ${title} a price in at least one category`, prices[0].name);
      return { name: title, prices: Object.fromEntries(faces), max_per_order: perOrder.valueAsNumber || undefined, max_per_show: perShow.valueAsNumber || undefined };
    },
  };
}

/** Its element sends "input" when a type is added or removed, too. @param {string[]} categories @param {Draft} draft @param {StaffShow} [show] */
export function typeFields(categories, draft, show) {
  /** @type {Map<string, ReturnType<typeof typeRow>>} */
  const rows = new Map();
  const [list, more] = [el("div", { class: "stack" }), button("Add a ticket type", addNew)];
  // The draft has only the differences from the show, so it does not drop a type that somebody else adds meanwhile.
  /** @type {{added: string[], removed: string[]}} */
  const edits = draft.values["ticket types"] ?? { added: [], removed: [] };

  function changed() {
    draft.keep({ ...draft.values, "ticket types": edits });
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} key @param {Parameters<typeof typeRow>[3]} [saved] */
  function add(key, saved) {
    if (edits.removed.includes(key)) return;
    const row = typeRow(key, categories, () => {
      edits.removed.push(key);
      rows.delete(key);
      row.element.remove();
      more.hidden = false;
      more.focus();
      changed();
    }, saved);
    rows.set(key, row);
    list.append(row.element);
    more.hidden = rows.size >= MOST_TYPES;
  }

  function addNew() {
    const key = `+${edits.added.length}`;
    edits.added.push(key);
    add(key);
    rows.get(key)?.focus();
    changed();
  }

  for (const type of show?.ticket_types ?? []) add(type.id, { type, digits: show?.currency_digits ?? 0 });
  for (const key of edits.added) add(key);
  return {
    element: group("Ticket types", el("p", { class: "muted" }, "Besides the standard ticket. Give a face value for each category in which a type is sold."),
      list, el("div", { class: "choices" }, more)),
    /** @param {number} digits @returns {TicketType[]} */
    read(digits) {
      const taken = new Set(["standard", ...[...rows.values()].map(({ id }) => id ?? "")]);
      return [...rows.values()].map((row) => {
        const type = row.read(digits);
        return { id: row.id ?? idFor(type.name, taken), ...type };
      });
    },
  };
}

/** A type's face values and limits. @param {TicketType} type @param {ShowCurrency} currency */
export const typeWords = ({ prices, max_per_order: perOrder, max_per_show: perShow }, currency) => [
  ...Object.entries(prices).map(([category, face]) => `${category} ${money(face, currency)}`),
  perOrder && `${count(perOrder)} in one order`, perShow && `${count(perShow)} in the show`,
].filter(Boolean).join(", ");
