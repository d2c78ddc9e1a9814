package rehearsal

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"onsale/domain/show"
)

// step is something that the show's settings schedule.
type step struct {
	at         time.Time // as the show's file has it
	kind       stepKind
	phase      *phase
	allocation show.Allocation
}

// stepKind is in the order in which the steps of one moment are played.
type stepKind int

const (
	closing stepKind = iota
	releasing
	opening
)

// schedule returns a show's phases in the order in which they open, and all its steps in order.
// It leaves out what would come after sales have closed.
func schedule(s Script) (phases []*phase, steps []step) {
	planned, ends := show.Phases{}.With(s.Show.Phases), s.Show.Settings.ClosesAt()
	steps = []step{{at: s.Show.Settings.OnsaleAt, kind: opening, phase: &phase{name: "General sale", fans: s.Fans}}}
	for _, presale := range planned.Presales {
		if presale.OpensAt.Before(ends) {
			ph := &phase{presaleID: presale.ID, name: presale.Name, fans: s.PresaleFans}
			steps = append(steps, step{at: presale.OpensAt, kind: opening, phase: ph}, step{at: presale.ClosesAt, kind: closing, phase: ph})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(planned.Allocations)) {
		if at := planned.Allocations[name].ReleaseAt; !at.IsZero() && at.Before(ends) {
			steps = append(steps, step{at: at, kind: releasing, allocation: name})
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.kind, b.kind)) })
	for _, s := range steps {
		if s.kind == opening {
			phases = append(phases, s.phase)
		}
	}
	return phases, steps
}

// releaseShows is how long a release may take to show in the statuses.
const releaseShows = time.Second

// sell plays the steps. The show's own clock runs Speed times as fast as the real one. It stands
// still while a phase's fans join, and skips to the next step whenever no phase has anything to do.
func (p *play) sell(ctx context.Context, steps []step) error {
	for n, s := range steps {
		if err := p.take(ctx, s); err != nil {
			return err
		}
		taken, last := time.Now(), n == len(steps)-1
		due := func() bool {
			return !last && time.Since(taken).Seconds()*p.Speed >= steps[n+1].at.Sub(s.at).Seconds()
		}
		if p.report.OnsaleAt == 0 || due() {
			continue
		}
		late := false
		err := p.during(ctx, p.doing("Selling"), func() (bool, error) {
			quiet, err := p.readStatuses(ctx)
			p.report.Sale = time.Since(p.began) - p.report.OnsaleAt
			late = !quiet && p.report.Sale > p.Limit
			return late || due() || quiet && (s.kind != releasing || time.Since(taken) > releaseShows), err
		})
		if late {
			p.report.Ending = timeLimit
			p.problem("The sale had not ended after %s. Raise --limit or --speed.", p.Limit)
		}
		if err != nil || late {
			return err
		}
	}
	return nil
}

func (p *play) take(ctx context.Context, s step) error {
	if s.kind == opening {
		if err := p.gather(ctx, s.phase); err != nil {
			return err
		}
	}
	if s.kind == closing {
		s.phase.close()
	}
	now, changes := time.Now(), show.Changes{}
	switch {
	case s.kind == releasing:
		changes.Allocations = map[show.Allocation]show.AllocationChange{s.allocation: {ReleaseAt: &now}}
	case s.phase.presaleID == "":
		changes.OnsaleAt = &now
	default:
		presale := &p.presales[slices.IndexFunc(p.presales, func(c show.PresaleChange) bool { return c.ID == s.phase.presaleID })]
		if s.kind == opening {
			presale.OpensAt = now
		} else {
			presale.ClosesAt = now
		}
		changes.Presales = &p.presales
	}
	if s.kind == opening {
		s.phase.openedAt, p.report.OnsaleAt = now, cmp.Or(p.report.OnsaleAt, now.Sub(p.began))
	}
	_, err := p.sales.Correct(ctx, operator, p.Show.ID, show.Correct{Changes: changes})
	return err
}
