package chaos

import (
	"github.com/google/uuid"

	"onsale/adapters/payments/sandbox"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// recordDoor gives commands straight to the door of the box office's show.
func (b boxOffice) recordDoor(log writer.Log, seatID string) {
	order := b.pay(b.hold(uuid.NewString(), "", seatID), sandbox.OK)
	doors := writer.New(log, domain.DoorStreams, door.Codec, door.New, nil)
	defer doors.Close()
	scan := func(c door.Scan) door.Scan {
		view := readmodels.NewDoorTickets()
		expect.OK(b.t, log.Read(b.t.Context(), domain.ShowStreams.Stream(b.showID), 0, func(r domain.Record) error {
			fact, err := show.Codec.Decode(r)
			expect.OK(b.t, err)
			return view.Apply(fact)
		}))
		view.Read(func(tickets *door.Tickets) { c.Ticket, _ = tickets.Find(order.Tickets[0].ID) })
		c.Digest, c.Gate = door.Digest(uuid.NewString()), "North"
		_, err := writer.Do(b.t.Context(), doors, b.showID, byStaff, c)
		expect.OK(b.t, err)
		return c
	}
	_, err := writer.Do(b.t.Context(), doors, b.showID, byStaff, door.Undo{ScanDigest: scan(door.Scan{}).Digest})
	expect.OK(b.t, err)
	_, err = writer.Do(b.t.Context(), doors, b.showID, byStaff, door.Bar{Chains: []string{order.Tickets[0].ID}})
	expect.OK(b.t, err)
	for _, c := range []door.Scan{{}, {Offline: true}, {Offline: true}, {Out: true}} {
		scan(c)
	}
	do(b, show.Reissue{OrderID: order.ID})
	scan(door.Scan{Offline: true})
}
