// The ticket types of the basket's seats. A request names the types of all seats, so changes go one at a time, each
// built on the answer to the one before.

/** @import { Item, Order } from "#api" */
/** @import { Seat } from "../map/plan.js" */
/** @import { Visit } from "./visit.js" */
import * as api from "../shared/api.js";
import { t } from "../shared/language.js";

export const STANDARD = "standard";

/** The items that are not standard, as a request's seat_types. @param {Item[]} items */
export const seatTypesOf = (items) => Object.fromEntries(items.filter((item) => item.ticket_type !== STANDARD).map((item) => [item.seat_id, item.ticket_type]));

export class SeatTypes {
  /** Why a seat's last change was refused, by the seat's id. @type {Map<string, string>} */
  refusals = new Map();

  #visit;
  /** The latest choice for each seat that the server has not answered yet. @type {Map<string, {type: string}>} */
  #wanted = new Map();

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** The type that the fan last chose for a seat. @param {Item} item */
  chosenFor(item) {
    return this.#wanted.get(item.seat_id)?.type ?? item.ticket_type;
  }

  /** The types that can be chosen for a seat, each with its total before any coupon. @param {Seat} seat */
  soldFor({ category }) {
    const { prices, ticket_types: types = [] } = this.#visit.show;
    return [{ id: STANDARD, name: t("ticket.standard"), prices }, ...types]
      .filter((type) => Object.hasOwn(type.prices, category))
      .map((type) => ({ id: type.id, name: type.name ?? type.id, total: type.prices[category] }));
  }

  /** @param {string} seatId @param {string} type */
  choose(seatId, type) {
    const choice = { type };
    this.#wanted.set(seatId, choice);
    this.refusals.delete(seatId);
    return this.#visit.edit(async () => {
      if (this.#wanted.get(seatId) !== choice) return; // the fan has chosen again
      const refusal = await this.#send(seatId, type);
      if (this.#wanted.get(seatId) !== choice) return;
      this.#wanted.delete(seatId);
      if (refusal) this.refusals.set(seatId, refusal);
    });
  }

  /** @param {string} seatId @param {string} type @returns {Promise<string | undefined>} why it was refused */
  async #send(seatId, type) {
    const visit = this.#visit;
    const { order } = visit;
    if (order?.status !== "held" || !order.seat_ids.includes(seatId)) return undefined;
    try {
      const changed = await api.chooseTypes(order.order_id, { ...seatTypesOf(order.items), [seatId]: type }, this.#refusalWords(type));
      visit.surprise = "";
      if (visit.order?.order_id === order.order_id) visit.setOrder(changed, visit.step === "choose");
      return undefined;
    } catch (caught) {
      const { message } = api.asProblem(caught);
      await Promise.all([visit.refreshOrder(), visit.refreshShow()]).catch(api.asProblem);
      // An answer may have been lost, although the change was made.
      return visit.order?.items.some((item) => item.seat_id === seatId && item.ticket_type === type) ? undefined : message;
    }
  }

  /** @param {string} id */
  #refusalWords(id) {
    const { name = id, max_per_order: most } = this.#visit.show.ticket_types?.find((type) => type.id === id) ?? {};
    return {
      ...(most && { ticket_type_limit: t("bill.type_over_limit", { count: most, type: name }) }),
      ticket_type_sold_out: t("bill.type_sold_out", { type: name }),
      unknown_ticket_type: t("bill.type_gone", { type: name }),
      ticket_type_not_offered: t("bill.type_not_for_seat", { type: name }),
      attempt_limit: t("bill.changed_too_often"),
      below_minimum: t("bill.too_small"),
    };
  }

  /**
   * The items of the basket that stay if the selection is held in its place. Standing places are all alike, so a
   * section keeps its first ones.
   */
  get staying() {
    const { order, ordered, selection } = this.#visit;
    const places = selection.areas.flatMap((area) => ordered.filter((seat) => seat.section === area.name).slice(0, selection.placesIn(area)));
    const ids = [...selection.seats, ...places].map((seat) => seat.id);
    return order?.items.filter((item) => ids.includes(item.seat_id)) ?? [];
  }

  /** What some picked seats cost before any coupon, with the types and prices of those that stay. @param {Seat[]} seats all of a standing section's, or none */
  costOf(seats) {
    const { plan, show } = this.#visit;
    const staying = this.staying;
    let sum = 0;
    for (const seat of seats) {
      const at = staying.findIndex(({ seat_id: id }) => (seat.standing ? plan.seatById.get(id)?.section === seat.section : id === seat.id));
      const [item] = at < 0 ? [] : staying.splice(at, 1);
      if (item?.discount === 0) sum += item.total;
      else sum += this.soldFor(seat).find(({ id }) => id === item?.ticket_type)?.total ?? show.prices[seat.category];
    }
    return sum;
  }

  /** The selection as a request to hold. A type needs a seat's id, so standing places that have one are named. */
  get wish() {
    const { plan, selection } = this.#visit;
    const types = seatTypesOf(this.staying);
    const named = plan.find(Object.keys(types)).filter((seat) => seat.standing);
    return {
      seat_ids: [...selection.seats, ...named].map((seat) => seat.id),
      standing: selection.areas
        .map((area) => ({ section: area.name, quantity: selection.placesIn(area) - named.filter((seat) => seat.section === area.name).length }))
        .filter(({ quantity }) => quantity > 0),
      seat_types: types,
    };
  }

  /** Best available cannot name types by seat, so seats that it found again get theirs back afterwards. @param {Order | undefined} before */
  restore(before) {
    for (const [seatId, type] of Object.entries(seatTypesOf(before?.items ?? []))) {
      if (this.#visit.order?.seat_ids.includes(seatId)) this.choose(seatId, type);
    }
  }
}
