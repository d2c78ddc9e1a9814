// Adding, changing and removing a presale.

/** @import { Presale, PresaleChange, ShowNow } from "#api" */
/** @import { Send } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { readAllocations } from "./allocation-map.js";
import { ask } from "./ask.js";
import { beaconField } from "./beacon-field.js";
import { apiField, field, numberInput, textInput, tick } from "./fields.js";
import { overviewOf } from "./shows.js";
import { localTimeField } from "./times.js";
import { LABELS, refusal } from "./words.js";

/** @param {string} name */
const idFrom = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(0, 32).replace(/^-|-$/g, "");

/**
 * The API takes the whole list, so it is read again just before it is sent. That keeps another operator's work on other presales.
 * The server refuses the list if that work comes between the two requests.
 * @param {Send} send @param {string} id @param {(presales: Presale[]) => PresaleChange[]} change
 */
async function changePresales(send, id, change) {
  const { show } = await overviewOf(id);
  await send("correctShow", { id }, { presales: change(show.presales ?? []), presales_version: show.presales_version });
}

/** @param {ShowNow} show @param {Presale["room"]} room */
function roomFields(show, room) {
  const wanted = el("input", { type: "checkbox", checked: Boolean(room) });
  const [capacity, rate] = [numberInput(room?.capacity ?? 2000), numberInput(room?.rate_per_second ?? 33, { min: "0.001", step: "any" })];
  const opens = localTimeField(LABELS.opens_at, () => show.time_zone, { name: "line opens", value: room?.opens_at, hint: "Empty: at once." });
  const beacon = beaconField(room);
  const fields = el("fieldset", { class: "field-grid two", hidden: !room, disabled: !room },
    apiField("capacity", capacity), apiField("rate_per_second", rate), opens.element, beacon.element);
  wanted.addEventListener("change", () => Object.assign(fields, { hidden: !wanted.checked, disabled: !wanted.checked }));
  return {
    elements: [tick(wanted, "Fans wait in a line of its own"), fields],
    read: async () => (wanted.checked ? { ...room, capacity: capacity.valueAsNumber, rate_per_second: rate.valueAsNumber, opens_at: await opens.read(), beacon: beacon.read() } : undefined),
  };
}

/** @param {ShowNow} show @param {Presale} [presale] none for a new one */
export async function editPresale(show, presale) {
  const offered = (await readAllocations(show.id, false)).onOffer();
  const [name, id] = [textInput(presale?.name, { required: true }), textInput(presale?.id, { required: true, maxlength: "32", disabled: Boolean(presale) })];
  let ownId = Boolean(presale);
  id.addEventListener("input", () => (ownId = true));
  name.addEventListener("input", () => ownId || (id.value = idFrom(name.value)));
  const opens = localTimeField("Opens", () => show.time_zone, { name: "opens", value: presale?.opens_at, required: true });
  const closes = localTimeField(LABELS.closes_at, () => show.time_zone, { name: "closes_at", value: presale?.closes_at, required: true });
  const boxes = offered.map((each) => el("input", { type: "checkbox", checked: presale?.allocations.includes(each.name) }));
  const [limit, room] = [numberInput(presale?.max_per_fan, { required: false }), roomFields(show, presale?.room)];
  let inDoubt = false; // whether an earlier try may have been saved

  /** @returns {Promise<PresaleChange>} */
  async function read() {
    const [from = "", to = ""] = [await opens.read(), await closes.read()];
    if (Date.parse(from) >= Date.parse(to)) throw refusal("a presale must close after it opens", "closes_at");
    const allocations = offered.filter((_, n) => boxes[n].checked).map((each) => each.name);
    if (allocations.length === 0) throw refusal("tick at least one allocation for it to sell");
    return { id: id.value.trim(), name: name.value.trim(), opens_at: from, closes_at: to, allocations, max_per_fan: limit.valueAsNumber || undefined, room: await room.read() };
  }

  return ask({
    title: presale ? `Change ${presale.name}` : "New presale", confirm: presale ? "Save the presale" : "Add the presale", wide: true,
    text: `Fans see its name and times. Times are on the venue's clock, ${show.time_zone}.`,
    fields: [
      el("div", { class: "field-grid two" }, apiField("name", name), apiField("id", id)),
      el("div", { class: "field-grid two" }, opens.element, closes.element),
      el("fieldset", { class: "ticks-row" }, el("legend", {}, "It sells the seats of"), ...offered.map((each, n) => tick(boxes[n], `${each.label} (${count(each.available)} free)`))),
      field(LABELS.max_per_fan, limit, `Empty: only the show's own limit of ${count(show.max_per_fan)}.`), ...room.elements,
    ],
    async act(send) {
      const wanted = await read();
      await changePresales(send, show.id, (all) => {
        const known = all.find((each) => each.id === wanted.id);
        if (known && !presale && !inDoubt) throw refusal("another presale has this id", "id");
        if (!known && presale) throw refusal("this presale has been removed meanwhile");
        if (presale && !inDoubt && JSON.stringify(known) !== JSON.stringify(presale)) throw refusal("someone has changed this presale meanwhile; go back, and look at it again");
        return known ? all.map((each) => (each.id === wanted.id ? wanted : each)) : [...all, wanted];
      }).catch((caught) => {
        inDoubt ||= asProblem(caught).uncertain;
        throw caught;
      });
      return presale ? "The presale is changed." : "The presale is added. Give it codes, or invite fans.";
    },
  });
}

/** @param {ShowNow} show @param {Presale} presale */
export const removePresale = (show, presale) => ask({
  title: `Remove ${presale.name}`, confirm: "Remove the presale", danger: true, typeToConfirm: presale.id,
  text: "Nobody can buy in it any more. Fans keep their tickets, and its seats stay in their allocations.",
  act: (send) => changePresales(send, show.id, (all) => all.filter(({ id }) => id !== presale.id)).then(() => "The presale is removed."),
});
