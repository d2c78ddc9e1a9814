// The operator's controls over the waiting room and the sale as a whole.

/** @import { Overview } from "#api" */
/** @import { Plan } from "../map/plan.js" */
import { button, el, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { apiField, field, numberInput, textInput } from "./fields.js";

/** @typedef {{name: string, open: () => Promise<boolean>, danger?: boolean} | false} Control What a button offers just now. */

const MINUTES_IN_A_WEEK = 7 * 24 * 60; // the most by which the server extends

/** @param {Overview} overview @returns {Control[]} */
function roomControls({ show: { id, room, cancelled }, line, room_reopens: reopens }) {
  const open = line.pass_required && !cancelled;
  const paused = line.paused_by?.includes("operator");
  return [
    open && (paused ? {
      name: "Resume line…",
      open: () => ask({
        title: "Resume the line", confirm: "Resume now", text: "Fans are called again, in their order.",
        act: (send) => send("resumeRoom", { id }).then(() => "The line moves again."),
      }),
    } : {
      name: "Pause line…",
      open: () => ask({
        title: "Pause the line", confirm: "Pause now", text: "Nobody more is called. Fans keep their places, and those inside go on.",
        act: (send) => send("pauseRoom", { id }).then(() => "The line is paused."),
      }),
    }),
    open && {
      name: "Capacity and rate…",
      open() {
        const [capacity, rate] = [numberInput(room?.capacity), numberInput(room?.rate_per_second, { min: "0.001", step: "any" })];
        return ask({
          title: "Capacity and rate", confirm: "Change them", text: "Fans who are inside stay there.",
          fields: [apiField("capacity", capacity), apiField("rate_per_second", rate)],
          act: (send) => send("changeRoom", { id }, { capacity: capacity.valueAsNumber, rate_per_second: rate.valueAsNumber }).then(() => "The room is changed."),
        });
      },
    },
    open && {
      name: "Message…",
      open() {
        const message = textInput(line.message);
        return ask({
          title: "Message to the line", confirm: "Show it", text: "Everyone in line sees it. It stays in the log for good, so name nobody.",
          fields: [apiField("message", message, "Leave it empty to remove it.")],
          act: (send) => send("changeRoom", { id }, { message: message.value }).then(() => (message.value ? "The message is up." : "The message is gone.")),
        });
      },
    },
    (open || (reopens && !cancelled)) && {
      name: "Close room…", danger: true,
      open: () => ask({
        title: "Close the waiting room", confirm: "Close it for good", danger: true, typeToConfirm: "close",
        text: "Everyone in line gets in at once, and the room cannot be opened again. To stop selling, suspend the sale instead.",
        act: (send) => send("closeRoom", { id }).then(() => "The waiting room is closed."),
      }),
    },
  ];
}

/** @param {Overview} overview @param {boolean} hasAccessible @returns {Control[]} */
function salesControls({ show: { id, name, suspended, cancelled, accessible_released: released } }, hasAccessible) {
  return [
    !cancelled && {
      name: "Extend all holds…",
      open() {
        const minutes = numberInput(5, { max: String(MINUTES_IN_A_WEEK) });
        return ask({
          title: "Extend all holds", confirm: "Give more time", text: "Every unpaid order gets this much more time.", fields: [field("Minutes", minutes)],
          act: async (send) => `${count((await send("extendAllHolds", { id }, { seconds: minutes.valueAsNumber * 60 })).orders, "order")} got more time.`,
        });
      },
    },
    !cancelled && {
      name: suspended ? "Resume sale…" : "Suspend sale…",
      open: () => ask({
        title: suspended ? "Resume the sale" : "Suspend the sale", confirm: suspended ? "Resume now" : "Suspend now",
        text: suspended ? "Fans can hold seats again." : "Nobody can hold a seat. Fans who hold some can still pay.",
        act: (send) => send("correctShow", { id }, { suspended: !suspended }).then(() => (suspended ? "The sale goes on." : "The sale is suspended.")),
      }),
    },
    !cancelled && hasAccessible && !released && {
      name: "Release accessible seats…",
      open: () => ask({
        title: "Release accessible seats", confirm: "Put them on general sale", danger: true,
        text: "Anyone can then buy the wheelchair places and companion seats that are left. It cannot be undone.",
        act: (send) => send("releaseAccessibleSeats", { id }).then(() => "Accessible seats are on general sale."),
      }),
    },
    !cancelled && {
      name: "Cancel show…", danger: true,
      open: () => ask({
        title: `Cancel ${name}`, confirm: "Cancel and refund everyone", danger: true, typeToConfirm: id,
        text: "Every ticket is voided and every fan refunded. It cannot be undone or stopped.",
        act: (send) => send("cancelShow", { id }).then(() => "The show is cancelled, and refunds are under way."),
      }),
    },
  ];
}

/** A box whose buttons stay the same elements while their words change, so that the focus stays too.
 * @param {string} title @param {() => Control[]} controls @param {() => unknown} changed */
function controlBox(title, controls, changed) {
  const about = el("p", { class: "muted" });
  const choices = el("div", { class: "choices" });
  const buttons = controls().map((_, n) => button("", async () => {
    const control = controls()[n];
    if (control && (await control.open())) await changed();
  }));
  choices.append(...buttons);
  return {
    element: el("section", { class: "box stack" }, el("h2", {}, title), about, choices),
    /** @param {string} text */
    update(text) {
      setText(about, text);
      choices.hidden = !controls().some(Boolean);
      controls().forEach((control, n) => {
        buttons[n].hidden = !control;
        buttons[n].classList.toggle("danger", Boolean(control && control.danger));
        setText(buttons[n], control ? control.name : "");
      });
    },
  };
}

/** @param {() => Overview} overview @param {Plan} plan @param {() => unknown} changed */
export function saleControls(overview, plan, changed) {
  const hasAccessible = plan.seats.some((seat) => seat.access);
  const room = controlBox("Waiting room", () => roomControls(overview()), changed);
  const sales = controlBox("Sale", () => salesControls(overview(), hasAccessible), changed);
  return {
    room: room.element, sales: sales.element,
    update() {
      const { show, line, room_reopens: reopens } = overview();
      sales.update(show.cancelled ? "The show is cancelled." : "");
      if (!show.room) room.update("This show has none. Settings can give it one.");
      else if (reopens) room.update("It closed when the show sold out. If you unblock seats, it opens again and the line goes on.");
      else if (!line.pass_required) room.update("It has closed, so nobody needs a pass.");
      else room.update(`${count(show.room.capacity)} inside at most, ${show.room.rate_per_second} called a second.${line.message && ` Message: “${line.message}”`}`);
    },
  };
}
