package readmodels_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// saleCase is one of all the combinations of what a sale's state follows from.
type saleCase struct {
	when                                                           string // before the line, before the on-sale, during, or after
	room, roomClosed, cancelled, suspended, paused, shuffled, late bool
	free, held                                                     bool
}

var onsale = time.Date(2027, 1, 15, 10, 0, 0, 0, time.UTC)

func (c saleCase) sale() readmodels.Sale {
	f := readmodels.SaleFacts{LinePaused: c.paused, Shuffled: c.shuffled}
	f.Listing = show.Listing{Cancelled: c.cancelled, Suspended: c.suspended, RoomClosed: c.roomClosed, FirstOnsaleAt: onsale}
	f.Settings = show.Settings{OnsaleAt: onsale, StartsAt: onsale.Add(48 * time.Hour), Prices: map[string]int64{"Blocked": 10, "Held": 20, "Free": 30}}
	if c.room {
		f.Settings.Room = &show.Room{OpensAt: onsale.Add(-time.Hour)}
	}
	if c.late {
		f.FirstOnsaleAt = onsale.Add(-time.Minute)
	}
	f.ByCategory = map[string]show.Stock{"Blocked": {}}
	if c.free {
		f.Total.Free, f.ByCategory["Free"] = 1, show.Stock{Free: 1}
	}
	if c.held {
		f.Total.Held, f.ByCategory["Held"] = 1, show.Stock{Held: 1}
	}
	offset := map[string]time.Duration{"before the line": -2 * time.Hour, "before the on-sale": -time.Second, "during": 0, "after": 48 * time.Hour}
	return readmodels.SaleOf(f, onsale.Add(offset[c.when]))
}

func TestSaleNeverSaysWhatIsNotSoInAnyCombination(t *testing.T) {
	phases := map[readmodels.Phase]bool{}
	for _, when := range []string{"before the line", "before the on-sale", "during", "after"} {
		for bits := range 1 << 9 {
			bit := func(n int) bool { return bits>>n&1 == 1 }
			c := saleCase{when, bit(0), bit(1), bit(2), bit(3), bit(4), bit(5), bit(6), bit(7), bit(8)}
			s := c.sale()
			phases[s.Phase] = true
			over, guarded, early := c.cancelled || when == "after", c.room && !c.roomClosed, strings.HasPrefix(when, "before")
			running := !over && !c.suspended && when == "during"
			for claim, holds := range map[string]bool{
				"cancelled":      (s.Phase == readmodels.Cancelled) == c.cancelled,
				"ended":          (s.Phase == readmodels.Ended) == (when == "after" && !c.cancelled),
				"suspended":      (s.Phase == readmodels.Suspended) == (c.suspended && !over),
				"line open":      (s.Phase == readmodels.LineOpen) == (!over && !c.suspended && guarded && when == "before the on-sale"),
				"selling":        (s.Phase == readmodels.Selling) == (running && c.free && (!c.paused || !guarded)),
				"sold out":       (s.Phase == readmodels.SoldOut) == (running && !c.free && !c.held),
				"paused":         (s.Phase == readmodels.Paused) == (running && (c.free || c.held) && c.paused && guarded),
				"postponed":      s.Postponed == (c.late && early && !over),
				"a random place": (s.Joining == readmodels.JoinShuffled) == (!over && guarded && when == "before the on-sale" && !c.shuffled),
				"no line":        (s.Joining == readmodels.JoinNotNeeded) == (!over && !guarded),
				"when it opens":  s.LineOpensAt.IsZero() == (over || !guarded || when != "before the line"),
				"the waitlist":   (s.Waitlist == readmodels.WaitlistClosed) == (over || early) && (s.Waitlist == readmodels.WaitlistOpen) == (!over && !early && !guarded),
				"a price":        (s.FromPrice == nil) == (over || !c.free && !c.held),
				"which price":    s.FromPrice == nil || *s.FromPrice == map[bool]int64{true: 30, false: 20}[c.free],
			} {
				if !holds {
					t.Fatalf("%+v is wrong about %q for %+v", s, claim, c)
				}
			}
		}
	}
	expect.Equal(t, "phases seen", len(phases), 9)
}

func TestLargestGroupStopsAtAislesAndCountsStandingPlacesTogether(t *testing.T) {
	var seats []seating.Seat
	for n := range 8 {
		seats = append(seats, seating.Seat{Section: "A", Row: "1", Number: strconv.Itoa(n), Category: "A", AisleAfter: n == 3})
	}
	seats[7].Access = seating.Wheelchair
	plan, err := seating.NewPlan(seats)
	expect.OK(t, err)
	plan, err = plan.WithStanding([]seating.StandingSection{{Section: "Floor", Category: "A", Capacity: 5}})
	expect.OK(t, err)
	for letters, want := range map[string][2]int{
		"ssaaaasssssss": {2, 2}, "ssssaaaasssss": {3, 3}, "ahpassssbbbbb": {1, 4}, "ssssssssasaha": {3, 4}, "aaaaaaaaaaaaa": {4, 4}, "sssssssasssss": {0, 0},
	} {
		s := readmodels.Snapshot{Listing: show.Listing{Plan: plan, Settings: show.Settings{MaxPerOrder: 4}}}
		for _, letter := range letters {
			s.Seats = append(s.Seats, show.Status(strings.IndexRune("ahpsb", letter)))
		}
		stock := s.Availability()
		expect.Equal(t, letters, [2]int{stock.LargestFree, stock.LargestUnsold}, want)
	}
}
