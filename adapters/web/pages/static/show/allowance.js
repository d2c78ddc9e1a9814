// How many more seats the fan may buy, by the limits of the show and of the presale that is shown.

/** @import { Order, OrderSummary } from "#api" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { t } from "../shared/language.js";

export class Allowance {
  #visit;
  /** How many live tickets each of the fan's orders has. @type {Map<string, number>} */
  #tickets = new Map();
  /** The presale of each order that has been read, or "". @type {Map<string, string>} */
  #presales = new Map();

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @param {Order} order */
  noteOrder(order) {
    this.#tickets.set(order.order_id, order.tickets.length);
    this.#presales.set(order.order_id, order.presale ?? "");
  }

  /** @param {OrderSummary[]} orders */
  noteList(orders) {
    for (const summary of orders) this.#tickets.set(summary.order_id, summary.ticket_ids?.length ?? 0);
  }

  /** Reads the orders that may count against a presale's limit, since the list of orders names no presales. The server checks the limit anyway. */
  async findPresales() {
    if (!this.#visit.phases.lines.some(({ terms }) => terms?.max_per_fan)) return;
    const unread = [...this.#tickets].filter(([id, tickets]) => tickets > 0 && !this.#presales.has(id));
    await Promise.all(unread.map(([id]) => api.order(id).then((order) => this.noteOrder(order), api.asProblem)));
  }

  /** The limit on one fan that leaves least. */
  get #limit() {
    const { show, line } = this.#visit;
    const sum = (/** @type {(id: string) => boolean} */ counts) => [...this.#tickets].reduce((all, [id, tickets]) => all + (counts(id) ? tickets : 0), 0);
    const [inShow, inPresale] = [sum(() => true), sum((id) => this.#presales.get(id) === line.presale)];
    const [ofShow, ofPresale] = [show.max_per_fan - inShow, (line.terms?.max_per_fan ?? Infinity) - inPresale];
    return ofPresale < ofShow ? { left: ofPresale, bought: inPresale, reached: "choose.presale_limit" } : { left: ofShow, bought: inShow, reached: "choose.show_limit" };
  }

  /** How many seats the fan's next order may have. */
  get mostSeats() {
    return Math.max(Math.min(this.#visit.show.max_per_order, this.#limit.left), 0);
  }

  /** How many seats the fan may pick. @param {"advice" | "warning"} tone a warning is for a fan who has tried to pick more */
  words(tone) {
    const count = this.mostSeats;
    const { bought, reached } = this.#limit;
    if (count === 0) return t(reached, { count: bought });
    const lowered = bought > 0 && count < this.#visit.show.max_per_order;
    if (tone === "advice") return t(lowered ? "choose.up_to_more" : "choose.up_to", { count, bought });
    return t(lowered ? "choose.at_most_more" : "choose.at_most", { count, bought });
  }
}
