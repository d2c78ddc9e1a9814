package readmodels

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// MaxDemandSteps bounds the entries of Demand.Seconds.
const MaxDemandSteps = 10_000

// Demand is what fans have asked for, in several breakdowns of one total.
type Demand struct {
	Currency   string          `json:"currency"`
	Total      DemandCounts    `json:"total"`
	Sections   []SectionDemand `json:"sections" nullable:"false" doc:"Every section of the plan, the most seats held and refused first."`
	AnySection DemandCounts    `json:"any_section" doc:"The rest of the total: requests and wishes that named no section."`
	Prices     []PriceDemand   `json:"prices" nullable:"false" doc:"The dearest first. A category has an entry for each price that it has had."`
	Phases     []PhaseDemand   `json:"phases" nullable:"false"`
	Causes     []CauseDemand   `json:"causes" nullable:"false" doc:"The most seats refused first."`
	Step       int64           `json:"step" doc:"How many seconds each entry of 'seconds' covers."`
	Seconds    []SecondDemand  `json:"seconds" nullable:"false" doc:"Oldest first. Those with no demand are left out."`
	Coarse     int64           `json:"coarse" doc:"Refused seats that a node had no room to keep by section, price and second."`
}

// DemandCounts are in seats asked for, but for those of requests.
type DemandCounts struct {
	Held            int64 `json:"held" doc:"Seats of the holds that fans asked for and got, paid or not."`
	Refused         int64 `json:"refused" doc:"Seats of the holds that were refused."`
	Waitlisted      int64 `json:"waitlisted" doc:"Seats that parties joined the waitlist for."`
	HeldRequests    int64 `json:"held_requests"`
	RefusedRequests int64 `json:"refused_requests"`
}

// SectionDemand is the demand for one section, under its name of today.
type SectionDemand struct {
	Section  string `json:"section"`
	Capacity int    `json:"capacity"`
	DemandCounts
}

// PriceDemand is the demand for a category while it had one price.
type PriceDemand struct {
	Category string `json:"category,omitempty" doc:"Absent for requests and wishes that named none, or several."`
	Price    int64  `json:"price" doc:"The total of a standard ticket."`
	DemandCounts
}

// PhaseDemand is the demand in a presale, or in the general sale.
type PhaseDemand struct {
	Presale string `json:"presale,omitempty"`
	DemandCounts
}

// CauseDemand is the refusals with one code.
type CauseDemand struct {
	Cause           domain.Code `json:"cause"`
	Refused         int64       `json:"refused"`
	RefusedRequests int64       `json:"refused_requests"`
}

// SecondDemand is the demand of one step of time.
type SecondDemand struct {
	Second time.Time `json:"second" doc:"Its start."`
	DemandCounts
}

// DemandQuery narrows what is counted. Zero values narrow nothing.
type DemandQuery struct {
	From, At time.Time // the seconds that hold them are counted whole
	Presale  *string   // the empty one is the general sale
	Section  string
	Step     int64 // in seconds; it is widened to keep to MaxDemandSteps
}

func (c *DemandCounts) add(kind DemandKind, cell demandCell) {
	switch kind {
	case HeldDemand:
		c.Held, c.HeldRequests = c.Held+cell.seats, c.HeldRequests+cell.requests
	case RefusedDemand:
		c.Refused, c.RefusedRequests = c.Refused+cell.seats, c.RefusedRequests+cell.requests
	case WaitlistedDemand:
		c.Waitlisted += cell.seats
	}
}

// countsBy sums by a key.
type countsBy[K comparable] map[K]DemandCounts

func (by countsBy[K]) add(key K, kind DemandKind, cell demandCell) {
	sum := by[key]
	sum.add(kind, cell)
	by[key] = sum
}

// Of sums a show's demand.
func (ds *Demands) Of(ctx context.Context, showID string, q DemandQuery) (d Demand, err error) {
	err = ds.read(ctx, showID, func(v *demandView) error {
		if _, ok := v.listing.Plan.SectionIndex(q.Section); q.Section != "" && !ok {
			return domain.Refuse(domain.Invalid, "this show has no section %.80q", q.Section)
		}
		if q.Presale != nil && *q.Presale != "" && !slices.ContainsFunc(v.presales, func(p show.Presale) bool { return p.ID == *q.Presale }) {
			return show.ErrNoPresale
		}
		d = v.sum(q)
		return nil
	})
	return d, err
}

func (v *demandView) sum(q DemandQuery) Demand {
	groups, wanted := slices.Clone(v.groups), make([]bool, len(v.groups))
	for n := range groups {
		g := &groups[n]
		g.Section = v.sectionNow(v.listing.Plan, g.Section)
		wanted[n] = (q.Presale == nil || *q.Presale == g.presale) && (q.Section == "" || q.Section == g.Section)
	}
	from, to := q.From.Unix(), int64(math.MaxInt64)
	if !q.At.IsZero() {
		to = q.At.Unix()
	}
	counted := func(yield func(demandCell) bool) {
		for _, c := range v.cells {
			if wanted[c.group] && from <= c.second && c.second <= to && !yield(c) {
				return
			}
		}
	}
	sums, first, last := make([]demandCell, len(groups)), int64(math.MaxInt64), int64(0)
	for c := range counted {
		sum := &sums[c.group]
		sum.requests, sum.seats, first, last = sum.requests+c.requests, sum.seats+c.seats, min(first, c.second), max(last, c.second)
	}
	d := v.breakDown(groups, sums)
	d.Step, d.Seconds = max(q.Step, max(last-first, 0)/(MaxDemandSteps-1)+1), []SecondDemand{}
	seconds := countsBy[int64]{}
	for c := range counted {
		seconds.add(c.second-c.second%d.Step, groups[c.group].kind, c)
	}
	for _, second := range slices.Sorted(maps.Keys(seconds)) {
		d.Seconds = append(d.Seconds, SecondDemand{time.Unix(second, 0).UTC(), seconds[second]})
	}
	return d
}

// breakDown takes a sum for each group.
func (v *demandView) breakDown(groups []demandGroup, sums []demandCell) Demand {
	d := Demand{Currency: v.Currency(), Prices: []PriceDemand{}, Phases: []PhaseDemand{}, Causes: []CauseDemand{}}
	sections, prices, phases, causes := countsBy[string]{}, countsBy[PriceDemand]{}, countsBy[string]{}, countsBy[domain.Code]{}
	for n, g := range groups {
		sum := sums[n]
		if sum.seats == 0 {
			continue
		}
		d.Total.add(g.kind, sum)
		sections.add(g.Section, g.kind, sum)
		prices.add(PriceDemand{Category: g.Category, Price: g.Price}, g.kind, sum)
		phases.add(g.presale, g.kind, sum)
		if g.kind == RefusedDemand {
			causes.add(g.cause, g.kind, sum)
		}
		if g.coarse {
			d.Coarse += sum.seats
		}
	}
	d.AnySection = sections[""]
	for _, s := range v.listing.Plan.Sections {
		d.Sections = append(d.Sections, SectionDemand{s.Name, s.End - s.First, sections[s.Name]})
	}
	for price, counts := range prices {
		d.Prices = append(d.Prices, PriceDemand{price.Category, price.Price, counts})
	}
	for _, presale := range slices.Sorted(maps.Keys(phases)) {
		d.Phases = append(d.Phases, PhaseDemand{presale, phases[presale]})
	}
	for cause, counts := range causes {
		d.Causes = append(d.Causes, CauseDemand{cause, counts.Refused, counts.RefusedRequests})
	}
	slices.SortStableFunc(d.Sections, func(a, b SectionDemand) int { return cmp.Compare(b.Held+b.Refused, a.Held+a.Refused) })
	slices.SortFunc(d.Prices, func(a, b PriceDemand) int {
		return cmp.Or(cmp.Compare(b.Price, a.Price), cmp.Compare(a.Category, b.Category))
	})
	slices.SortFunc(d.Causes, func(a, b CauseDemand) int {
		return cmp.Or(cmp.Compare(b.Refused, a.Refused), cmp.Compare(a.Cause, b.Cause))
	})
	return d
}
