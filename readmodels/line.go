package readmodels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Line is a node's copy of a waiting room's line. Any goroutine may read it.
type Line struct {
	mu   sync.RWMutex
	line *line.Line
}

// NewLine returns the copy of an empty stream.
func NewLine() *Line { return &Line{line: line.New()} }

// Apply folds the stream's next events.
func (v *Line) Apply(facts ...domain.Fact) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, f := range facts {
		if err := v.line.Apply(f.Event, f.At); err != nil {
			return fmt.Errorf("%s version %d: %w", f.Stream, f.Version, err)
		}
	}
	return nil
}

// Read calls read, which must change nothing.
func (v *Line) Read(read func(*line.Line)) {
	v.mu.RLock()
	defer v.mu.RUnlock()
	read(v.line)
}

// Status is the one document that everyone in line polls. It is the same for all
// of them, so a CDN can serve it.
type Status struct {
	State        string       `json:"state" enum:"before_sale,admitting,paused,all_held,sold_out,closed"`
	AdmittedUpTo int          `json:"admitted_up_to" doc:"Fans at this position or before it may ask for their pass."`
	SoldOut      bool         `json:"sold_out"`
	PassRequired bool         `json:"pass_required" doc:"False when the show has no room, or its room has closed."`
	Joined       int          `json:"joined" doc:"Places given so far."`
	Inside       int          `json:"inside" doc:"Fans who have been called or have a pass."`
	Pace         float64      `json:"pace_per_second" doc:"Positions called each second over the last two minutes."`
	OnsaleAt     time.Time    `json:"onsale_at"`
	Left         []Left       `json:"left"`
	Message      string       `json:"message" doc:"From the operator."`
	Commitment   string       `json:"commitment,omitempty" doc:"The SHA-256 of the shuffle's seed, once the line is open."`
	Shuffle      *Shuffle     `json:"shuffle,omitempty" doc:"From the on-sale."`
	Pauses       []line.Cause `json:"paused_by,omitempty" enum:"operator,payments_down"`
}

// Left is what remains at one price.
type Left struct {
	Category  string `json:"category"`
	Price     int64  `json:"price"`
	Available int    `json:"available"`
	Held      int    `json:"held" doc:"These may come back."`
}

// Shuffle is all that a fan needs to work out their position from their number.
type Shuffle struct {
	Seed string `json:"seed"`
	Size int    `json:"size"`
}

// NewStatus describes a show and its line at now.
func NewStatus(seats *Snapshot, l line.Summary, now time.Time) Status {
	s := Status{
		AdmittedUpTo: l.CalledUpTo, PassRequired: seats.NeedsPass(), Joined: l.Joined, Inside: l.Inside,
		Pace: math.Round(l.Pace*100) / 100, OnsaleAt: seats.Settings.OnsaleAt, Left: []Left{},
		Message: l.Message, Commitment: l.Commitment, Pauses: l.Pauses,
	}
	if l.Shuffle != nil {
		s.Shuffle = &Shuffle{Seed: l.Shuffle.Seed.String(), Size: l.Shuffle.Size}
	}
	if !s.PassRequired {
		s.AdmittedUpTo, s.Pauses = max(l.Joined, 1), nil
	}
	total, byCategory := seats.Stock()
	for category, stock := range byCategory {
		if price, priced := seats.Settings.Prices[category]; priced {
			s.Left = append(s.Left, Left{Category: category, Price: price, Available: stock.Free, Held: stock.Held})
		}
	}
	slices.SortFunc(s.Left, func(a, b Left) int { return cmp.Or(cmp.Compare(b.Price, a.Price), cmp.Compare(a.Category, b.Category)) })
	s.State = stateOf(&seats.Listing, total, len(s.Pauses) > 0, now)
	s.SoldOut = total.SoldOut() && s.State != "before_sale"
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
