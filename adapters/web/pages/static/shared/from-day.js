// The catalogue from some day on. The API's dates are in UTC, but a page shows each show's date at its venue.

/** @import { Catalogue } from "#api" */

/**
 * Reads the next page that has a show on or after a day. It begins where that day does in the earliest time zone.
 * @param {string} day such as 2027-06-01, or "" for any
 * @param {(query: Record<string, string>) => Promise<Catalogue>} read
 * @param {Record<string, string>} query
 * @returns {Promise<Catalogue>}
 */
export async function showsFromDay(day, read, query) {
  if (!day) return read(query);
  const page = await read({ ...query, from: `${day}T00:00:00+14:00` });
  const events = page.events.filter(({ starts_at: start }) => start.slice(0, day.length) >= day);
  return events.length === 0 && page.next ? showsFromDay(day, read, { ...query, after: page.next }) : { ...page, events };
}
