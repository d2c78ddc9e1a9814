package readmodels

import (
	"context"
	"time"

	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/show"
)

// DemandKind is what became of a wish for seats.
type DemandKind string

// The kinds of demand.
const (
	HeldDemand       DemandKind = "held"
	RefusedDemand    DemandKind = "refused"
	WaitlistedDemand DemandKind = "waitlisted"
)

// DemandRow is some requests of one second. Rows never change, and add up.
type DemandRow struct {
	Kind DemandKind
	demand.Count
	// Version is of the demand stream for a refusal, and otherwise of the show's. Line counts an event's rows from 1.
	Version int64
	Line    int
}

// DemandReader makes rows of a show's holds, its waitlist and its counts of refusals.
type DemandReader struct {
	listing                    show.Listing
	wishes                     map[string]demand.Ask // of the fans who wait
	showVersion, demandVersion int64
}

// Currency is that of the rows' prices. It is known by the first row.
func (d *DemandReader) Currency() string { return d.listing.Settings.Currency }

// Read calls put for each row that earlier calls have not given.
func (d *DemandReader) Read(ctx context.Context, log domain.Reader, showID string, put func(DemandRow) error) error {
	if err := replay(ctx, log, showID, d.showVersion, nil, func(f domain.Fact) error { return d.apply(f, put) }); err != nil {
		return err
	}
	return d.readRefusals(ctx, log, showID, put)
}

func (d *DemandReader) apply(f domain.Fact, put func(DemandRow) error) (err error) {
	row := DemandRow{Version: f.Version, Count: demand.Count{Second: f.At.Truncate(time.Second)}}
	add := func(ask demand.Ask, requests int64) {
		row.Wanted, row.Seats, row.Requests, row.Line = ask.Wanted, ask.Seats, requests, row.Line+1
		if err == nil {
			err = put(row)
		}
	}
	switch e := f.Event.(type) {
	case show.ListingEvent:
		err = d.listing.Apply(e)
	case *show.SeatsHeld:
		if e.Origin != "" { // no fan asked for these seats, or the waitlist has counted them
			delete(d.wishes, offeredTo(e))
			break
		}
		row.Kind, row.Presale = HeldDemand, e.Presale
		for n, ask := range demand.AppendAsks(nil, &d.listing, show.Choice{SeatIDs: e.SeatIDs}) {
			add(ask, int64(max(1-n, 0)))
		}
	case *show.WaitlistJoined:
		row.Kind = WaitlistedDemand
		if old, waits := d.wishes[e.FanID]; waits { // the new wish takes its place
			add(demand.Ask{Wanted: old.Wanted, Seats: -old.Seats}, -1)
		}
		add(d.noteWish(e), 1)
	case *show.WaitlistLeft:
		delete(d.wishes, e.FanID)
	}
	if err == nil {
		d.showVersion = f.Version
	}
	return err
}

// offeredTo returns the fan whose wait an order ends, if any.
func offeredTo(e *show.SeatsHeld) string {
	if e.Origin == show.Offered {
		return e.FanID
	}
	return ""
}

func (d *DemandReader) noteWish(e *show.WaitlistJoined) demand.Ask {
	wish := demand.Ask{Seats: int64(e.Quantity)}
	if len(e.Categories) == 1 {
		wish.Wanted = demand.WantedIn(&d.listing, "", e.Categories[0])
	}
	if d.wishes == nil {
		d.wishes = map[string]demand.Ask{}
	}
	d.wishes[e.FanID] = wish
	return wish
}

func (d *DemandReader) readRefusals(ctx context.Context, log domain.Reader, showID string, put func(DemandRow) error) error {
	return replayStream(ctx, log, demand.Codec, domain.DemandStreams.Stream(showID), d.demandVersion, nil, func(f domain.Fact) error {
		refused, ok := f.Event.(*demand.HoldsRefused)
		if !ok {
			return domain.Unhandled(f.Event)
		}
		for n, count := range refused.Counts {
			if err := put(DemandRow{Kind: RefusedDemand, Count: count, Version: f.Version, Line: n + 1}); err != nil {
				return err
			}
		}
		d.demandVersion = f.Version
		return nil
	})
}
