// Filling an allocation, and releasing it by hand or at a set time.

/** @import { StaffShow } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Allocation } from "./allocation-map.js" */
import { now, setClock } from "../shared/clock.js";
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { allocationLabel, readAllocations } from "./allocation-map.js";
import { ask } from "./ask.js";
import { field, optionsOf, textInput } from "./fields.js";
import { localTimeField, written } from "./times.js";
import { LABELS, refusal } from "./words.js";

const NAME = /^[A-Za-z0-9][\w-]{0,31}$/;

/** @param {StaffShow} show @param {Seat[]} seats @param {() => void} done */
export async function allocateSeats(show, seats, done) {
  const allocations = await readAllocations(show.id);
  const existing = [...allocations.named, allocations.all[0]].map(({ name, label }) => /** @type {[string, string]} */ ([name, label]));
  const [target, typed] = [el("select", {}, ...optionsOf([["", "A new allocation"], ...existing])), textInput("", { name: "allocation", required: true, maxlength: "32" })];
  const naming = field("Its name", typed, "Such as artist, house or production.");
  target.addEventListener("change", () => (naming.hidden = typed.disabled = target.value !== ""));
  const origins = allocations.all.map((from) => ({ from, n: seats.filter((seat) => allocations.of(seat) === from).length })).filter(({ n }) => n > 0);
  return ask({
    title: `Allocate ${count(seats.length, "seat")}`, confirm: "Move the seats",
    text: "Seats in a named allocation are off general sale. Fans keep the seats that they have.",
    fields: [el("p", {}, `They are now in: ${origins.map(({ from, n }) => `${from.label} (${count(n)})`).join(", ")}.`), field("Move them to", target), naming],
    async act(send) {
      const name = target.value || typed.value.trim();
      if (!NAME.test(name)) throw refusal("a name has letters, digits, hyphens and underscores, and starts with a letter or digit", "allocation");
      const clash = !target.value && allocations.all.find((each) => each.name.toLowerCase() === name.toLowerCase());
      if (clash) throw refusal(`the show has “${clash.name}” already; choose it above, or type another name`, "allocation");
      const { taken } = await send("allocateSeats", { id: show.id, name }, { seat_ids: seats.map(({ id }) => id) });
      done();
      return `${count(seats.length, "seat")} moved to ${allocationLabel(name)}.${taken.length ? ` Fans have ${count(taken.length)} of them.` : ""}`;
    },
  });
}

/** @param {StaffShow} show @param {Allocation} allocation */
export function setReleaseTime(show, { name, release_at: value }) {
  const time = localTimeField(LABELS.release_at, () => show.time_zone, { name: "release_at", value, hint: `On the venue's clock, ${show.time_zone}. Empty: only by hand.` });
  return ask({
    title: `Release time of ${name}`, confirm: "Save the time", fields: [time.element],
    text: "At this time its seats go on general sale, to the waitlist first.",
    async act(send) {
      const [at] = await Promise.all([time.read(), setClock()]);
      if (at && Date.parse(at) < now()) throw refusal("this time has passed; to release the seats at once, go back and press “Release now”", "release_at");
      await send("correctShow", { id: show.id }, { allocations: { [name]: at ? { release_at: at } : { keep: true } } });
      return at ? `The seats of ${name} will be released on ${written(at, show.time_zone, "full")}.` : `The seats of ${name} are kept until you release them.`;
    },
  });
}

/** @param {StaffShow} show @param {Allocation} allocation */
export function releaseNow(show, { name, available }) {
  const selling = (show.presales ?? []).filter((presale) => presale.allocations.includes(name) && !presale.allocations.includes("general") && Date.parse(presale.closes_at) > now());
  return ask({
    title: `Release ${name}`, confirm: "Put them on general sale", danger: true,
    text: `Its ${count(available, "free seat")} can be sold at once, to the waitlist first. Seats that fans have follow if they come free.`,
    fields: selling.map((presale) => el("p", { class: "notice warning" }, `${presale.name} has not closed, and loses these seats.`)),
    act: (send) => send("releaseAllocation", { id: show.id, name }, {}).then(() => `The seats of ${name} are on general sale.`),
  });
}

/** @param {StaffShow} show @param {Allocation} allocation */
export const removeAllocation = (show, { name }) => ask({
  title: `Remove ${name}`, confirm: "Remove the allocation", danger: true,
  text: "It has no seats. If a show file has it, take it out there too, or the next update brings it back with its seats.",
  act: (send) => send("removeAllocation", { id: show.id, name }).then(() => `The allocation ${name} is removed.`),
});
