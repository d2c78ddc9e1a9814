package readmodels

import (
	"context"
	"sort"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
)

// MaxCurvePoints bounds a sales curve.
const MaxCurvePoints = 200

// keptCurves bounds the shows whose sales a node remembers. A sold-out stadium's take about 5 MB.
const keptCurves = 8

// CurvePoint is how sales stood at a moment.
type CurvePoint struct {
	At      time.Time `json:"at"`
	Tickets int64     `json:"tickets" doc:"Issued and not void."`
	Amount  int64     `json:"amount" doc:"What those tickets cost."`
}

// Curves answers for the sales curve of any show. It reads a show's stream when it is first asked, and
// after that only what is new, so a sale that nobody asks about costs nothing.
type Curves struct {
	log  domain.Reader
	kept *keptViews[curve]
}

// NewCurves reads nothing yet.
func NewCurves(log domain.Reader) *Curves {
	return &Curves{log: log, kept: newKeptViews[curve](keptCurves)}
}

// Of returns the running totals of a show's tickets, oldest first.
func (cs *Curves) Of(ctx context.Context, showID string) (points []CurvePoint, err error) {
	err = cs.kept.use(ctx, showID, func(c *curve) error {
		err := cs.log.Read(ctx, domain.ShowStreams.Stream(showID), c.version, c.read)
		points = c.thinned()
		return err
	})
	return points, err
}

type curve struct {
	version int64
	prices  map[string]int64 // of the live tickets, by id
	points  []CurvePoint     // one for each instant at which a ticket was issued or voided
}

// changesNoTicket has the names of the events that a curve need not decode.
var changesNoTicket = func() map[string]bool {
	names := map[string]bool{}
	for _, e := range show.Codec.Events() {
		names[show.Codec.Name(e.EventType())] = !door.ChangesTickets(e)
	}
	return names
}()

func (c *curve) read(r domain.Record) error {
	if !changesNoTicket[show.Codec.Name(r.Type)] {
		fact, err := show.Codec.Decode(r)
		if err != nil {
			return err
		}
		c.apply(fact)
	}
	c.version = r.Version
	return nil
}

func (c *curve) apply(f domain.Fact) {
	if voider, ok := f.Event.(show.Voider); ok {
		for _, id := range voider.Voided() {
			if price, live := c.prices[id]; live {
				delete(c.prices, id)
				c.add(f.At, -1, -price)
			}
		}
	}
	if issuer, ok := f.Event.(show.Issuer); ok {
		if c.prices == nil {
			c.prices = map[string]int64{}
		}
		for _, t := range issuer.Issued().Tickets {
			c.prices[t.ID] = t.Total
			c.add(f.At, 1, t.Total)
		}
	}
}

func (c *curve) add(at time.Time, tickets, amount int64) {
	var last CurvePoint
	if n := len(c.points); n > 0 {
		if last = c.points[n-1]; !at.After(last.At) {
			c.points, at = c.points[:n-1], last.At
		}
	}
	c.points = append(c.points, CurvePoint{At: at.UTC(), Tickets: last.Tickets + tickets, Amount: last.Amount + amount})
}

// thinned spreads half of its points evenly over time and half over the changes, so that neither
// a rush of minutes nor the weeks after it lose their shape.
func (c *curve) thinned() (kept []CurvePoint) {
	const steps = MaxCurvePoints / 2
	all := c.points
	if len(all) == 0 {
		return nil
	}
	period := (all[len(all)-1].At.Sub(all[0].At) + time.Second) / steps
	byCount := func(i int) int { return i * steps / len(all) }
	byTime := func(i int) time.Duration { return all[i].At.Sub(all[0].At) / period }
	for first := 0; first < len(all); {
		first += sort.Search(len(all)-first, func(n int) bool { return byCount(first+n) > byCount(first) || byTime(first+n) > byTime(first) })
		kept = append(kept, all[first-1])
	}
	return kept
}
