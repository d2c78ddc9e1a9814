package chaos

import (
	"fmt"
	"slices"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// check lets the fans finish, and compares all that they were told with what is left.
func (c *crowd) check(db *database) {
	c.t.Helper()
	c.finish()
	expect.Equal(c.t, "answers that no fault excuses", c.surprises, nil)
	expect.Equal(c.t, "acknowledged and lost", c.lost(db), nil)

	owners, places, holds := map[string]string{}, 0, 0
	for _, f := range c.fans {
		places, holds = places+min(f.place.Number, 1), holds+min(len(f.order.SeatIDs), 1)
		for _, seat := range f.order.SeatIDs { // no hold lapses or is released
			expect.Equal(c.t, "an earlier owner of "+seat, owners[seat], "")
			owners[seat] = f.fanID
		}
	}
	expect.Equal(c.t, "charges", ask[int](db, `count(*) FROM sandbox.charges WHERE state = 'succeeded' AND starts_with(key, $1)`, c.id), len(c.sales))
	nodetest.CheckBooks(c.t, configOf(db.url).StoreConfig)
	expect.Eventually(c.t, "every buyer has their tickets by mail", func() bool {
		mails := c.mail.Messages()
		return !slices.ContainsFunc(c.fans, func(f *fan) bool { return len(f.order.Tickets) > 0 && !hasTickets(mails, f.email) })
	})
	c.t.Logf("checked %d accounts, %d places, %d holds and %d payments", len(c.fans), places, holds, len(c.sales))
}

func hasTickets(mails []mailtest.Message, address string) bool {
	return slices.ContainsFunc(mails, func(m mailtest.Message) bool { return m.To == address && len(m.Images) > 0 })
}

// lost names each account, place, hold and payment that was acknowledged and is not there.
func (c *crowd) lost(db *database) (lost []string) {
	accounts := ask[map[string]string](db, `json_object_agg(id, email) FROM personal.fans`)
	places := ask[map[int]string](db, `json_object_agg((data->>'first_number')::int + n - 1, fan)
		FROM events, json_array_elements_text(data->'fan_ids') WITH ORDINALITY AS joined (fan, n)
		WHERE stream = 'line-' || $1 AND type = 'FansJoined.v1'`, c.id)
	for _, f := range c.fans {
		if accounts[f.fanID] != f.email {
			lost = append(lost, "the account of "+f.email)
		}
		if f.place.Ticket != "" && places[f.place.Number] != f.fanID {
			lost = append(lost, fmt.Sprint("the place ", f.place.Number))
		}
		if f.order.ID == "" {
			continue
		}
		a := insist(c.t, func() nodetest.Answer { return c.fronts[0].site().Public.As(f.token).Get("/orders/" + f.order.ID) })
		if a.Status != 200 || !sameOrder(f.order, a.Order()) {
			lost = append(lost, fmt.Sprintf("the %s order %s", f.order.Status, f.order.ID))
		}
	}
	return lost
}

// sameOrder compares what every release tells of an order. An outage may have made the hold longer.
func sameOrder(told, now web.Order) bool {
	return now.Status == told.Status && now.Amount == told.Amount && slices.Equal(now.SeatIDs, told.SeatIDs) && !now.HeldUntil.Before(told.HeldUntil) &&
		slices.EqualFunc(now.Tickets, told.Tickets, func(a, b web.Ticket) bool { return a.ID == b.ID && a.Code == b.Code })
}
