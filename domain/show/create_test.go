package show_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// wordy is a show whose labels are as long as may be, and made of filler.
func wordy(t *testing.T, filler string) show.Draft {
	label := strings.Repeat(filler, seating.MaxLabelLength)
	seats := make([]seating.Seat, 200)
	for i := range seats {
		seats[i] = seating.Seat{
			Section: label, Row: label, Number: fmt.Sprintf("%03d%s", i, label[3*len(filler):]), Category: label,
			X: -1.2345678901234567e-6, Y: -1.2345678901234567e-6, Access: seating.Wheelchair, AisleAfter: true, Blocked: true,
		}
	}
	d := hall(t)
	d.Plan = planOf(t, seats)
	return d
}

func TestPlanPartsStaySmallWithTheWorstLabels(t *testing.T) {
	const bound = 200 << 10
	for _, filler := range []string{"<", "\t", "\u2028", "😀"} {
		s, d := noShow(t), wordy(t, filler)
		parts, create := d.Commands("")
		for _, part := range parts {
			stored, err := s.run(part)
			if data, _ := json.Marshal(stored); err != nil || len(data) > bound {
				t.Fatalf("with %q a part takes %d bytes: %v", filler, len(data), err)
			}
		}
		s.after(create)
		equal(t, "seats", s.state.Plan.Seats, d.Plan.Seats)
	}
}

func TestImportThatDiedLeavesNoShowAndItsRetryStoresOnlyTheRest(t *testing.T) {
	s := noShow(t)
	parts, create := wordy(t, "<").Commands("")
	otherPlan, _ := hall(t).Commands("")
	s.after(parts[0], otherPlan[0])
	s.refuses(show.ReadListing{}, domain.NotFound)
	s.refuses(parts[2], domain.Unavailable)
	s.refuses(create, domain.Unavailable)
	s.decides(parts[0])
	for _, part := range parts[1:] {
		s.after(part)
	}
	s.after(create)
	equal(t, "capacity", len(s.state.Plan.Seats), 200)
}

func TestIDInUseIsRefusedUnlessThisRequestTookIt(t *testing.T) {
	s := noShow(t)
	parts, create := hall(t).Commands("k")
	s.after(parts[0], create)
	s.decides(parts[0])
	s.decides(create)
	_, keyless := hall(t).Commands("")
	s.refuses(keyless, show.Exists)
	_, changed := hall(t, show.Changes{Name: new("Other")}).Commands("k")
	s.refuses(changed, domain.KeyReused)
}

func TestAShowThatHasStartedIsRefusedBeforeAnyOfItIsStored(t *testing.T) {
	s, d := noShow(t), hall(t)
	d.Settings.StartsAt = d.Settings.StartsAt.AddDate(-50, 0, 0)
	parts, create := d.Commands("")
	s.refuses(parts[0], domain.Invalid)
	s.refuses(create, domain.Invalid)
}
