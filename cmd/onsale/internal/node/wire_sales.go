package node

import (
	"context"

	"onsale/adapters/challenge"
	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/adapters/sandbox"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

func (w *wiring) sales(context.Context) error {
	processor := &sandbox.Processor{Pool: w.Pool}
	w.Sales = w.Store.Sales()
	w.Sales.Processor, w.Sales.Now, w.Sales.Writers.Committed = processor, w.web.Now, w.web.Live.ShowCommitted
	w.Sales.Coupons = postgres.CouponCodes{Pool: w.Pool}
	w.web.Sales, w.web.Pages[sandbox.BankPath] = w.Sales, processor.Bank(w.Sales.Refresh)
	w.loops = append(w.loops, (&commands.Sweeper{Sales: w.Sales, Backlog: w.Views}).Run)
	return nil
}

func (w *wiring) rooms(context.Context) error {
	w.Rooms = &commands.Rooms{
		Lines: commands.NewLineWriters(w.Log), Shows: w.Sales.Writers, Memory: w.web.Live, Seeds: postgres.Seeds{Pool: w.Pool}, Now: w.web.Now,
	}
	w.Rooms.Lines.Committed = w.web.Live.LineCommitted
	w.onClose(w.Rooms.Close)
	w.web.Rooms, w.web.Challenges = w.Rooms, challenge.New(w.tokenKeys, w.web.Now)
	w.loops = append(w.loops, (&commands.Outages{Sales: w.Sales, Rooms: w.Rooms, Views: w.Views}).Run)
	w.reactions = append(w.reactions, messaging.Reaction{
		Name: "free-slots", Kind: domain.ShowStreams, Types: []string{(*show.TicketsIssued)(nil).EventType()}, Handle: w.Rooms.FreeSlot,
	})
	return nil
}

// PaymentsConfig chooses the processor.
type PaymentsConfig struct{}
