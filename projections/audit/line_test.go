package audit_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

const (
	lineStream = "line-gig"
	claimFor   = 2 * time.Minute
	passFor    = 15 * time.Minute
)

var lineSeed = line.Seed{1, 2, 3}

type lineCommand interface {
	Decide(*line.Line, time.Time) ([]domain.Event, error)
}

// queue writes a line's stream through the real commands, on its show's clock. The
// room takes 3 fans at 100 a second, and the on-sale is an hour away.
type queue struct {
	*sale
	line    *line.Line
	entries []domain.Record
	fans    []uuid.UUID // by number
	forged  int64
	presale string // whose line it is, if any
}

func newQueue(tb testing.TB) *queue {
	tb.Helper()
	q := &queue{sale: newSale(tb, smallHall), line: line.New()}
	q.do(show.Correct{Changes: show.Changes{OnsaleAt: new(opening.Add(time.Hour)), Room: &show.RoomChanges{Capacity: new(3), RatePerSecond: new(100.0)}}})
	return q
}

func (q *queue) settings() show.Settings {
	phase, err := q.state.In(q.presale)
	if err != nil {
		q.tb.Fatal(err)
	}
	return phase.Settings
}

func (q *queue) both() *memlog.Log {
	log := q.log()
	log.Put(q.stream(), rehash(q.stream(), q.entries)...)
	return log
}

func (q *queue) stream() string { return domain.LineStreams.Stream(show.PhaseID("gig", q.presale)) }

func (q *queue) put(events ...domain.Event) {
	q.tb.Helper()
	for _, e := range events {
		data, err := json.Marshal(e)
		if err != nil {
			q.tb.Fatal(err)
		}
		q.entries = append(q.entries, domain.Record{ID: uuid.New(), Type: e.EventType(), Data: data, Meta: []byte(`{"actor":"system"}`), At: q.now})
	}
}

// fake stores events that the line did not decide, and blames the last.
func (q *queue) fake(events ...domain.Event) {
	q.put(events...)
	q.forged = int64(len(q.entries))
}

func (q *queue) fold(events []domain.Event) {
	q.tb.Helper()
	q.put(events...)
	for _, e := range events {
		if joined, ok := e.(*line.FansJoined); ok {
			q.fans = append(q.fans, joined.FanIDs...)
		}
		if err := q.line.Apply(e, q.now); err != nil {
			q.tb.Fatal(err)
		}
	}
}

// ask carries out a command unless it is refused.
func (q *queue) ask(c lineCommand) {
	events, _ := c.Decide(q.line, q.now)
	q.fold(events)
}

func (q *queue) pass(d time.Duration) {
	q.wait(d)
	q.fold(q.line.Due(q.now))
}

func (q *queue) prepare() { q.ask(line.Prepare{Seed: lineSeed, OnsaleAt: q.settings().OnsaleAt}) }

func (q *queue) join(fans ...uuid.UUID) {
	q.prepare()
	q.ask(line.Join{FanIDs: fans, OnsaleAt: q.settings().OnsaleAt})
}

func (q *queue) admit() {
	room := q.settings().Room
	q.prepare()
	inside := q.line.PassHolders()
	supply := show.ReadStock{Presale: q.presale, FanIDs: uuid.UUIDs(inside).Strings()}.Answer(q.state)
	c := line.Admit{OnsaleAt: q.settings().OnsaleAt, Capacity: room.Capacity, RatePerSecond: room.RatePerSecond, ClaimFor: claimFor, FreeSeats: supply.Free, ShowVersion: q.head.Version}
	for _, i := range supply.Holding {
		c.Holding = append(c.Holding, inside[i])
	}
	if supply.NeedsPass() {
		q.ask(c)
	}
}

// at returns the place that the shuffle has put at a position.
func (q *queue) at(position int) line.Place {
	shuffle := q.line.Summary(q.now).Shuffle
	number := 1
	for shuffle.Position(number) != position {
		number++
	}
	return line.Place{FanID: q.fans[number-1], Number: number, Position: position}
}

func (q *queue) claim(p line.Place) {
	q.ask(line.Claim{FanID: p.FanID, Number: p.Number, PassFor: passFor})
}

// call is an honest call up to a position, if there is room.
func (q *queue) call(upTo int, latecomers ...int) *line.FansCalled {
	return &line.FansCalled{UpTo: upTo, Latecomers: latecomers, ClaimUntil: q.now.Add(claimFor), PacedUntil: q.now, Capacity: 3, ShowVersion: q.head.Version}
}

func newFans(n int) []uuid.UUID {
	fans := make([]uuid.UUID, n)
	for i := range fans {
		fans[i] = uuid.New()
	}
	return fans
}

// The stages from which a forgery starts.

func empty(*queue)       {}
func joined(q *queue)    { q.join(newFans(10)...) }
func shuffled(q *queue)  { joined(q); q.pass(time.Hour); q.prepare() }
func called(q *queue)    { shuffled(q); q.admit() }
func oneInside(q *queue) { called(q); q.claim(q.at(1)) }
func twoLate(q *queue)   { called(q); q.pass(claimFor); q.claim(q.at(3)); q.claim(q.at(2)) }

func TestForgedLineIsFoundAtItsEvent(t *testing.T) {
	t.Parallel()
	opened, revealed := &line.Opened{Commitment: lineSeed.Commitment()}, &line.Shuffled{Size: 10, Seed: lineSeed.String()}
	joins := func(number int, fans ...uuid.UUID) *line.FansJoined {
		return &line.FansJoined{FirstNumber: number, FanIDs: fans}
	}
	passes := func(q *queue, p line.Place) *line.PassIssued {
		return &line.PassIssued{Place: p, Until: q.now.Add(passFor)}
	}
	setRoom := func(q *queue, c show.RoomChanges) {
		q.do(show.Correct{Changes: show.Changes{Room: &c}})
		q.wait(2 * time.Minute)
	}
	for name, f := range map[string]struct {
		rule        audit.Rule
		from, forge func(q *queue)
	}{
		"a join before the commitment": {audit.Commitment, empty, func(q *queue) { q.fake(joins(1, uuid.New())) }},
		"a second commitment":          {audit.Commitment, joined, func(q *queue) { q.fake(opened) }},
		"another seed":                 {audit.Commitment, joined, func(q *queue) { q.pass(time.Hour); q.fake(&line.Shuffled{Size: 10, Seed: line.Seed{9}.String()}) }},
		"a seed that is none":          {audit.Commitment, joined, func(q *queue) { q.pass(time.Hour); q.fake(&line.Shuffled{Size: 10, Seed: "zz"}) }},
		"fans left out of the shuffle": {audit.Shuffle, joined, func(q *queue) { q.pass(time.Hour); q.fake(&line.Shuffled{Size: 9, Seed: lineSeed.String()}) }},
		"a second shuffle":             {audit.Shuffle, shuffled, func(q *queue) { q.fake(revealed) }},
		"an early shuffle":             {audit.Shuffle, joined, func(q *queue) { q.pass(time.Hour - time.Microsecond); q.fake(revealed) }},
		"a late fan in the shuffle":    {audit.Shuffle, joined, func(q *queue) { q.pass(time.Hour); q.fake(joins(11, uuid.New())) }},
		"a shuffle despite a postponement": {audit.Shuffle, joined, func(q *queue) {
			q.do(show.Correct{Changes: show.Changes{OnsaleAt: new(opening.Add(2 * time.Hour))}})
			q.pass(time.Hour)
			q.fake(revealed)
		}},
		"a repeated number":                       {audit.Numbers, joined, func(q *queue) { q.fake(joins(10, uuid.New())) }},
		"a skipped number":                        {audit.Numbers, joined, func(q *queue) { q.fake(joins(12, uuid.New())) }},
		"two places in the shuffle":               {audit.OnePlace, joined, func(q *queue) { q.fake(joins(11, q.fans[0])) }},
		"a new place with a live pass":            {audit.OnePlace, oneInside, func(q *queue) { q.fake(joins(11, q.at(1).FanID)) }},
		"a pass from the back":                    {audit.Position, called, func(q *queue) { p := q.at(9); p.Position = 1; q.fake(passes(q, p)) }},
		"a pass for a stranger":                   {audit.Position, called, func(q *queue) { p := q.at(1); p.FanID = uuid.New(); q.fake(passes(q, p)) }},
		"a latecomer from the back":               {audit.Position, twoLate, func(q *queue) { p := q.at(9); p.Position = 1; q.fake(&line.LatecomerQueued{Place: p}) }},
		"a renewed pass":                          {audit.OnePass, oneInside, func(q *queue) { q.fake(passes(q, q.at(1))) }},
		"a pass after a spent one":                {audit.OnePass, oneInside, func(q *queue) { q.pass(passFor); q.fake(passes(q, q.at(1))) }},
		"a pass with no call":                     {audit.CallOrder, called, func(q *queue) { q.fake(passes(q, q.at(4))) }},
		"a pass after its call":                   {audit.CallOrder, called, func(q *queue) { q.wait(claimFor); q.fake(passes(q, q.at(1))) }},
		"a call before the shuffle":               {audit.CallOrder, joined, func(q *queue) { q.fake(q.call(1)) }},
		"a call that goes back":                   {audit.CallOrder, called, func(q *queue) { q.fake(q.call(2)) }},
		"a call past a latecomer":                 {audit.CallOrder, twoLate, func(q *queue) { q.fake(q.call(4, 3)) }},
		"latecomers out of order":                 {audit.CallOrder, twoLate, func(q *queue) { q.fake(q.call(3, 2)) }},
		"a latecomer who is not late":             {audit.CallOrder, called, func(q *queue) { q.fake(&line.LatecomerQueued{Place: q.at(9)}) }},
		"one fan too many":                        {audit.RoomCapacity, oneInside, func(q *queue) { q.fake(q.call(4)) }},
		"a capacity of its own":                   {audit.RoomCapacity, called, func(q *queue) { c := q.call(4); c.Capacity = 4; q.fake(c) }},
		"a capacity long replaced":                {audit.RoomCapacity, shuffled, func(q *queue) { setRoom(q, show.RoomChanges{Capacity: new(2)}); q.fake(q.call(3)) }},
		"a wave after a quiet hour":               {audit.RoomRate, shuffled, func(q *queue) { setRoom(q, show.RoomChanges{RatePerSecond: new(1.0)}); q.fake(q.call(2)) }},
		"time used twice":                         {audit.RoomRate, shuffled, func(q *queue) { q.fake(q.call(1), q.call(2)) }},
		"time borrowed":                           {audit.RoomRate, shuffled, func(q *queue) { c := q.call(1); c.PacedUntil = q.now.Add(time.Second); q.fake(c) }},
		"a call in a pause":                       {audit.RoomRate, shuffled, func(q *queue) { q.ask(line.Pause{Cause: line.ByOperator, Paused: true}); q.fake(q.call(1)) }},
		"a call cut short":                        {audit.SlotFreed, called, func(q *queue) { q.fake(&line.CallsLapsed{Positions: []int{2}}) }},
		"a pass cut short":                        {audit.SlotFreed, oneInside, func(q *queue) { q.fake(&line.PassesLapsed{Positions: []int{1}}) }},
		"a lapse of no pass":                      {audit.SlotFreed, called, func(q *queue) { q.wait(passFor); q.fake(&line.PassesLapsed{Positions: []int{1}}) }},
		"a place given up before its call":        {audit.SlotFreed, called, func(q *queue) { q.fake(&line.PlaceGivenUp{Place: q.at(9)}) }},
		"time stopped during a sale":              {audit.SlotFreed, called, func(q *queue) { q.fake(&line.DeadlinesPaused{}) }},
		"more time than an outage can have taken": {audit.SlotFreed, called, func(q *queue) { q.wait(time.Minute); q.fake(&line.DeadlinesExtended{Seconds: 61}) }},
		"a lapse while the time is stopped": {audit.SlotFreed, oneInside, func(q *queue) {
			q.do(show.Correct{Suspended: new(true)})
			q.ask(line.PauseDeadlines{Paused: true})
			q.wait(2 * passFor)
			q.fake(&line.PassesLapsed{Positions: []int{1}})
		}},
		"leaving another's slot": {audit.SlotFreed, oneInside, func(q *queue) {
			q.claim(q.at(2))
			fan := q.at(2).FanID
			q.fake(&line.SlotFreed{FanID: fan, Position: 1, OrderID: q.buy(fan.String(), 0)})
		}},
		"leaving without paying": {audit.SlotFreed, oneInside, func(q *queue) {
			fan := q.at(1).FanID
			q.fake(&line.SlotFreed{FanID: fan, Position: 1, OrderID: q.hold(fan.String(), 0)})
		}},
		"a long pass":         {audit.RoomSettings, called, func(q *queue) { q.fake(&line.PassIssued{Place: q.at(1), Until: q.now.Add(2 * passFor)}) }},
		"a short call":        {audit.RoomSettings, shuffled, func(q *queue) { c := q.call(1); c.ClaimUntil = q.now; q.fake(c) }},
		"a line with no room": {audit.RoomSettings, empty, func(q *queue) { q.records = q.records[:2]; q.fake(opened) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			q := newQueue(t)
			f.from(q)
			f.forge(q)
			report, err := audit.Run(t.Context(), q.both(), audit.Options{ShowID: "gig"})
			if err != nil || report.OK() || slices.ContainsFunc(report.Findings, func(got audit.Finding) bool {
				return got.Stream != lineStream || got.Version != q.forged || got.Rule != f.rule
			}) {
				t.Errorf("want only %s at version %d; got %+v (error: %v)", f.rule, q.forged, report.Findings, err)
			}
		})
	}
}

func TestForgedClosingOfTheRoomIsFound(t *testing.T) {
	t.Parallel()
	withRoom := show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}}
	checkForgeries(t, map[string]forgery{
		"no room": {breaks(audit.RoomClosing), func(s *sale) { s.forge(&show.RoomClosed{}) }},
		"twice":   {breaks(audit.RoomClosing), func(s *sale) { s.do(withRoom); s.do(show.CloseRoom{}); s.forge(&show.RoomClosed{}) }},
		"reopened after the operator closed it": {breaks(audit.RoomClosing), func(s *sale) {
			s.do(withRoom)
			s.do(show.CloseRoom{})
			s.forge(&show.RoomReopened{})
		}},
		"seats left": {breaks(audit.RoomClosing), func(s *sale) { s.do(withRoom); s.forge(&show.RoomClosed{SoldOut: true}) }},
	})
}

func TestCallThatCrossesACorrectionPasses(t *testing.T) {
	t.Parallel()
	q := newQueue(t)
	shuffled(q)
	q.do(show.Correct{Changes: show.Changes{Room: &show.RoomChanges{Capacity: new(1)}}})
	q.wait(time.Second)
	q.put(q.call(3))
	if report := run(t, q.both()); !report.OK() {
		t.Errorf("%+v", report.Findings)
	}
}

// stir does one thing that a fan, the operator or the clock might do.
func (q *queue) stir(r *rand.Rand, crowd []uuid.UUID) {
	number := 1 + r.IntN(len(q.fans))
	fan := q.fans[number-1]
	switch n := r.IntN(100); {
	case n < 10:
		q.join(crowd[r.IntN(len(crowd))], crowd[r.IntN(len(crowd))])
	case n < 30:
		q.admit()
	case n < 60:
		q.claim(line.Place{FanID: fan, Number: number})
	case n < 63:
		q.try(show.Allocate{SeatIDs: seatIDs(r.Perm(wheelchair)[:12]...), To: []show.Allocation{show.BlockedAllocation, show.BlockedAllocation, show.GeneralAllocation}[r.IntN(3)]})
	case n < 75 && slices.Contains(q.line.PassHolders(), fan):
		hold := q.holding(fan.String())
		hold.Choice = show.Choice{Best: &show.Best{Quantity: 1}}
		q.try(hold)
		if _, unknown := (show.ReadOrder{OrderID: hold.OrderID}).Decide(q.state, q.now); n < 68 && unknown == nil {
			q.do(paying(hold.OrderID))
			q.try(settling(hold.OrderID, 1, show.Succeeded))
			q.ask(line.Leave{FanID: fan, OrderID: hold.OrderID, PaidAt: q.now})
		}
	case n < 78:
		q.ask(line.Pause{Cause: line.ByOperator, Paused: r.IntN(4) == 0})
		q.ask(line.SetMessage{Message: fan.String()})
	case n < 81:
		q.try(show.Correct{Changes: show.Changes{Room: &show.RoomChanges{Capacity: new(1 + r.IntN(9)), RatePerSecond: new(0.01 + r.ExpFloat64()*7)}}})
	case n < 83:
		q.ask(line.GiveUp{FanID: fan})
	case n < 85:
		q.try(show.Correct{Suspended: new(true)})
		q.ask(line.PauseDeadlines{Paused: true})
		q.pass(time.Duration(r.IntN(2000)) * time.Second)
		q.claim(line.Place{FanID: fan, Number: number})
		q.try(show.Correct{Suspended: new(false)})
		q.ask(line.PauseDeadlines{})
	case n < 86:
		outage := domain.Outage{From: q.now, Until: q.now.Add(time.Duration(1+r.IntN(2000)) * time.Second)}
		q.now = outage.Until
		q.fold(q.line.ExtendForOutages(domain.Outages{outage}, q.now))
		q.pass(0)
	case n < 92:
		q.pass(time.Duration(r.IntN(500_000)) * time.Microsecond)
	default:
		q.pass(time.Duration(r.IntN(300)) * time.Second)
	}
}

func TestRandomLinePasses(t *testing.T) {
	t.Parallel()
	written := map[string]bool{}
	for seed := range uint64(10) {
		q, r, crowd := newQueue(t), rand.New(rand.NewPCG(seed, 0)), newFans(25)
		if seed < 2 {
			q = newBeaconQueue(t)
			q.fixSize()
		}
		q.do(show.Correct{Changes: show.Changes{MaxPerFan: new(smallHall)}})
		q.join(crowd[:5]...)
		switch seed {
		case 0:
			q.draw(beaconRound)
		case 1:
			q.pass(line.BeaconPatience)
			q.ask(line.Draw{Seed: lineSeed, Round: beaconRound})
		}
		for range 1200 {
			q.stir(r, crowd)
		}
		q.linkLine()
		if report := run(t, q.both()); !report.OK() {
			t.Fatalf("seed %d: %+v", seed, report.Findings)
		}
		for _, record := range q.entries {
			written[record.Type] = true
		}
	}
	for _, e := range line.Codec.Events() {
		if _, old := e.(domain.Superseded); !old && !written[e.EventType()] {
			t.Errorf("no line wrote a %s: add its command to stir", e.EventType())
		}
	}
}
