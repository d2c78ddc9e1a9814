// The operator's controls over a waiting room: the general sale's, or a presale's.

/** @import { Overview, Presale, Room, Status } from "#api" */
/** @import { Control } from "./control-box.js" */
import { el } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { apiField, numberInput, textInput } from "./fields.js";

/** @param {Room} room @param {Status} line */
export const roomWords = (room, { message }) => `${count(room.capacity)} inside at most, ${room.rate_per_second} called a second.${message && ` Message: “${message}”`}`;

/** The entries of a list of figures about a line. There are none if nobody needs a pass. @param {Status} line */
export function lineFigures(line) {
  const figures = { "In line": Math.max(0, line.joined - line.admitted_up_to), "Inside": line.inside, "Called a minute": Math.round(line.pace_per_second * 60) };
  return figuresOf(line.pass_required ? figures : {});
}

/** @param {Record<string, number>} figures */
export const figuresOf = (figures) => Object.entries(figures).map(([name, n]) => el("div", {}, el("dt", {}, name), el("dd", {}, count(n))));

/** @param {Overview} overview with the line of the phase @param {Presale} [presale] @returns {Control[]} */
export function roomControls({ show, line, room_reopens: reopens }, presale) {
  const [{ cancelled }, { room }, phase] = [show, presale ?? show, { id: show.id, presale: presale?.id }];
  const ofPhase = presale ? ` of ${presale.name}` : "";
  const open = line.pass_required && !cancelled;
  const paused = line.paused_by?.includes("operator");
  return [
    open && (paused ? {
      name: "Resume line…",
      open: () => ask({
        title: `Resume the line${ofPhase}`, confirm: "Resume now", text: "Fans are called again, in their order.",
        act: (send) => send("resumeRoom", phase).then(() => "The line moves again."),
      }),
    } : {
      name: "Pause line…",
      open: () => ask({
        title: `Pause the line${ofPhase}`, confirm: "Pause now", text: "Nobody more is called. Fans keep their places, and those inside go on.",
        act: (send) => send("pauseRoom", phase).then(() => "The line is paused."),
      }),
    }),
    open && {
      name: "Capacity and rate…",
      open() {
        const [capacity, rate] = [numberInput(room?.capacity), numberInput(room?.rate_per_second, { min: "0.001", step: "any" })];
        return ask({
          title: `Capacity and rate${ofPhase}`, confirm: "Change them", text: "Fans who are inside stay there.",
          fields: [apiField("capacity", capacity), apiField("rate_per_second", rate)],
          act: (send) => send("changeRoom", phase, { capacity: capacity.valueAsNumber, rate_per_second: rate.valueAsNumber }).then(() => "The room is changed."),
        });
      },
    },
    open && {
      name: "Message…",
      open() {
        const message = textInput(line.message);
        return ask({
          title: `Message to the line${ofPhase}`, confirm: "Show it", text: "Everyone in line sees it. It stays in the log for good, so name nobody.",
          fields: [apiField("message", message, "Leave it empty to remove it.")],
          act: (send) => send("changeRoom", phase, { message: message.value }).then(() => (message.value ? "The message is up." : "The message is gone.")),
        });
      },
    },
    (open || (reopens && !cancelled && !presale)) && {
      name: "Close room…", danger: true,
      open: () => ask({
        title: `Close the waiting room${ofPhase}`, confirm: "Close it for good", danger: true, typeToConfirm: "close",
        text: "Everyone in line gets in at once, and the room cannot be opened again. To stop selling, suspend the sale instead.",
        act: (send) => send("closeRoom", phase).then(() => "The waiting room is closed."),
      }),
    },
  ];
}
