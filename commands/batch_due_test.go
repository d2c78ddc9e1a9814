package commands_test

import (
	"math"
	"testing"
	"time"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

const endless = math.MaxInt32

// chores is both the command that changes a roll's backlog, and its event.
type chores struct{ More int }

func (*chores) EventType() string { return "Chores.v1" }

func (c chores) Decide(*roll, time.Time) ([]domain.Event, error) { return []domain.Event{&c}, nil }

func (chores) Answer(r *roll) int { return r.chores }

// afterChores signs once no chore is left.
type afterChores struct{ sign }

func (c afterChores) Decide(r *roll, now time.Time) ([]domain.Event, error) {
	if r.chores > 0 {
		return nil, domain.ErrAfterDue
	}
	return c.sign.Decide(r, now)
}

// sliced returns a node whose every slice is one event.
func (s *store) sliced() node {
	n := s.node()
	n.Slice, n.Patience = time.Nanosecond, time.Hour
	return n
}

func enqueue[S commands.State, R any](t *testing.T, ws *commands.Writers[S], c commands.Command[S, R]) *pending[R] {
	waiting, _ := ws.Waiting(showID)
	p := start(func() (R, error) { return commands.Do(t.Context(), ws, showID, byTest, c) })
	awaitQueue(t, ws, waiting+1)
	return p
}

func (n node) add(id string, more int) {
	n.t.Helper()
	_, err := commands.Do(n.t.Context(), n.Writers, id, byTest, chores{more})
	expect.OK(n.t, err)
}

func TestCommandsAreServedBetweenTheSlicesOfAnEndlessBacklog(t *testing.T) {
	n := newStore(t).sliced()
	n.Patience = time.Millisecond
	n.add(showID, endless)
	n.answers(n.do(name("a")), "a")
	_, err := commands.Do(t.Context(), n.Writers, showID, byTest, afterChores{name("b")})
	expect.Equal(t, "the refusal of a command that needs the backlog gone", domain.CodeOf(err), domain.Overloaded)
	n.answers(n.do(name("c")), "a c")
	if troubles := n.Troubles(0); len(troubles) != 1 || troubles[0].Behind == 0 {
		t.Errorf("the troubles are %+v, want a backlog", troubles)
	}
}

func TestDeferredCommandsKeepTheirOrderAndHoldNobodyUp(t *testing.T) {
	n := newStore(t).sliced()
	busy := n.busy()
	enqueue(t, n.Writers, chores{5})
	first, second := enqueue(t, n.Writers, afterChores{name("a")}), enqueue(t, n.Writers, afterChores{name("b")})
	other := enqueue(t, n.Writers, name("c"))
	busy.open(nil)
	n.answers(other, "c")
	n.answers(first, "c a")
	n.answers(second, "c a b")
}

func TestBacklogIsWorkedOffWithNoCommand(t *testing.T) {
	n := newStore(t).sliced()
	n.add(showID, 5)
	expect.Eventually(t, "every chore is recorded", func() bool { return len(logtest.ReadAll(t, n.Log, stream, 1)) == 5 })
	expect.Eventually(t, "the trouble ends", func() bool { return len(n.Troubles(0)) == 0 })
}

func TestMoreBacklogsThanConnectionsLeaveRoomForAnotherShow(t *testing.T) {
	n := newStore(t).node()
	n.Slice = 5 * time.Millisecond
	for id := range n.pool.Config().MaxConns + 1 {
		n.add(string('A'+id), endless)
	}
	n.answers(n.do(name("a")), "a")
	expect.Equal(t, "the rest after a slice is at least four slices", n.RestAfterSlice() >= 4*n.Slice, true)
}

func TestWithoutSlicesNoCommandIsDecidedWhileAnythingIsDue(t *testing.T) {
	n := newStore(t).node()
	busy := n.busy()
	enqueue(t, n.Writers, chores{5000}) // more than one append holds
	left := enqueue(t, n.Writers, chores{})
	busy.open(nil)
	expect.OK(t, left.wait())
	expect.Equal(t, "chores left", left.result, 0)
}

func TestTurnEndsWhenItsTimeIsUp(t *testing.T) {
	n := newStore(t).node()
	n.TurnTime = 0
	busy := n.busy()
	p := n.queue(name("a"), name("b"), name("c"))
	busy.open(nil)
	n.answers(p[2], "a b c")
	expect.Equal(t, "turns", len(n.committed()), 4)
}

func TestStreamThatCompletesNoTurnIsReportedUntilItDoes(t *testing.T) {
	n := newStore(t).node()
	stalled := func() bool { troubles := n.Troubles(0); return len(troubles) == 1 && troubles[0].Stalled > 0 }
	busy := n.busy()
	expect.Eventually(t, "a turn that hangs is reported", stalled)
	busy.open(errInjected)
	n.faults <- func() error { return errInjected }
	n.refuses(n.do(name("a")), domain.Unavailable)
	expect.Equal(t, "stalled after failed turns", stalled(), true)
	n.answers(n.do(name("a")), "a")
	expect.Equal(t, "stalled after a complete turn", stalled(), false)
}

func TestStreamAheadOfTheClockIsReportedUntilTheClockGetsThere(t *testing.T) {
	n := newStore(t).node()
	n.Idle = time.Millisecond
	n.advance(2 * time.Hour)
	n.answers(n.do(name("a")), "a")
	n.advance(-2 * time.Hour)
	n.answers(n.do(name()), "a")
	expect.Equal(t, "streams over an hour ahead", len(n.Troubles(time.Hour)), 1)
	n.advance(2 * time.Hour)
	expect.Eventually(t, "the trouble ends", func() bool { return len(n.Troubles(time.Hour)) == 0 })
}
