package showfile_test

import (
	"os"
	"strings"
	"testing"

	"onsale/adapters/files/showfile"
	"onsale/domain"
	"onsale/domain/show"
)

const (
	standing = "standing: [{section: Pit, category: Gold, capacity: 30}]\n"
	arranged = "arrangement: [[Pit], [B, A]]\n"
	tour     = shared + "id: tour\nstarts_at: 2027-06-01 20:00\nsales_close_at: 2027-06-01 18:00\n" + standing + arranged
)

func wantUpdate(t *testing.T, s showfile.Show, stored show.Blocks, refusal string) {
	t.Helper()
	_, err := s.Applied(stored)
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
		"standing: []":                                "POST /admin/events/tour/seats/block",
		strings.Replace(standing, "30", "20", 1):      "standing differs",
		"arrangement: [[Pit], [A, B]]":                "arrangement differs",
		"plan: gone.csv":                              "no such file",
		"starts_at: 2027-06-08T20:00+03\nsales_close_at: 2027-06-01T18:00+03": "sales_close_at is given as it was",
	} {
		t.Run(text, func(t *testing.T) { wantUpdate(t, mustRead(t, "id: tour\n"+text)[0], stored, refusal) })
	}
}

func TestAnUpdateRefusesAChangedPlan(t *testing.T) {
	s := mustRead(t, tour)[0]
	stored := draft(t, s).Blocks()
	wantUpdate(t, s, stored, "")
	if err := os.WriteFile(s.PlanPath, []byte("section,row,start,end,category\nA,1,1,5,Gold\nB,1,1,6,010\nC,1,1,2,NO\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantUpdate(t, s, stored, `section "A", row "1", seat "5" is new`)
}

func TestAnUpdateSaysWhatItChanges(t *testing.T) {
	before := draft(t, mustRead(t, tour)[0]).Blocks()
	after, err := mustRead(t, "id: tour\nstarts_at: 2027-06-08T20:00+03\nprices: {Gold: 120000}")[0].Applied(before)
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
	if got, err := showfile.Changes("tour", before, after); err != nil || got != want {
		t.Errorf("got\n%s(%v), want\n%s", got, err, want)
	}
}
