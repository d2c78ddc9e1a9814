// A show's tables as files.

/** @import { StaffShow } from "#api" */
/** @import { Operation } from "./staff.js" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { ask } from "./ask.js";
import { may } from "./staff.js";
import { download } from "./staff-files.js";

const FORMATS = { xlsx: "Workbook", csv: "CSV", parquet: "Parquet" };
const FLAT_TABLES = [
  ["items", "Items", "Every seat of every order, with the parts of its price."],
  ["payments", "Payments", "Every attempt to pay, with what was refunded or disputed."],
  ["refunds", "Refunds", "Every refund, with its credit note."],
  ["seats", "Seats", "Every seat, with its allocation and status."],
  ["places", "Places in line", "Every place, and how far it got. A workbook holds about a million."],
  ["entries", "Entries", "Everyone who came in at the door."],
  ["demand", "Demand", "Seats held, refused and wished for, by second, section and price."],
];

/** @param {string} title @param {string} about @param {(format: string) => Promise<unknown>} save */
function downloadBox(title, about, save) {
  const outcome = el("div");
  const buttons = Object.entries(FORMATS).map(([format, name]) => {
    const each = button(name, () => {
      fill(outcome);
      return save(format).catch((caught) => fill(outcome, notice("error", asProblem(caught).message)));
    });
    each.setAttribute("aria-label", `${title} as ${name}`);
    return each;
  });
  return el("section", { class: "box stack not-printed" },
    el("div", { class: "heading wraps" }, el("div", {}, el("h2", {}, title), el("p", { class: "muted" }, about)), el("div", { class: "choices" }, ...buttons)), outcome);
}

/** @param {StaffShow} show @param {number} [version] Default: the latest. */
export const settlementDownload = (show, version) => downloadBox("Settlement", version ? `Download these figures, at version ${version}.` : "As it stands now.",
  (format) => download(`settlement-${show.id}${version ? `-${version}` : ""}.${format}`, "exportSettlement", { show: show.id, format, at_version: version }));

/** @param {StaffShow} show @param {string} format */
const downloadBuyers = (show, format) => ask({
  title: "Download the buyers", confirm: "Download", text: "The file has fans' addresses, so the download is recorded in Activity. Erasing a fan does not reach your copy.",
  act: (_, reason) => download(`buyers-${show.id}.${format}`, "exportBuyers", { show: show.id, format }, reason).then(() => "The list of buyers is downloaded."),
});

/** @param {StaffShow} show */
export function downloadsView(show) {
  const table = (/** @type {string} */ kind) => (/** @type {string} */ format) => download(`${kind}-${show.id}.${format}`, "export", { kind, show: show.id, format });
  /** @type {[Operation, HTMLElement][]} */
  const boxes = [
    ["exportSettlement", settlementDownload(show)],
    ["exportBuyers", downloadBox("Buyers", "Each valid ticket, with its holder's address.", (format) => downloadBuyers(show, format))],
    ["export", downloadBox("Orders", "Every order, paid or not. It has no addresses.", table("orders"))],
    ["export", downloadBox("Tickets", "Every ticket, with the parts of its price. It has no addresses or codes.", table("tickets"))],
    ...FLAT_TABLES.map(([kind, title, about]) => /** @type {[Operation, HTMLElement]} */ (["export", downloadBox(title, about, table(kind))])),
  ];
  return el("div", { class: "stack" }, el("p", { class: "muted" }, "For Excel, take the workbook. It keeps accents, and labels such as 101-1-12, as text."),
    ...boxes.map(([needs, box]) => may(needs) && box));
}
