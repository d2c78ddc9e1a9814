package show

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// MaxPlanVersions bounds the work of folding a show, since each change makes the whole plan anew.
const MaxPlanVersions = 500

// Revision is a plan as the operator wants it.
type Revision struct {
	// Plan has every seat of the show under its id, and may have more.
	Plan *seating.Plan
	// AllocationOf says where the new seat at i of Plan starts out. Nil stands for general sale.
	AllocationOf func(i int) Allocation
	// Prices and Stage change in the same instant as the plan.
	Prices map[string]int64
	Stage  *seating.Point
}

// PlanChange is the command that gives a show's plan its next version, once Parts are stored.
// The work that grows with the plan is done when it is made, so that little of it keeps holds waiting.
type PlanChange struct {
	event    PlanChanged
	was, now *seating.Plan
	edits    []SeatEdit
	settings Changes
}

// Revise works out the change from the listing's plan to a revision.
func (l *Listing) Revise(r Revision, key domain.IdempotencyKey) (PlanChange, error) {
	edits, err := l.Plan.EditsTo(r.Plan)
	if err != nil {
		return PlanChange{}, err
	}
	c := PlanChange{was: l.Plan, edits: make([]SeatEdit, len(edits)), settings: Changes{Prices: r.Prices, Stage: r.Stage}}
	for n, edit := range edits {
		c.edits[n].Edit = edit
		if _, known := l.Plan.Index(edit.ID); known {
			continue
		}
		to := GeneralAllocation
		if i, _ := r.Plan.Index(edit.ID); r.AllocationOf != nil {
			to = cmp.Or(r.AllocationOf(i), to)
		}
		c.edits[n].Allocation, c.edits[n].Blocked = to, to == BlockedAllocation
	}
	c.now, err = EditedPlan(l.Plan, c.edits, r.Plan.Sketch) // as every fold will make it
	c.event = PlanChanged{
		ChangeID: domain.Digest([]any{l.PlanVersion, c.edits}), PlanVersion: l.PlanVersion + 1, Capacity: len(r.Plan.Seats),
		Added: len(r.Plan.Seats) - len(l.Plan.Seats), Edits: len(edits), Sketch: r.Plan.Sketch, IdempotencyKey: key,
	}
	return c, err
}

// ChangesPlan is false if the revision's seats are those that the show has.
func (c PlanChange) ChangesPlan() bool { return len(c.edits) > 0 }

// Differences says what the change does to the seats.
func (c PlanChange) Differences() []seating.Difference { return c.was.DifferencesTo(c.now) }

// Parts returns the commands that store the edits. Two tries at one change share their parts.
func (c PlanChange) Parts() (parts []StorePlanEdits) {
	for edits := c.edits; len(edits) > 0; {
		n := 0
		for size := 0; n < len(edits) && size < partBytes; n++ {
			size += encodedSize(&edits[n].Seat) + len(edits[n].Allocation)
			if after := edits[n].After; after != nil {
				size += len(*after)
			}
		}
		parts = append(parts, StorePlanEdits{PlanEditsStored{ChangeID: c.event.ChangeID, Part: len(parts) + 1, Seats: edits[:n]}, c.event.PlanVersion})
		edits = edits[n:]
	}
	return parts
}

// ErrPlanOutdated refuses a change that was worked out from an earlier version of the plan.
var ErrPlanOutdated = domain.Refuse(PlanOutdated, "the plan has been changed meanwhile; look at it as it is now, and try again")

// StorePlanEdits stores the next part of a change.
type StorePlanEdits struct {
	part        PlanEditsStored
	planVersion int
}

// Decide stores the part unless it is there already.
func (c StorePlanEdits) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.PlanVersion+1 != c.planVersion {
		return nil, ErrPlanOutdated
	}
	switch stored, _ := s.storedOf(c.part.ChangeID); {
	case c.part.Part <= stored:
		return nil, nil
	case c.part.Part > stored+1:
		return nil, errChangeIncomplete
	}
	return events(&c.part), nil
}

// Answer is empty.
func (StorePlanEdits) Answer(*Show) struct{} { return struct{}{} }

func (l *Listing) storedOf(changeID string) (parts, edits int) {
	for _, part := range l.editParts {
		if part.ChangeID == changeID {
			parts, edits = parts+1, edits+len(part.Seats)
		}
	}
	return parts, edits
}

// errChangeIncomplete occurs only if the store failed over and lost parts that it had acknowledged.
var errChangeIncomplete = domain.Refuse(domain.Unavailable, "part of the change was not stored, so the plan is as it was; send it again")

// Decide applies the whole change, with its prices and any new allocation, in one append.
func (c PlanChange) Decide(s *Show, _ time.Time) (decided []domain.Event, err error) {
	after, err := TryCorrect{}.Answer(s).WithPlan(c)
	if err != nil {
		return nil, err
	}
	if _, stored := s.storedOf(c.event.ChangeID); stored != len(c.edits) {
		return nil, errChangeIncomplete
	}
	if len(after.Phases.Allocations) > len(s.Phases.Allocations) {
		decided = append(decided, &PhasesSet{Phases: after.Phases})
	}
	if c.ChangesPlan() {
		decided = append(decided, &c.event)
	}
	if domain.Digest(after.Settings) != domain.Digest(s.Settings) {
		decided = append(decided, &Corrected{Settings: after.Settings})
	}
	decided = append(decided, s.setTariff(after.Tariff, domain.IdempotencyKey{})...)
	if slices.ContainsFunc(c.edits, s.putsOnGeneralSale) {
		decided = append(decided, s.reopenRoom()...)
	}
	return decided, nil
}

// Answer returns the show as it now stands.
func (PlanChange) Answer(s *Show) Listing { return s.Listing }

// putsOnGeneralSale reports whether anyone may have the seat after the edit, and could not before.
func (s *Show) putsOnGeneralSale(edit SeatEdit) bool {
	if edit.Access != "" && !s.AccessReleased {
		return false
	}
	i, known := s.Plan.Index(edit.ID)
	return edit.Allocation == GeneralAllocation || known && s.status(i) == Available && !s.OnGeneralSale(i)
}

// WithPlan returns the show as a change would leave it, or refuses the change. A category that
// is left with no seat loses its prices.
func (b Blocks) WithPlan(c PlanChange) (Blocks, error) {
	switch {
	case b.PlanVersion+1 != c.event.PlanVersion:
		return Blocks{}, ErrPlanOutdated
	case !c.ChangesPlan():
	case b.Cancelled:
		return Blocks{}, domain.Refuse(CalledOff, "this show is cancelled, so its plan stays as it is")
	case b.PlanVersion >= MaxPlanVersions:
		return Blocks{}, domain.Refuse(domain.Invalid, "the plan has had %d versions, which is the limit", MaxPlanVersions)
	default:
		b.Allocations = seating.Carry(b.Allocations, b.Plan, c.now)
		b.Plan, b.PlanVersion = c.now, c.event.PlanVersion
	}
	b.Settings.Prices = maps.Clone(b.Settings.Prices)
	maps.DeleteFunc(b.Settings.Prices, func(category string, _ int64) bool { return !slices.Contains(b.Plan.Categories, category) })
	b.Settings, b.Tariff = b.Settings.With(c.settings), b.Tariff.onlyFor(b.Plan)
	for n := range c.edits {
		edit := &c.edits[n]
		if edit.Allocation == "" {
			continue
		}
		i, _ := b.Plan.Index(edit.ID)
		b.Allocations[i] = edit.Allocation
		if !b.Phases.Has(edit.Allocation) {
			b.Phases = b.Phases.withTerms(edit.Allocation, AllocationTerms{})
		}
	}
	blocked := func(i int) bool { return b.Allocations[i] == BlockedAllocation }
	return b, cmp.Or(b.Phases.Check(), b.Settings.checkAllPriced(b.Plan, blocked), b.Settings.checkTerms(b.Plan))
}

// ReadForRevision is the command that returns a show to work a change of its plan out from.
type ReadForRevision struct{ Key domain.IdempotencyKey }

// Revisable is a show, and the change that a request made if it has been carried out before.
type Revisable struct {
	Blocks
	Done *PlanChanged
}

// Decide refuses a show that does not exist, and a key that came with another request.
func (c ReadForRevision) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	_, _, err := s.usedKeys.Recall(c.Key)
	return nil, err
}

// Answer returns the show.
func (c ReadForRevision) Answer(s *Show) Revisable {
	r := Revisable{Blocks: TryCorrect{}.Answer(s)}
	result, _, _ := s.usedKeys.Recall(c.Key)
	if version, err := strconv.Atoi(result); err == nil {
		r.Done = s.planChanges[version-2] // the first change makes version 2
	}
	return r
}
