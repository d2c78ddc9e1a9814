// Making, uploading, revoking and looking up a presale's codes.

/** @import { AddedCodes, CodeBatch, RevokedCodes } from "#api" */
/** @import { Phase } from "./presale-access.js" */
import { el, fill, notice } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask, tell, tellWarnings } from "./ask.js";
import { field, form, numberInput, textInput, tick } from "./fields.js";
import { call } from "./staff.js";
import { listFields } from "./upload.js";

const MOST_CODES = 1_000_000; // that the server makes at once

/** @param {CodeBatch} batch */
export const batchName = (batch) => batch.label || `Batch ${batch.id}`;

function batchFields() {
  const [uses, label] = [numberInput(1), textInput()];
  return {
    element: el("div", { class: "field-row" }, field("Fans for each code", uses), field("Label", label, "For the list of batches.")),
    read: () => ({ uses: uses.valueAsNumber, label: label.value.trim() }),
  };
}

/** Starts the download at once, so that closing the dialog by mistake loses nothing. @param {Phase} phase @param {AddedCodes} added */
async function handOver({ id, presale }, { codes, batch }) {
  const [href, name] = [URL.createObjectURL(new Blob([`code\n${codes.join("\n")}\n`], { type: "text/csv" })), `${id}-${presale}-codes-${batch.id}.csv`];
  const link = el("a", { class: "button primary", href, download: name }, "Download them again");
  const closed = tell(`Keep these ${count(codes.length, "code")}`,
    notice("warning", "This is the only time that you can download them. The server does not keep the codes in a form that can be read."),
    el("p", {}, "Check that your browser has saved ", el("code", {}, name), " before you press Done."), el("div", { class: "choices" }, link));
  link.click();
  await closed;
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // a download may still be reading it
}

/** @param {Phase} phase @param {string} name the presale's */
export function generateCodes(phase, name) {
  const [quantity, batch] = [numberInput(1000, { max: String(MOST_CODES) }), batchFields()];
  /** @type {AddedCodes} */
  let added;
  return ask({
    title: `Generate codes for ${name}`, confirm: "Generate and download", fields: [field("How many", quantity), batch.element],
    text: "You can download the codes once, right after this. Nobody can list them later.",
    async act(send) {
      added = await send("addCodes", phase, { generate: quantity.valueAsNumber, ...batch.read() });
      return `${count(added.codes.length, "code")} generated.`;
    },
    afterwards: () => handOver(phase, added),
  });
}

/** @param {Phase} phase @param {string} name */
export function uploadCodes(phase, name) {
  const [list, batch] = [listFields("codes"), batchFields()];
  /** @type {AddedCodes} */
  let added;
  return ask({
    title: `Upload codes for ${name}`, confirm: "Add the codes", text: "Case and padding do not matter. All are added, or none.", fields: [...list.elements, batch.element],
    async act(send) {
      const { lines, upload } = await list.read();
      added = await send("addCodes", phase, { codes: lines, ...upload, ...batch.read() });
      return [`${count(added.batch.codes, "code")} added.`, added.repeated && `The list repeats ${count(added.repeated)}.`, added.known && `The presale had ${count(added.known)} already.`]
        .filter(Boolean).join(" ");
    },
    afterwards: () => tellWarnings(added.warnings),
  });
}

/** @param {RevokedCodes} revoked */
const revokedWords = ({ codes, locked_out: out }) => (codes ? `${count(codes, "code")} revoked.${out ? ` ${count(out, "fan")} locked out.` : ""}` : "The presale has none of these codes.");

/** @param {Phase} phase @param {CodeBatch} [batch] Without it, staff name the codes. */
export function revokeCodes(phase, batch) {
  const [list, lockOut] = [batch ? undefined : listFields("codes"), el("input", { type: "checkbox" })];
  return ask({
    title: batch ? `Revoke ${batchName(batch)}` : "Revoke codes", confirm: "Revoke them", danger: true,
    text: `${batch ? `Its ${count(batch.codes, "code")}` : "They"} will let nobody else in. It cannot be undone. Fans keep the seats that they have.`,
    fields: [...(list?.elements ?? []), tick(lockOut, "Also lock out the fans who have used them")],
    async act(send) {
      const named = await list?.read();
      return revokedWords(await send("revokeCodes", phase, { batch: batch?.id, codes: named?.lines, ...named?.upload, lock_out: lockOut.checked }));
    },
  });
}

/** For a fan who says that their code does not work. @param {Phase} phase */
export function codeLookup(phase) {
  const [code, answer] = [textInput("", { required: true, spellcheck: "false" }), el("p", { role: "status" })];
  async function act() {
    fill(answer);
    const { batch, used, revoked, fan_ids: fans } = await call("lookUpCode", phase, { code: code.value });
    fill(answer, `${revoked ? "Revoked. " : ""}It is in ${batchName(batch)}. Uses taken: ${count(used)} of ${count(batch.uses)}.`,
      fans.length > 0 && " Used by ", fans.length > 0 && el("code", {}, fans.slice(0, 3).join(", ")), fans.length > 3 && " and others");
  }
  return el("div", { class: "stack" }, form({ submit: "Look up", kind: "inline", act }, field("A fan's code", code)), answer);
}
