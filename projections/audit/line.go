package audit

import (
	"time"

	"onsale/domain"
)

// Rules of a waiting room.
const (
	Commitment   Rule = "commitment"    // a line commits to its seed once, before all else, and reveals that seed
	Shuffle      Rule = "shuffle"       // exactly those who joined before the on-sale are shuffled, once
	Numbers      Rule = "numbers"       // numbers count from 1, one by one
	OnePlace     Rule = "one-place"     // a fan joins again only when their pass is spent
	Position     Rule = "position"      // a position is what the shuffle makes of its fan's number
	OnePass      Rule = "one-pass"      // a place gives one pass
	CallOrder    Rule = "call-order"    // latecomers are called first, then positions in order, and only they get in
	RoomCapacity Rule = "room-capacity" // no call takes the room over its capacity
	RoomRate     Rule = "room-rate"     // calls keep to the rate, and stop during a pause
	SlotFreed    Rule = "slot-freed"    // a slot frees at its deadline, or when its fan has paid or given up
	RoomSettings Rule = "room-settings" // a line has a show with a room, and takes its deadlines from there
	RoomClosing  Rule = "room-closing"  // a room closes by itself only at a sell-out, and reopens only after that
)

var lineEvents = allOf(beaconEvents, eventTypes[*lineChecker]{
	"LineOpened.v1":        on((*lineChecker).lineOpened),
	"FansJoined.v1":        on((*lineChecker).fansJoined),
	"LineShuffled.v1":      on((*lineChecker).lineShuffled),
	"FansCalled.v1":        on((*lineChecker).fansCalledV1),
	"FansCalled.v2":        on((*lineChecker).fansCalled),
	"CallsLapsed.v1":       on((*lineChecker).callsLapsed),
	"LatecomerQueued.v1":   on((*lineChecker).latecomerQueued),
	"PassIssued.v1":        on((*lineChecker).passIssued),
	"PassesLapsed.v1":      on((*lineChecker).passesLapsed),
	"SlotFreed.v1":         on((*lineChecker).slotFreed),
	"AdmissionPaused.v1":   on((*lineChecker).admissionPaused),
	"AdmissionResumed.v1":  on((*lineChecker).admissionResumed),
	"PlaceGivenUp.v1":      on((*lineChecker).placeGivenUp),
	"DeadlinesPaused.v1":   on((*lineChecker).deadlinesPaused),
	"DeadlinesResumed.v1":  on((*lineChecker).deadlinesResumed),
	"DeadlinesExtended.v1": on((*lineChecker).deadlinesExtended),
	"MessageSet.v1":        on(func(*lineChecker, *struct{}) {}),
})

// lineChecker keeps the books of one waiting room.
type lineChecker struct {
	*findings

	now, before time.Time // of the record being checked, and of the one before it

	// extendedBy is the time added to all deadlines so far. A visit stores its deadline less the
	// value that this had when the deadline was set.
	extendedBy time.Duration
	paused     bool

	openedAt   int64 // a version, or zero
	commitment string
	shuffle    *shuffle // nil until the shuffle
	draw       *draw    // nil unless the size has been fixed for the beacon

	joined     idList // by number
	earlyJoins earlyJoins

	visits     []*visit // by position, as far as they have been called
	occupied   int
	inside     map[*visit]bool // those with a pass
	latecomers []int
	pacedUntil time.Time
	pauses     map[string]bool

	assumptions []assumption
	departed    []departure

	book *lineBook
	seen Line
}

// Line is a waiting room's totals at the head of its stream.
type Line struct {
	Joined   int `json:"joined"` // places; a fan whose place is spent may get another
	Fans     int `json:"fans"`
	Shuffled int `json:"shuffled"` // the places that were given before the on-sale, once that has come
	Called   int `json:"called"`   // places, each counted once
	LetIn    int `json:"let_in"`   // passes
	// OlderCalls counts the calls of an earlier release, which cannot be checked against the free seats.
	OlderCalls int `json:"calls_not_checked_against_seats"`
}

func newLineChecker(found *findings) *lineChecker {
	return &lineChecker{findings: found, inside: map[*visit]bool{}, pauses: map[string]bool{}, book: newLineBook(found)}
}

func (c *lineChecker) check(r *domain.Record) bool {
	c.now, c.before = r.At, c.now
	if c.paused {
		c.extendedBy += c.now.Sub(c.before)
	}
	return lineEvents.dispatch(c, r, c.findings)
}

func (c *lineChecker) finish(s *Stream) {
	c.closeBook()
	c.finishDraw(s)
	c.seen.Joined, c.seen.Fans, c.seen.Called, c.seen.LetIn = c.joined.length, c.joined.unique, len(c.visits), len(c.book.passes)
	if c.shuffle != nil {
		c.seen.Shuffled = c.shuffle.size
	}
	s.Line = new(c.seen)
}

type roomClosed struct {
	SoldOut bool `json:"sold_out"`
}

func (c *showChecker) roomClosed(e *roomClosed) {
	switch n := c.countSeats(func(s *seat) bool { return s.allocation == general && c.onGeneralSale(s) }); {
	case c.settings.Room == nil:
		c.flag(RoomClosing, "the show has no waiting room to close")
	case c.roomClosedAt != 0 && (e.SoldOut || !c.roomSoldOut):
		c.flag(RoomClosing, "the waiting room was already closed at version %d", c.roomClosedAt)
	case e.SoldOut && n.Available+n.Held+n.Paying > 0:
		c.flag(RoomClosing, "the waiting room closes as sold out, but it has %s, and %d may come back", plural(n.Available, "available seat"), n.Held+n.Paying)
	}
	c.roomClosedAt, c.roomSoldOut = c.version, e.SoldOut
}

func (c *showChecker) roomReopened(*struct{}) {
	if !c.roomSoldOut {
		c.flag(RoomClosing, "the waiting room reopens, but had not closed by selling out")
	}
	c.roomClosedAt, c.roomSoldOut = 0, false
}
