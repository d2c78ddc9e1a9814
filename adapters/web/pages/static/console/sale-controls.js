// The operator's controls over the waiting room and the sale as a whole.

/** @import { Overview } from "#api" */
/** @import { Plan } from "../map/plan.js" */
/** @import { Control } from "./control-box.js" */
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { controlBox } from "./control-box.js";
import { field, numberInput } from "./fields.js";
import { roomControls, roomWords } from "./room-controls.js";

const MINUTES_IN_A_WEEK = 7 * 24 * 60; // the most by which the server extends

/** @param {Overview} overview @param {() => boolean} hasAccessible @returns {Control[]} */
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
    !cancelled && !released && hasAccessible() && {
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

/** @param {() => Overview} overview @param {() => Plan} plan @param {() => unknown} changed */
export function saleControls(overview, plan, changed) {
  const hasAccessible = () => plan().seats.some((seat) => seat.access);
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
      else room.update(roomWords(show.room, line));
    },
  };
}
