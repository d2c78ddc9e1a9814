package showfile_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/files/planfile"
	"onsale/adapters/files/showfile"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const (
	standing = "standing: [{section: Pit, category: Gold, capacity: 30}]\n"
	arranged = "arrangement: [[Pit], [B, A]]\n"
	tour     = shared + "id: tour\nstarts_at: 2027-06-01 20:00\nsales_close_at: 2027-06-01 18:00\n" + standing + arranged
)

func wantUpdate(t *testing.T, s showfile.Show, stored show.Blocks, refusal string) {
	t.Helper()
	_, err := s.Update(stored, showfile.Matching{})
	if refusal == "" && err != nil || refusal != "" && (domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), refusal)) {
		t.Errorf("got %v, want the refusal %q", err, refusal)
	}
}

func TestAnUpdateRefusesWhatItCannotApply(t *testing.T) {
	stored := draft(t, mustRead(t, tour)[0]).Blocks()
	stored.Allocations[0] = show.BlockedAllocation // since it was created
	for text, refusal := range map[string]string{
		"": "", standing: "", arranged: "", "plan: hall.csv": "",
		"blocked: {rows: [{section: C, row: 1}]}":     "",
		"blocked: {sections: [C], seat_ids: [A-1-1]}": "",
		"blocked: {sections: [A]}":                    "POST /admin/events/tour/seats/block",
		"blocked: {}":                                 "blocked is neither",
		"blocked: {sections: [Z]}":                    `no section "Z"`,
		"standing: []":                                "lacks 30 of the show's seats",
		strings.Replace(standing, "30", "20", 1):      "lacks 10 of the show's seats",
		"arrangement: [[Pit], [A, B]]":                "",
		"plan: gone.csv":                              "no such file",
		"starts_at: 2027-06-08T20:00+03\nsales_close_at: 2027-06-01T18:00+03": "sales_close_at is given as it was",
	} {
		t.Run(text, func(t *testing.T) { wantUpdate(t, mustRead(t, "id: tour\n"+text)[0], stored, refusal) })
	}
}

func TestNewSeatsOfAChangedPlanStartOutWhereTheFilePutsThem(t *testing.T) {
	const allocated = tour + "allocations: {artist: {sections: [A]}}\n"
	stored := draft(t, mustRead(t, allocated)[0]).Blocks()
	s := mustRead(t, strings.Replace(allocated, "Gold: 9500", "Gold: 9500, Box: 20000", 1))[0]
	expect.OK(t, os.WriteFile(s.PlanPath, []byte("section,row,start,end,category\nA,1,1,5,Gold\nB,1,1,6,010\nC,1,1,3,NO\nD,1,1,1,Box\n"), 0o600))
	u, err := s.Update(stored, showfile.Matching{})
	expect.OK(t, err)
	var got []show.Allocation
	for _, id := range []string{"A-1-5", "C-1-3", "D-1-1"} {
		i, _ := u.After.Plan.Index(id)
		got = append(got, u.After.Allocations[i])
	}
	expect.Equal(t, "the allocations", got, []show.Allocation{"artist", show.BlockedAllocation, show.GeneralAllocation})
	if text := u.PlanDifference("tour"); !strings.Contains(text, "version 2 of the plan, with 45 seats\n  3 added\n    A, row 1, seat 5: in category Gold") {
		t.Error(text)
	}
	delete(s.Changes.Prices, "Box")
	wantUpdate(t, s, stored, `neither priced nor blocked: ["Box"]`)
}

func TestAnUpdateAppliesAStageThatThePlanNowDraws(t *testing.T) {
	const plan = `{"zones": [{"name": "A", "areas": [%s], "rows": [{"row_number": "1", "seats": [
		{"seat_number": "1", "category": "Gold", "position": {"x": 0, "y": 0}}, {"seat_number": "2", "category": "Gold", "position": {"x": 9, "y": 0}}]}]}]}`
	s := mustRead(t, "{id: a, name: A, currency: EUR, time_zone: UTC, onsale_at: 2027-01-15 10:00, starts_at: 2027-06-01 20:00, prices: {Gold: 1}, plan: hall.csv}")[0]
	expect.OK(t, os.WriteFile(s.PlanPath, fmt.Appendf(nil, plan, ""), 0o600))
	stored := draft(t, s).Blocks()
	expect.OK(t, os.WriteFile(s.PlanPath, fmt.Appendf(nil, plan, `{"position": {"x": 5, "y": 90}, "text": {"text": "Stage"}}`), 0o600))
	u, err := s.Update(stored, showfile.Matching{})
	expect.OK(t, err)
	wantJSON(t, []any{u.Correction.Changes.Stage, u.Plan.ChangesPlan()}, `[{"x":5,"y":90},false]`)
}

func TestAnUpdateSaysWhatItChanges(t *testing.T) {
	before := draft(t, mustRead(t, tour)[0]).Blocks()
	after, err := mustRead(t, "id: tour\nstarts_at: 2027-06-08T20:00+03\nprices: {Gold: 120000}")[0].Update(before, showfile.Matching{})
	if err != nil {
		t.Fatal(err)
	}
	const want = `-  Starts          Tue 1 Jun 2027, 20:00 (UTC+03:00)
-  Sales close     Tue 1 Jun 2027, 18:00 (UTC+03:00)
-  Gold      €95.00    34     0        34
+  Starts          Tue 8 Jun 2027, 20:00 (UTC+03:00)
+  Sales close     Tue 8 Jun 2027, 18:00 (UTC+03:00)
+  Gold      €1,200.00  34     0        34
`
	if got, err := showfile.Changes("tour", before, after.After); err != nil || got != want {
		t.Errorf("got\n%s(%v), want\n%s", got, err, want)
	}
}

func TestCorrectedLabelsUndoNothingThatStaffHaveMoved(t *testing.T) {
	const allocated = shared + "id: tour\nstarts_at: 2027-06-01 20:00\nallocations: {artist: {sections: [A]}}\n"
	stored := draft(t, mustRead(t, allocated)[0]).Blocks()
	s, renames := mustRead(t, "id: tour\nallocations: {artist: {sections: [Front]}}")[0], showfile.Matching{Renames: []planfile.Rename{{Section: "A", To: "Front"}}}
	_, err := s.Update(stored, renames)
	expect.OK(t, err)
	stored.Allocations[slices.Index(stored.Allocations, "artist")] = show.GeneralAllocation
	if _, err := s.Update(stored, renames); err == nil || !strings.Contains(err.Error(), "from the allocation general to artist") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestNewSeatsOfAnAllocationWhoseTimeHasComeGoOnSale(t *testing.T) {
	s := mustRead(t, tour+"allocations: {artist: {sections: [A], release_at: 2027-01-15 09:00}}\n")[0]
	stored := draft(t, s).Blocks()
	terms := stored.Phases.Allocations["artist"]
	terms.ReleaseAt, terms.ReleasedAt = time.Time{}, terms.ReleaseAt
	stored.Phases.Allocations["artist"] = terms
	expect.OK(t, os.WriteFile(s.PlanPath, []byte("section,row,start,end,category\nA,1,1,5,Gold\nB,1,1,6,010\nC,1,1,3,NO\n"), 0o600))
	u, err := s.Update(stored, showfile.Matching{})
	expect.OK(t, err)
	i, _ := u.After.Plan.Index("A-1-5")
	expect.Equal(t, "the allocation", u.After.Allocations[i], show.GeneralAllocation)
}
