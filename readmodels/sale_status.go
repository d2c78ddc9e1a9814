package readmodels

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"onsale/domain/line"
	"onsale/domain/show"
)

// Status is the one document that everyone in line polls. It is the same for all
// of them, so a CDN can serve it.
type Status struct {
	Presale      string       `json:"presale,omitempty" doc:"The presale that all of this is about. Absent for the general sale."`
	State        string       `json:"state" enum:"before_sale,admitting,paused,all_held,sold_out,closed"`
	AdmittedUpTo int          `json:"admitted_up_to" doc:"Fans at this position or before it may ask for their pass."`
	SoldOut      bool         `json:"sold_out"`
	PassRequired bool         `json:"pass_required" doc:"False when the show has no room, or its room has closed."`
	Joined       int          `json:"joined" doc:"Places given so far."`
	Inside       int          `json:"inside" doc:"Fans who have been called or have a pass."`
	Pace         float64      `json:"pace_per_second" doc:"Positions that the line can be expected to call each second. 0 while it stands still."`
	Forecast     []Call       `json:"forecast" doc:"When some positions are expected to be called, ascending. Empty while the line stands still."`
	Sale         Sale         `json:"sale"`
	OnsaleAt     time.Time    `json:"onsale_at"`
	Left         []Left       `json:"left"`
	PlanVersion  int          `json:"plan_version,omitempty" doc:"It grows when the seating plan changes."`
	Message      string       `json:"message" doc:"From the operator."`
	Commitment   string       `json:"commitment,omitempty" doc:"The SHA-256 of the shuffle's seed, once the line is open."`
	Shuffle      *Shuffle     `json:"shuffle,omitempty" doc:"From the on-sale."`
	Beacon       *Beacon      `json:"beacon,omitempty" doc:"From the on-sale, for a line that uses the beacon."`
	Pauses       []line.Cause `json:"paused_by,omitempty" enum:"operator,payments_down"`

	// The inputs of StatusOf.
	Stock Availability `json:"-"`
	line  line.Summary
}

// Left is what remains at one price.
type Left struct {
	Category  string `json:"category"`
	Price     int64  `json:"price"`
	Available int    `json:"available"`
	Held      int    `json:"held" doc:"These may come back."`
	Withheld  bool   `json:"withheld,omitempty" doc:"None of its seats is on general sale, or was sold."`
}

// Shuffle is all that a fan needs to work out their position from their number.
type Shuffle struct {
	Seed          string `json:"seed" doc:"The shuffle's key. With a round of the beacon, it is made from that and committed_seed."`
	Size          int    `json:"size"`
	CommittedSeed string `json:"committed_seed,omitempty" doc:"The seed behind the commitment, where that is not the key."`
}

// Beacon is the public random value that a line's shuffle waits for, or has used.
type Beacon struct {
	State      string    `json:"state" enum:"waiting,drawn,missed" doc:"When missed, the round did not come, and the seed alone was used."`
	Size       int       `json:"size" doc:"Numbers up to this are shuffled."`
	Round      uint64    `json:"round" doc:"Of drand's quicknet."`
	DueAt      time.Time `json:"due_at"`
	Signature  string    `json:"signature,omitempty" doc:"The round's, once it is drawn."`
	Checkpoint string    `json:"checkpoint,omitempty" doc:"While waiting: a signed checkpoint with the size and the round."`
}

func beaconOf(b line.Beacon) *Beacon {
	if b.Round == 0 {
		return nil
	}
	view := &Beacon{State: "drawn", Size: b.Size, Round: b.Round, DueAt: line.RoundDueAt(b.Round), Signature: b.Signature}
	if b.Awaited() {
		view.State = "waiting"
	} else if b.Missed {
		view.State = "missed"
	}
	return view
}

// AwaitsBeacon reports whether the line's size is fixed, and its shuffle waits for the round.
func (s *Status) AwaitsBeacon() bool { return s.line.Beacon.Awaited() }

// Call is when a position is expected to be called.
type Call struct {
	Position int     `json:"position"`
	Seconds  float64 `json:"seconds" doc:"From now."`
}

// StatusOf describes one phase of a show, and its line, at now.
func StatusOf(seats Availability, l line.Summary, now time.Time) Status {
	s := Status{
		Presale: seats.PresaleID(), AdmittedUpTo: l.CalledUpTo, PassRequired: seats.NeedsPass(), Joined: l.Joined, Inside: l.Inside,
		OnsaleAt: seats.Settings.OnsaleAt, Left: []Left{}, PlanVersion: seats.PlanVersion,
		Message: l.Message, Commitment: l.Commitment, Beacon: beaconOf(l.Beacon), Pauses: l.Pauses, Stock: seats, line: l,
		Sale: SaleOf(SaleFacts{Availability: seats, LinePaused: len(l.Pauses) > 0, Shuffled: l.SizeIsFixed()}, now),
	}
	if l.Shuffle != nil {
		s.Shuffle = &Shuffle{Seed: l.Shuffle.Seed.String(), Size: l.Shuffle.Size}
		if l.Beacon.Signature != "" {
			s.Shuffle.CommittedSeed = l.Seed
		}
	}
	if !s.PassRequired {
		s.AdmittedUpTo, s.Pauses = max(l.Joined, 1), nil
	}
	for category, stock := range seats.ByCategory {
		if price, priced := seats.TotalFor(category); priced {
			s.Left = append(s.Left, Left{Category: category, Price: price, Available: stock.Free, Held: stock.Held, Withheld: stock == show.Stock{}})
		}
	}
	slices.SortFunc(s.Left, func(a, b Left) int { return cmp.Or(cmp.Compare(b.Price, a.Price), cmp.Compare(a.Category, b.Category)) })
	s.State = stateOf(&seats.Listing, seats.Total, len(s.Pauses) > 0, now)
	s.SoldOut = seats.Total.SoldOut() && s.State != "before_sale"
	return s.AtRate(0)
}

// AtRate returns the status with the forecast for a line that may call no more fans a second
// than this, whatever its room allows. Zero sets no such bound.
func (s Status) AtRate(most float64) Status {
	s.Forecast, s.Pace = []Call{}, 0
	if room := s.Stock.Settings.Room; s.PassRequired && s.Sale.Phase == Selling {
		calls, pace := s.line.Forecast(line.Limits{
			Capacity: room.Capacity, RatePerSecond: room.Rate(most), PassFor: time.Duration(room.PassSeconds) * time.Second, FreeSeats: s.Stock.Total.Free,
		})
		for _, call := range calls {
			s.Forecast = append(s.Forecast, Call(call))
		}
		s.Pace, _ = strconv.ParseFloat(strconv.FormatFloat(pace, 'g', 3, 64), 64) // three digits, however slow it is
	}
	return s
}

func stateOf(l *show.Listing, stock show.Stock, paused bool, now time.Time) string {
	switch {
	case now.Before(l.Settings.OnsaleAt):
		return "before_sale"
	case l.CheckNotClosed(now) != nil:
		return "closed"
	case stock.SoldOut():
		return "sold_out"
	case l.RoomClosed:
		return "closed"
	case paused || l.Suspended:
		return "paused"
	case stock.Free == 0:
		return "all_held"
	}
	return "admitting"
}

// AnyWaiting reports whether somebody in the line has yet to be called.
func (s *Status) AnyWaiting() bool { return s.line.Joined > s.line.CalledUpTo || s.line.Latecomers > 0 }
