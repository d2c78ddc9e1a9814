// What the page does after a fan's action, and the dialog in which an action takes two steps.

/** @import { Child } from "../shared/dom.js" */
import { el, fill, part } from "../shared/dom.js";

/**
 * Sends a request, and brings the page up to date whether it succeeds or not. On success it closes any dialog, and
 * moves the focus to the ticket that `send` names, or else to the words that it returns.
 * @typedef {(send: () => Promise<{ticketId: string} | {words: string}>) => Promise<void>} Act
 */

/** Opens a dialog that outlasts a redraw of the tickets. @returns {{step: (title: string, ...children: Child[]) => void, close: () => void}} */
export function openDialog() {
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-labelledby": "step-title", "onclose": () => dialog.remove() });
  part("orders").after(dialog);
  return {
    close: () => dialog.close(),
    // The title takes the focus, so a key that is pressed twice does not confirm the next step.
    step(title, ...children) {
      const heading = el("h2", { id: "step-title", tabindex: "-1" }, title);
      fill(dialog, heading, ...children);
      if (!dialog.open) dialog.showModal();
      heading.focus();
    },
  };
}
