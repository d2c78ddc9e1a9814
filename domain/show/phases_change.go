package show

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// AllocationChange gives a named allocation its seats, or a time for their release, or both.
type AllocationChange struct {
	// Seats, unless it is empty, replaces the allocation's seats. Blocked seats stay blocked.
	Seats seating.Selection
	// ReleaseAt is zero for no release, and nil to leave the time as it is.
	ReleaseAt *time.Time
}

// PresaleChange describes a presale in full. Its room has the defaults for what it leaves out.
type PresaleChange struct {
	ID, Name          string
	OpensAt, ClosesAt time.Time
	Allocations       []Allocation
	MaxPerFan         int
	Room              *RoomChanges
}

func (c AllocationChange) digest() string {
	if s := c.Seats; len(s.Categories)+len(s.Sections)+len(s.Rows)+len(s.SeatIDs) == 0 {
		return ""
	}
	return domain.Digest(c.Seats)
}

// With returns p changed by c, with every instant in UTC. p itself is left alone.
func (p Phases) With(c Changes) Phases {
	for name, change := range c.Allocations {
		terms := p.Allocations[name]
		terms.Selection = cmp.Or(change.digest(), terms.Selection)
		setTime(&terms.ReleaseAt, change.ReleaseAt)
		if terms.ReleaseAt.Equal(terms.ReleasedAt) {
			terms.ReleaseAt = time.Time{}
		}
		p = p.withTerms(name, terms)
	}
	p.Beacon = c.Room.beaconAfter(p.Beacon)
	if c.Presales == nil {
		return p
	}
	p.Presales = nil
	for _, change := range *c.Presales {
		presale := Presale{
			ID: change.ID, Name: cmp.Or(change.Name, change.ID), Allocations: change.Allocations, MaxPerFan: change.MaxPerFan,
			Room: Settings{}.With(Changes{Room: change.Room}).Room, Beacon: change.Room.beaconAfter(false),
		}
		setTime(&presale.OpensAt, &change.OpensAt)
		setTime(&presale.ClosesAt, &change.ClosesAt)
		p.Presales = append(p.Presales, presale)
	}
	return p
}

var namePattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,31}$`)

func checkName(what, name string) error {
	if !namePattern.MatchString(name) {
		return domain.Refuse(domain.Invalid, "%s %.80q must be 1 to 32 letters, digits, hyphens or underscores, and start with a letter or digit", what, name)
	}
	return nil
}

// Check refuses phases that are out of bounds, or do not fit together.
func (p *Phases) Check() error {
	if err := cmp.Or(
		domain.CheckRange("the number of allocations", len(p.Allocations), 0, MaxAllocations),
		domain.CheckRange("the number of presales", len(p.Presales), 0, MaxPresales),
	); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(p.Allocations)) {
		if !Allocation(strings.ToLower(string(name))).Named() {
			return domain.Refuse(domain.Invalid, "every show has the allocation %q already; choose another name", strings.ToLower(string(name)))
		}
		if err := cmp.Or(checkName("the allocation", string(name)), plausible("release_at", p.Allocations[name].ReleaseAt)); err != nil {
			return err
		}
	}
	for n := range p.Presales {
		presale := &p.Presales[n]
		if p.Presale(presale.ID) != presale {
			return domain.Refuse(domain.Invalid, "two presales have the id %.80q", presale.ID)
		}
		if err := checkName("a presale's id", presale.ID); err != nil {
			return err
		}
		if refusal, ok := errors.AsType[*domain.Refusal](p.checkPresale(presale)); ok {
			return domain.Refuse(refusal.Code, "presale %s: %s", presale.ID, refusal.Message)
		}
	}
	return nil
}

func (p *Phases) checkPresale(presale *Presale) error {
	if err := cmp.Or(
		domain.CheckText("name", presale.Name, MaxNameLength),
		required("opens_at", !presale.OpensAt.IsZero()), plausible("opens_at", presale.OpensAt),
		required("closes_at", !presale.ClosesAt.IsZero()), plausible("closes_at", presale.ClosesAt),
		required("allocations", len(presale.Allocations) > 0),
		domain.CheckRange("max_per_fan", presale.MaxPerFan, 0, seating.MaxSeats),
		presale.Room.check(),
	); err != nil {
		return err
	}
	if !presale.OpensAt.Before(presale.ClosesAt) {
		return domain.Refuse(domain.Invalid, "opens_at must come before closes_at")
	}
	for n, a := range presale.Allocations {
		switch release := p.Allocations[a].ReleaseAt; {
		case a == BlockedAllocation:
			return domain.Refuse(domain.Invalid, "blocked seats are on sale to nobody; move them to a named allocation")
		case !p.Has(a):
			return errNoAllocation(a)
		case slices.Index(presale.Allocations, a) != n:
			return domain.Refuse(domain.Invalid, "allocations names %q twice", a)
		case !release.IsZero() && !release.After(presale.OpensAt):
			return domain.Refuse(domain.Invalid, "the allocation %q would be released before this presale could sell it; give it a release_at after the presale opens", a)
		}
	}
	return nil
}

func errNoAllocation(a Allocation) error {
	return domain.Refuse(domain.Invalid, "this show has no allocation %.80q", a)
}

// selectedFor returns, in plan order, the allocation that the changes put each seat in, or "" for a seat
// that they do not select. It also names the allocations whose selection is new. It refuses a seat that two
// selections have, even if one of them is not new.
func (l *Listing) selectedFor(changes map[Allocation]AllocationChange) (wanted []Allocation, replaced []Allocation, err error) {
	var given []Allocation
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		digest := changes[name].digest()
		if digest == "" {
			continue
		}
		given = append(given, name)
		if digest != l.Phases.Allocations[name].Selection {
			replaced = append(replaced, name)
		}
	}
	if replaced == nil {
		return nil, nil, nil
	}
	wanted = make([]Allocation, len(l.Plan.Seats))
	for _, name := range given {
		selected, err := l.Plan.Select(changes[name].Seats)
		if err != nil {
			return nil, nil, domain.Refuse(domain.CodeOf(err), "the seats of the allocation %s: %v", name, err)
		}
		for i := range selected {
			if !selected[i] {
				continue
			}
			if wanted[i] != "" {
				return nil, nil, domain.Refuse(domain.Invalid, "the allocations %q and %q both have %s; a seat is in only one", wanted[i], name, &l.Plan.Seats[i])
			}
			wanted[i] = name
		}
	}
	for i, name := range wanted {
		if !slices.Contains(replaced, name) {
			wanted[i] = ""
		}
	}
	return wanted, replaced, nil
}

// reallocated returns the allocation of each seat after some changes, which have been checked.
func (b Blocks) reallocated(changes map[Allocation]AllocationChange) []Allocation {
	wanted, replaced, _ := b.selectedFor(changes)
	after := slices.Clone(b.Allocations)
	for i, to := range wanted {
		switch from := after[i]; {
		case from == BlockedAllocation:
		case to != "":
			after[i] = to
		case slices.Contains(replaced, from):
			after[i] = GeneralAllocation
		}
	}
	return after
}

// PlanMoves is a dry run of Correct, which also says what seats must move before it. A large
// allocation does not fit one append, so its seats move first, and the correction comes last.
type PlanMoves struct{ TryCorrect }

// Decide refuses what Correct would, and a selection that would undo a release.
func (c PlanMoves) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if _, err := c.TryCorrect.Decide(s, now); err != nil {
		return nil, err
	}
	if _, done, _ := s.usedKeys.Recall(c.Correct.Key); done || len(c.Correct.Changes.Allocations) == 0 {
		return nil, nil
	}
	return nil, TryCorrect{}.Answer(s).checkNoReleaseUndone(c.Correct.Changes.Allocations)
}

// checkNoReleaseUndone refuses another selection for an allocation that has been released, unless it comes
// with another time of release. The selection may only be spelt anew, such as after a label was corrected.
func (b Blocks) checkNoReleaseUndone(changes map[Allocation]AllocationChange) error {
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		was, is := b.Phases.Allocations[name], b.Phases.With(Changes{Allocations: changes}).Allocations[name]
		if was.Selection == "" || was.Selection == is.Selection || !is.ReleaseAt.Equal(was.ReleaseAt) {
			continue
		}
		if was.Released() || !slices.Contains(b.Allocations, name) {
			return domain.Refuse(domain.Invalid, "the allocation %s has been released, and its changed selection would take seats off sale again; "+
				"to leave them on sale take the selection out, and to keep them back give a new release_at", name)
		}
	}
	return nil
}

// Answer returns the commands that move the seats. Those that put seats on general sale come last.
func (c PlanMoves) Answer(s *Show) (moves []Allocate) {
	if _, done, _ := s.usedKeys.Recall(c.Correct.Key); done {
		return nil
	}
	before, changes := TryCorrect{}.Answer(s), c.Correct.Changes.Allocations
	moving := map[Allocation][]int{}
	for i, to := range before.reallocated(changes) {
		if to != before.Allocations[i] {
			moving[to] = append(moving[to], i)
		}
	}
	for _, to := range append(slices.Sorted(maps.Keys(changes)), GeneralAllocation) {
		moves = append(moves, s.allocateInSteps(moving[to], to)...)
	}
	return moves
}
