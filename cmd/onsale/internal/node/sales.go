package node

import (
	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
	"onsale/commands"
	"onsale/domain"
	"onsale/projections"
)

// Sales returns the write side for the command line, without a processor. Closing the store closes it.
func (s *Store) Sales() *commands.Sales { return newSales(s, nil, nil, false) }

func newSales(s *Store, processor commands.Processor, committed func(showID string, facts []domain.Fact), noBeacon bool) *commands.Sales {
	sales := commands.NewSales(commands.SalesConfig{
		Log: s.Log, Snapshots: s.snapshots, Committed: committed, Processor: processor, NoBeacon: noBeacon,
		Notes: postgres.Notes{Pool: s.Pool}, Coupons: postgres.CouponCodes{Pool: s.Pool}, Now: s.Clock.Now,
	})
	s.onClose(sales.Close)
	return sales
}

func newRooms(s *Store, sales *commands.Sales, memory *projections.Live, checkoutRate func() float64, beacon commands.Beacon) *commands.Rooms {
	rooms := commands.NewRooms(commands.RoomsConfig{
		Log: s.Log, Committed: withLinks(s, sales, memory.LineCommitted), Shows: sales.Writers, Memory: memory,
		Seeds: postgres.Seeds{Pool: s.Pool}, Now: s.Clock.Now, CheckoutRate: checkoutRate, Beacon: beacon,
	})
	s.onClose(rooms.Close)
	return rooms
}

func newDoors(s *Store, sales *commands.Sales, memory *projections.Live, signer *tokens.Signer, testTickets bool) *commands.Doors {
	doors := commands.NewDoors(commands.DoorsConfig{
		Log: s.Log, Committed: withLinks(s, sales, memory.DoorCommitted), Memory: memory, Notes: postgres.Notes{Pool: s.Pool},
		CheckCode: signer.CheckTicketCode, TestTickets: testTickets,
	})
	s.onClose(doors.Close)
	return doors
}

// withLinks has what a line or a door commits noted in its show, besides telling committed.
func withLinks(s *Store, sales *commands.Sales, committed func(string, []domain.Fact)) func(string, []domain.Fact) {
	links := commands.NewLinks(sales.Writers)
	s.onClose(links.Close)
	return func(id string, facts []domain.Fact) {
		committed(id, facts)
		links.Hear(facts)
	}
}
