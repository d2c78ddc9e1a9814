// A client that is typed by the OpenAPI document. `make test` compiles it with tsc --strict, and runs it.
//
//   npx openapi-typescript https://tickets.example.com/openapi.json --output onsale.d.ts

import createClient from "openapi-fetch";
import type { components, paths } from "./onsale.js";

type Schemas = components["schemas"];

const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

function must<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** Signs a member in, and buys them a seat, or another if that one is taken. */
export async function buy(baseUrl: string, staffKey: string, showId: string, email: string, seatId: string) {
  const staff = createClient<paths>({ baseUrl, headers: bearer(staffKey) });
  const { fans } = must(await staff.POST("/admin/fans/tokens", { body: { emails: [email] } }));
  const fan = createClient<paths>({ baseUrl, headers: bearer(fans[0].token) });

  const hold = (seatIds: string[]) => fan.POST("/events/{id}/holds", { params: { path: { id: showId } }, body: { seat_ids: seatIds } });
  let held = await hold([seatId]);
  if (held.error?.code === "seats_taken" && held.error.alternatives?.length) held = await hold(held.error.alternatives);

  const path = { id: must(held).order_id };
  const order = must(await fan.POST("/orders/{id}/pay", { params: { path }, body: { payment_method: "sandbox_ok" } }));
  const { tickets } = must(await fan.GET("/tickets"));
  return { status: order.status, seats: tickets.map((ticket) => ticket.seat_id) };
}

/** What an event of the feed, or a webhook's, adds to the takings. Its type decides the type of its data. */
export function takings(event: Schemas["WebhookEvent"]): number {
  switch (event.type) {
    case "TicketsIssued.v1":
      return event.data.prices.reduce((sum, price) => sum + price, 0);
    case "TicketsIssued.v2":
      return event.data.tickets.reduce((sum, ticket) => sum + ticket.total, 0);
    default:
      return 0;
  }
}

/** The takings on the feed's first page. */
export async function takingsSoFar(baseUrl: string, staffKey: string, show: string) {
  const staff = createClient<paths>({ baseUrl, headers: bearer(staffKey) });
  const { events } = must(await staff.GET("/admin/feed", { params: { query: { show, type: ["TicketsIssued"] } } }));
  return events.reduce((sum, event) => sum + takings(event), 0);
}

/** The seats that a frame of the live map sets free. */
export function freed(frame: Schemas["LiveFrame"]): string[] {
  return frame.type === "delta" ? Object.keys(frame.seats).filter((id) => frame.seats[id] === "available") : [];
}
