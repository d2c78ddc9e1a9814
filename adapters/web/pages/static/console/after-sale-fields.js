// A show's settings for transfers and for the refund window.

/** @import { ShowNow } from "#api" */
/** @import { Settings } from "./show-fields.js" */
import { now } from "../shared/clock.js";
import { el } from "../shared/dom.js";
import { group, tick } from "./fields.js";
import { localTimeField, NO_TIME, written } from "./times.js";
import { LABELS } from "./words.js";

const SUGGESTED_WINDOW_MS = 14 * 86_400_000;

/** When transfers close, if that was set by hand. @param {ShowNow} [show] */
export const ownTransferClose = (show) => (show?.transfers_until === show?.starts_at ? undefined : show?.transfers_until);

/** @param {() => string} zone @param {ShowNow} [show] */
export function afterSaleFields(zone, show) {
  const allowed = el("input", { type: "checkbox", name: "transfers", checked: show?.transfers ?? true });
  const close = localTimeField(LABELS.transfers_until, zone, { name: "transfers_until", value: ownTransferClose(show), hint: "Empty: when the show starts." });
  const refunds = localTimeField(LABELS.refunds_until, zone, {
    name: "refunds_until", value: show?.refunds_until, hint: "Buyers can refund their own unused tickets, with the fees. Empty: they cannot.",
  });
  const closing = el("fieldset", { hidden: !allowed.checked, disabled: !allowed.checked }, close.element);
  allowed.addEventListener("change", () => Object.assign(closing, { hidden: !allowed.checked, disabled: !allowed.checked }));
  return {
    element: group("After the sale", tick(allowed, "Fans can transfer tickets to one another"), el("div", { class: "field-grid" }, closing, refunds.element)),
    /** An emptied time is given as NO_TIME. @returns {Promise<Settings>} */
    async read() {
      // The API does not say when transfers would close while they are off, so switching them on always sends the time.
      const resets = show && (!show.transfers || ownTransferClose(show));
      return {
        transfers: allowed.checked,
        transfers_until: allowed.checked ? (await close.read()) ?? (resets ? NO_TIME : undefined) : undefined,
        refunds_until: (await refunds.read()) ?? (show?.refunds_until && NO_TIME),
      };
    },
  };
}

/** Offers a refund window along with a new date, unless one will be open. @param {Settings} changes @param {ShowNow} show */
export function suggestedWindow(changes, show) {
  if (!changes.starts_at || Date.parse(changes.refunds_until ?? show.refunds_until ?? NO_TIME) > now()) return undefined;
  const until = Math.min(Date.parse(changes.starts_at), Math.ceil((now() + SUGGESTED_WINDOW_MS) / 3_600_000) * 3_600_000);
  const box = el("input", { type: "checkbox" });
  return {
    element: el("div", { class: "preview stack" },
      tick(box, `Let buyers refund their own tickets until ${written(until * 1000, changes.time_zone ?? show.time_zone, "minute")}`),
      el("small", { class: "muted" }, `The mail about the new date then says so. For another time, go back and set “${LABELS.refunds_until}”.`)),
    read: () => box.checked && { refunds_until: new Date(until).toISOString() },
  };
}
