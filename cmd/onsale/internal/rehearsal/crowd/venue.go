package crowd

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"onsale/adapters/web"
)

// section is what a fan sees of a section on the map.
type section struct {
	name     string
	seats    []seat // in plan order
	distance float64
}

type seat struct {
	id       string
	ordinary bool // not an accessible place
	joined   bool // to the next seat
}

// readVenue lists the sections, nearest the stage first.
func (c *Crowd) readVenue(ctx context.Context) error {
	var details web.Show
	var plan web.Geometry
	for path, answer := range map[string]any{"": &details, "/plan": &plan} {
		if _, err := c.request(ctx, Reading, time.Now(), Request{Method: http.MethodGet, Path: phasePath(c.ShowID, path)}, answer, http.StatusOK); err != nil {
			return err
		}
	}
	c.mostSeats = min(details.MaxPerOrder, details.MaxPerFan)
	for _, p := range details.Presales {
		if p.ID == c.Presale && p.MaxPerFan > 0 {
			c.mostSeats = min(c.mostSeats, p.MaxPerFan)
		}
	}
	for _, drawn := range plan.Sections {
		s := section{name: drawn.Name, distance: math.Inf(1)}
		for _, row := range drawn.Rows {
			for i, id := range row.IDs {
				c.progress.sectionOf[row.IDPrefix+id] = drawn.Name
				s.seats = append(s.seats, seat{
					id:       row.IDPrefix + id,
					ordinary: !slices.Contains(row.Wheelchair, i) && !slices.Contains(row.Companion, i),
					joined:   i+1 < len(row.IDs) && !slices.Contains(row.AisleAfter, i),
				})
				s.distance = min(s.distance, math.Hypot(row.X[i]-details.Stage.X, row.Y[i]-details.Stage.Y))
			}
		}
		c.sections = append(c.sections, s)
		if drawn.Standing {
			c.standing = append(c.standing, drawn.Name)
		}
	}
	slices.SortStableFunc(c.sections, func(a, b section) int { return cmp.Compare(a.distance, b.distance) })
	return nil
}

// favourite picks a section that has room, mostly one of the best few.
func (c *Crowd) favourite(r *rand.Rand, available map[string]int) (pick *section) {
	const passedOver = 12 // on average
	skip := int(r.ExpFloat64() * passedOver)
	for i := range c.sections {
		if available[c.sections[i].name] > 0 {
			if pick = &c.sections[i]; skip == 0 {
				break
			}
			skip--
		}
	}
	return pick
}

// pick returns free neighbours from a snapshot's letters, mostly near the front.
func (s *section) pick(r *rand.Rand, letters string, party int) (ids []string) {
	const passedOver = 30 // on average
	skip, run := int(r.ExpFloat64()*passedOver), 0
	for i := range min(len(letters), len(s.seats)) {
		if run++; letters[i] != 'a' || !s.seats[i].ordinary {
			run = 0
		}
		if run == party {
			ids, run = ids[:0], 0
			for _, seat := range s.seats[i+1-party : i+1] {
				ids = append(ids, seat.id)
			}
			if skip--; skip < 0 {
				break
			}
		}
		if !s.seats[i].joined {
			run = 0
		}
	}
	return ids
}
