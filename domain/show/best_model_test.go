package show_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// bruteForce is best available as the manual states it, by trying every group.
type bruteForce struct {
	plan   *seating.Plan
	stage  seating.Point
	open   []bool // free and on general sale
	wanted func(*seating.Seat) bool
}

func (b bruteForce) best(party int, split bool) (seats []int) {
	b.open = slices.Clone(b.open)
	target := b.stage
	for size := party; len(seats) < party; size = min(size, party-len(seats)) {
		first, centre := b.nearest(size, target, seats == nil)
		if first < 0 {
			if size--; size == 0 || !split {
				return nil
			}
			continue
		}
		if seats == nil {
			target = centre
		}
		for i := first; i < first+size; i++ {
			seats, b.open[i] = append(seats, i), false
		}
	}
	return seats
}

func (b bruteForce) nearest(size int, target seating.Point, mindStranding bool) (best int, centre seating.Point) {
	best, least, bestStrands := -1, math.Inf(1), true
	for first := range b.open {
		if b.run(first, 1, size, b.wanted) < size {
			continue
		}
		var c seating.Point
		for _, seat := range b.plan.Seats[first : first+size] {
			c.X, c.Y = c.X+seat.X, c.Y+seat.Y
		}
		c = seating.Point{X: c.X / float64(size), Y: c.Y / float64(size)}
		distance := float64((c.X-target.X)*(c.X-target.X)) + float64((c.Y-target.Y)*(c.Y-target.Y))
		always := func(*seating.Seat) bool { return true }
		strands := mindStranding && (b.run(first, -1, 3, always) == 2 || b.run(first+size-1, 1, 3, always) == 2)
		if bestStrands && !strands || bestStrands == strands && distance < least {
			best, centre, least, bestStrands = first, c, distance, strands
		}
	}
	return best, centre
}

// run counts up to most open neighbours from the seat at i on, in one direction.
func (b bruteForce) run(i, step, most int, counts func(*seating.Seat) bool) (n int) {
	for ; n < most && b.open[i] && counts(&b.plan.Seats[i]); i += step {
		if n++; !b.plan.NextTo(min(i, i+step)) {
			break
		}
	}
	return n
}

// randomVenue has up to ten of the finder's blocks, and rows that reach across them.
// Its coordinates are whole numbers, so that ties are common. In half of the venues
// only seats at the edges of blocks are free, where a change reaches into the next leaf.
func randomVenue(t failer, r *rand.Rand) show.Draft {
	var seats []seating.Seat
	count, longestRow, section := 3+r.IntN([]int{30, 600}[r.IntN(2)]), []int{6, 20, 90}[r.IntN(3)], 0
	for row := 0; len(seats) < count; row++ {
		section += r.IntN(4) / 3
		x, y, category := r.IntN(40), r.IntN(20), r.IntN(3)
		for n := range 1 + r.IntN(longestRow) {
			if category += r.IntN(12) / 11; len(seats) < 3 {
				category = len(seats)
			}
			seat := seating.Seat{
				Section: strconv.Itoa(section), Row: strconv.Itoa(row), Number: strconv.Itoa(n), Category: string(rune('A' + category%3)),
				X: float64(x + n), Y: float64(y), AisleAfter: r.IntN(15) == 0,
			}
			if r.IntN(40) == 0 {
				seat.Access = seating.Wheelchair
			}
			seats = append(seats, seat)
		}
	}
	settings := described()
	settings.Stage = &seating.Point{X: float64(r.IntN(80)), Y: float64(r.IntN(30) - 10)}
	d, err := show.NewDraft("s", settings, planOf(t, seats), seating.Selection{})
	equal(t, "error", err, nil)
	share, edgesOnly := r.Float64()*r.Float64(), r.IntN(2) == 0
	for i := range seats {
		d.Plan.Seats[i].Blocked = r.Float64() < share || edgesOnly && (i+6)%64 >= 12
	}
	return d
}

// randomSearch draws from few questions, so that each tree is asked again after changes.
func randomSearch(r *rand.Rand, plan *seating.Plan, sizes [2]int) (b show.Best, wanted func(*seating.Seat) bool) {
	b = show.Best{Quantity: sizes[r.IntN(2)], AllowSplit: r.IntN(2) == 0}
	if r.IntN(3) == 0 {
		b.Section = plan.Sections[r.IntN(len(plan.Sections))].Name
	}
	switch r.IntN(8) {
	case 0:
		b.Category = "A"
	case 1:
		b.MaxPrice = new(int64(60))
	}
	return b, func(seat *seating.Seat) bool {
		return (b.Section == "" || b.Section == seat.Section) && (b.Category == "" || b.Category == seat.Category) &&
			(b.MaxPrice == nil || prices[seat.Category] <= *b.MaxPrice)
	}
}

func TestBestAvailableEqualsBruteForceAsSeatsComeAndGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		d, sizes := randomVenue(t, r), [2]int{1 + r.IntN(3), 1 + r.IntN(8)}
		state, plan := show.New(), d.Plan
		run := func(c decider) (decided []domain.Event) {
			decided, _ = c.Decide(state, opening) // a refusal decides nothing
			for _, e := range decided {
				equal(t, "error", state.Apply(e, opening), nil)
			}
			return decided
		}
		parts, create := d.Commands("")
		for _, part := range parts {
			run(part)
		}
		run(create)

		orders, asked := map[string]show.Order{}, map[string]string{}
		for step := range 150 {
			fan := strconv.Itoa(r.IntN(12))
			c := show.Hold{OrderID: id(strconv.Itoa(step)), FanID: fan}
			switch r.IntN(4) {
			case 0:
				run(show.Release{OrderID: orders[fan].ID})
				delete(orders, fan)
				delete(asked, fan)
			case 1:
				c.SeatIDs = []string{plan.Seats[(64*r.IntN(10)+60+r.IntN(10))%len(plan.Seats)].ID}
				if run(c) != nil {
					orders[fan], asked[fan] = c.Answer(state), ""
				}
			default:
				search, wanted := randomSearch(r, plan, sizes)
				if asked[fan] == domain.Digest(search) {
					continue
				}
				var want, got []string
				for _, i := range (bruteForce{plan, *d.Settings.Stage, openTo(fan, plan, orders), wanted}).best(search.Quantity, search.AllowSplit) {
					want = append(want, plan.Seats[i].ID)
				}
				if c.Best = &search; run(c) != nil {
					orders[fan], asked[fan] = c.Answer(state), domain.Digest(search)
					got = orders[fan].Items.SeatIDs()
				}
				equal(t, fmt.Sprintf("step %d, %+v", step, search), got, want)
			}
		}
	})
}

// openTo counts a fan's own seats as free, since a new order supersedes the old.
func openTo(fan string, plan *seating.Plan, orders map[string]show.Order) []bool {
	open := make([]bool, len(plan.Seats))
	for i := range plan.Seats {
		open[i] = !plan.Seats[i].Blocked && plan.Seats[i].Access == ""
	}
	for _, order := range orders {
		for _, seatID := range order.Items.SeatIDs() {
			i, _ := plan.Index(seatID)
			open[i] = order.FanID == fan
		}
	}
	return open
}
