// Correcting a show. Only what was changed is sent, so that two operators do not undo each other.

/** @import { Visit } from "./address.js" */
/** @import { Settings } from "./show-fields.js" */
import { el, fill } from "../shared/dom.js";
import { ask } from "./ask.js";
import { form } from "./fields.js";
import { group, NO_TIME, priceFields, seatsByCategory, showFields, summary, typedPrices } from "./show-fields.js";
import { overviewOf, planOf } from "./shows.js";
import { refusal } from "./staff.js";

/** @param {Settings} wanted @param {Settings} [present] @returns {Settings | undefined} */
function differences(wanted, present = {}) {
  const changed = Object.entries(wanted)
    .map(([key, value]) => [key, typeof value === "object" ? differences(value, present[key]) : value])
    .filter(([key, value]) => value !== undefined && value !== (present[key] ?? ""));
  return changed.length ? Object.fromEntries(changed) : undefined;
}

/** @param {Visit} visit */
export async function settingsScreen({ showId }) {
  const [overview, plan] = await Promise.all([overviewOf(showId), planOf(showId)]);
  const sheet = el("div", { class: "sheet slim" });

  /** @param {typeof overview.show} show */
  function edit(show) {
    const [fields, prices] = [showFields(show), priceFields(seatsByCategory(plan), typedPrices(show), false)];
    async function save() {
      /** @type {Settings} */
      const wanted = { ...(await fields.read()), prices: prices.read(show.currency_digits) };
      if (!wanted.sales_close_at && show.sales_close_at !== wanted.starts_at) wanted.sales_close_at = NO_TIME;
      const changes = differences(wanted, show);
      if (!changes) throw refusal("nothing has been changed");
      await ask({
        title: "Save these changes", confirm: "Save them", fields: [summary(changes, show)], text: "Orders keep the prices and deadlines at which they were held.",
        async act(send) {
          edit(await send("correctShow", { id: showId }, changes));
          return "The show is corrected.";
        },
      });
    }
    fill(sheet, el("h1", {}, `Settings of ${show.name}`),
      form({ submit: "Review changes…", act: save }, group("The show", ...fields.about), group(`Prices in ${show.currency}`, prices.element), fields.rules, fields.room));
  }

  edit(overview.show);
  return sheet;
}
