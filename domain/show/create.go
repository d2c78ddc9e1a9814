package show

import (
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// partBytes is where a list of seats is cut, so that a batch holding one stays
// within every store's limit for an append.
const partBytes = 192 << 10

// Commands returns the commands that store the draft: every part, then Create.
// Two imports of one plan share their parts, so a retry stores only what is missing.
func (d Draft) Commands(idempotencyKey string) ([]StorePlanPart, Create) {
	planID := domain.Digest(d.Plan.Seats)
	request := []any{planID, d.Settings}
	if !d.Tariff.IsZero() { // the digest of a show without one is stored
		request = append(request, d.Tariff)
	}
	if d.AfterSale != (AfterSale{}) { // likewise
		request = append(request, d.AfterSale)
	}
	if d.Presentation != (Presentation{}) { // likewise
		request = append(request, d.Presentation)
	}
	if d.Beacon { // likewise
		request = append(request, "beacon")
	}
	key := domain.NewIdempotencyKey("create", idempotencyKey, request)
	var parts []StorePlanPart
	for seats := d.Plan.Seats; len(seats) > 0; {
		n := 0
		for size := 0; n < len(seats) && size < partBytes; n++ {
			size += encodedSize(&seats[n])
		}
		parts = append(parts, StorePlanPart{PlanPartStored{PlanID: planID, Part: len(parts) + 1, Seats: seats[:n]}, &d.Settings, key})
		seats = seats[n:]
	}
	return parts, Create{Created{PlanID: planID, Capacity: len(d.Plan.Seats), Settings: d.Settings, IdempotencyKey: key}, d.Tariff, d.AfterSale, d.Presentation, d.Beacon, d.Suspended || d.Setup("") != nil, d.Plan.Sketch}
}

// encodedSize is at least the length of the seat's JSON, in which a byte of a
// label may take six.
func encodedSize(s *seating.Seat) int {
	const fieldsAndNumbers = 200
	return fieldsAndNumbers + len(s.ID) + 6*(len(s.Section)+len(s.Row)+len(s.Number)+len(s.Category))
}

// StorePlanPart stores the next part of a plan.
type StorePlanPart struct {
	part     PlanPartStored
	settings *Settings
	key      domain.IdempotencyKey
}

// Decide stores the part unless it is there already.
func (c StorePlanPart) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if !s.Empty() {
		return nil, s.refuseSecondCreation(c.key)
	}
	if err := c.settings.checkStart(now); err != nil {
		return nil, err
	}
	switch stored := len(s.parts[c.part.PlanID]); {
	case c.part.Part <= stored:
		return nil, nil
	case c.part.Part > stored+1:
		return nil, errPlanIncomplete
	}
	return events(&c.part), nil
}

// Answer is empty.
func (StorePlanPart) Answer(*Show) struct{} { return struct{}{} }

// Create makes the show once its plan is stored.
type Create struct {
	created      Created
	tariff       Tariff
	afterSale    AfterSale
	presentation Presentation
	beacon       bool
	suspended    bool
	sketch       bool
}

// Decide refuses an id that is in use, unless this is a retry of the request that created the show.
func (c Create) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if !s.Empty() {
		return nil, s.refuseSecondCreation(c.created.IdempotencyKey)
	}
	if err := c.created.Settings.checkStart(now); err != nil {
		return nil, err
	}
	stored := 0
	for _, part := range s.parts[c.created.PlanID] {
		stored += len(part)
	}
	if stored != c.created.Capacity {
		return nil, errPlanIncomplete
	}
	decided := events(&c.created)
	if c.sketch {
		decided = append(decided, &PlanSketched{})
	}
	decided = append(decided, s.setTariff(c.tariff, domain.IdempotencyKey{})...)
	decided = append(decided, s.setAfterSale(c.afterSale, domain.IdempotencyKey{})...)
	decided = append(decided, s.setPresentation(c.presentation, domain.IdempotencyKey{})...)
	if c.beacon {
		decided = append(decided, &PhasesSet{Phases: Phases{Beacon: true}})
	}
	if c.suspended {
		decided = append(decided, &SalesSuspended{})
	}
	return decided, nil
}

// Answer returns the new show.
func (Create) Answer(s *Show) Listing { return s.Listing }

// errPlanIncomplete occurs only if the store failed over and lost parts that it had acknowledged.
var errPlanIncomplete = domain.Refuse(domain.Unavailable, "part of the plan was not stored; send the show again")

func (s *Show) refuseSecondCreation(key domain.IdempotencyKey) error {
	if _, done, err := s.usedKeys.Recall(key); done || err != nil {
		return err
	}
	return domain.Refuse(Exists, "a show with this id exists already; update it, or choose another id")
}
