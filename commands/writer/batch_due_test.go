package writer_test

import (
	"math"
	"testing"
	"time"

	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

const endless = math.MaxInt32

// chores is both the command that changes a name list's backlog, and its event.
type chores struct{ More int }

func (*chores) EventType() string { return "Chores.v1" }

func (c chores) Decide(*nameList, time.Time) ([]domain.Event, error) { return []domain.Event{&c}, nil }

func (chores) Answer(r *nameList) int { return r.chores }

// afterChores signs once no chore is left.
type afterChores struct{ sign }

func (c afterChores) Decide(r *nameList, now time.Time) ([]domain.Event, error) {
	if r.chores > 0 {
		return nil, domain.ErrAfterDue
	}
	return c.sign.Decide(r, now)
}

// sliced returns a node whose every slice is one event.
func slicedNode(s *storetest.Store) node {
	n := newNode(s)
	n.Slice, n.Patience = time.Nanosecond, time.Hour
	return n
}

func (n node) add(id string, more int) {
	n.T.Helper()
	_, err := writer.Do(n.T.Context(), n.Writers, id, storetest.ByTest, chores{more})
	expect.OK(n.T, err)
}

func TestCommandsAreServedBetweenTheSlicesOfAnEndlessBacklog(t *testing.T) {
	n := slicedNode(storetest.NewStore(t))
	n.Patience = time.Millisecond
	n.add(storetest.ShowID, endless)
	n.answers(n.do(name("a")), "a")
	_, err := writer.Do(t.Context(), n.Writers, storetest.ShowID, storetest.ByTest, afterChores{name("b")})
	expect.Equal(t, "the refusal of a command that needs the backlog gone", domain.CodeOf(err), domain.Overloaded)
	n.answers(n.do(name("c")), "a c")
	if troubles := n.Troubles(0); len(troubles) != 1 || troubles[0].Behind == 0 {
		t.Errorf("the troubles are %+v, want a backlog", troubles)
	}
}

func TestDeferredCommandsKeepTheirOrderAndHoldNobodyUp(t *testing.T) {
	n := slicedNode(storetest.NewStore(t))
	busy := n.busy()
	storetest.Enqueue(t, n.Writers, chores{5})
	first, second := storetest.Enqueue(t, n.Writers, afterChores{name("a")}), storetest.Enqueue(t, n.Writers, afterChores{name("b")})
	other := storetest.Enqueue(t, n.Writers, name("c"))
	busy.Open(nil)
	n.answers(other, "c")
	n.answers(first, "c a")
	n.answers(second, "c a b")
}

func TestBacklogIsWorkedOffWithNoCommand(t *testing.T) {
	n := slicedNode(storetest.NewStore(t))
	n.add(storetest.ShowID, 5)
	expect.Eventually(t, "every chore is recorded", func() bool { return len(logtest.ReadAll(t, n.Log, stream, 1)) == 5 })
	expect.Eventually(t, "the trouble ends", func() bool { return len(n.Troubles(0)) == 0 })
}

func TestMoreBacklogsThanConnectionsLeaveRoomForAnotherShow(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.Slice = 5 * time.Millisecond
	for id := range n.Pool.Config().MaxConns + 1 {
		n.add(string('A'+id), endless)
	}
	n.answers(n.do(name("a")), "a")
	expect.Equal(t, "the rest after a slice is at least four slices", n.RestAfterSlice() >= 4*n.Slice, true)
}

func TestWithoutSlicesNoCommandIsDecidedWhileAnythingIsDue(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	busy := n.busy()
	storetest.Enqueue(t, n.Writers, chores{5000}) // more than one append holds
	left := storetest.Enqueue(t, n.Writers, chores{})
	busy.Open(nil)
	expect.OK(t, left.Wait())
	expect.Equal(t, "chores left", left.Result, 0)
}

func TestTurnEndsWhenItsTimeIsUp(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.TurnTime = 0
	busy := n.busy()
	p := n.queue(name("a"), name("b"), name("c"))
	busy.Open(nil)
	n.answers(p[2], "a b c")
	expect.Equal(t, "turns", len(n.Appends()), 4)
}

func TestStreamThatCompletesNoTurnIsReportedUntilItDoes(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	stalled := func() bool { troubles := n.Troubles(0); return len(troubles) == 1 && troubles[0].Stalled > 0 }
	busy := n.busy()
	expect.Eventually(t, "a turn that hangs is reported", stalled)
	busy.Open(storetest.ErrInjected)
	n.Faults <- func() error { return storetest.ErrInjected }
	n.refuses(n.do(name("a")), domain.Unavailable)
	expect.Equal(t, "stalled after failed turns", stalled(), true)
	n.answers(n.do(name("a")), "a")
	expect.Equal(t, "stalled after a complete turn", stalled(), false)
}

func TestStreamAheadOfTheClockIsReportedUntilTheClockGetsThere(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.Idle = time.Millisecond
	n.Advance(2 * time.Hour)
	n.answers(n.do(name("a")), "a")
	n.Advance(-2 * time.Hour)
	n.answers(n.do(name()), "a")
	expect.Equal(t, "streams over an hour ahead", len(n.Troubles(time.Hour)), 1)
	n.Advance(2 * time.Hour)
	expect.Eventually(t, "the trouble ends", func() bool { return len(n.Troubles(time.Hour)) == 0 })
}
