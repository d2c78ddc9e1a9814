package audit

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// lookFor is how long a fan with a pass and no order counts against the free seats.
const lookFor = 2 * time.Minute

// lineBook is what a line leaves for the audit of its show, which is read after it. It has nothing
// about the fans who only waited.
type lineBook struct {
	found      *findings // the line's
	version    int64     // as far as it was read
	unreadable bool

	passes []*pass // oldest first
	byFan  map[accountID][]*pass
	calls  []call

	firstLooking int // in passes: those before it are older than lookFor
}

func newLineBook(found *findings) *lineBook {
	return &lineBook{found: found, byFan: map[accountID][]*pass{}}
}

// pass is a fan's time inside.
type pass struct {
	fan      accountID
	issued   time.Time
	since    time.Time // the same on the line's clock, which stands still while deadlines do
	until    time.Time // with every extension that it got while it had its slot
	calledAt int64     // the version of the show that its call went by, or zero
	endedAt  int64     // the version of the line that freed its slot, or stillInside
	// paused says that its deadline has stood still. A node that is cut off from the store may
	// believe that it still does, and honour the pass for longer. So the log cannot say when it lapsed.
	paused bool
}

const stillInside = math.MaxInt64

// call is a FansCalled.v2, as far as the free seats matter to it.
type call struct {
	version, showVersion int64
	at                   time.Time
	unclaimed            int     // fans who are called and have no pass yet, these included
	recent               []*pass // those issued within lookFor before it
}

func (b *lineBook) add(p *pass) {
	b.passes, b.byFan[p.fan] = append(b.passes, p), append(b.byFan[p.fan], p)
}

// addCall takes the time on the line's clock.
func (b *lineBook) addCall(c call, clock time.Time) {
	for b.firstLooking < len(b.passes) && clock.Sub(b.passes[b.firstLooking].since) >= lookFor {
		b.firstLooking++
	}
	c.recent = b.passes[b.firstLooking:]
	b.calls = append(b.calls, c)
}

// closeBook ends the line's book, with its calls in the order in which the show's audit comes to them.
func (c *lineChecker) closeBook() {
	for v := range c.inside {
		v.pass.until = c.deadline(v)
	}
	slices.SortStableFunc(c.book.calls, func(a, b call) int { return cmp.Compare(a.showVersion, b.showVersion) })
}
