package writer_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

var stream = domain.ShowStreams.Stream(storetest.ShowID)

func TestWaitingCommandsShareOneAppendAndEachSeesThoseBefore(t *testing.T) {
	var heard []int64
	n := newNodeThatTells(storetest.NewStore(t), func(_ string, facts []domain.Fact) {
		for _, f := range facts {
			heard = append(heard, f.Version)
		}
	})
	busy := n.busy()
	p := n.queue(name("a"), name("b", "a"), name("c", "d"))
	busy.Open(nil)
	n.answers(p[0], "a")
	expect.Equal(t, "versions heard before the first answer", heard, []int64{1, 2, 3})
	n.refuses(p[1], signedAlready)
	n.answers(p[2], "a c d")
	expect.Equal(t, "records in the second turn", len(n.Appends()[1].Records), 3)
}

func TestNobodyIsAnsweredBeforeTheCommitNotEvenWithARefusal(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	busy := n.busy()
	p := n.queue(name("a"), name("a"))
	commit := n.Stall()
	busy.Open(nil)
	<-commit.Reached
	expect.Equal(t, "stored records", len(logtest.ReadAll(t, n.Log, stream, 0)), 0)
	commit.Open(storetest.ErrInjected)
	n.refuses(p[0], domain.Unavailable)
	n.refuses(p[1], domain.Unavailable)
	n.answers(n.do(name("a")), "a")
}

func TestConflictIsDecidedAgainOnWhatTheWinnerStored(t *testing.T) {
	s := storetest.NewStore(t)
	s.NoTurns = true
	loser, winner := newNode(s), newNode(s)
	busy := loser.busy()
	p := loser.queue(name("a"), name("b"))
	commit := s.Stall()
	busy.Open(nil)
	<-commit.Reached
	winner.answers(winner.do(name("a")), "a")
	commit.Open(nil)
	loser.refuses(p[0], signedAlready)
	loser.answers(p[1], "a b")
}

func TestEndlessConflictsEndInARefusal(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	for range cap(n.Faults) {
		n.Faults <- func() error { return domain.ErrConflict }
	}
	n.refuses(n.do(name("a")), domain.Unavailable)
}

func TestAnswerThatRestsOnOthersEventsWaitsForARealWrite(t *testing.T) {
	s := storetest.NewStore(t)
	a, b := newNode(s), newNode(s)
	for _, n := range []string{"loaded", "missed"} {
		expect.OK(t, a.do(name(n)).Wait())
		for _, want := range []bool{true, false} {
			expect.OK(t, b.do(name()).Wait())
			all := s.Appends()
			expect.Equal(t, "confirmation of what was "+n, all[len(all)-1].Confirm, want)
		}
	}
}

func TestBatchClosesBetweenCommandsAndFitsAnAppend(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	pair := func(id string, kib int) sign { return sign{names: []string{id + "1", id + "2"}, padding: kib << 9} }
	busy := n.busy()
	p := n.queue(pair("a", 300), pair("b", 300), pair("c", 400), pair("d", 600), pair("e", 1000), pair("f", 1))
	busy.Open(nil)
	n.refuses(p[4], domain.TooLarge)
	n.answers(p[5], "a1 a2 b1 b2 c1 c2 d1 d2 f1 f2")
	var lengths []int
	for _, a := range n.Appends()[1:] {
		size := 0
		for _, r := range a.Records {
			size += r.Size()
		}
		if lengths = append(lengths, len(a.Records)); size > domain.MaxAppendBytes {
			t.Errorf("an append takes %d bytes", size)
		}
	}
	expect.Equal(t, "records in each append", lengths, []int{4, 2, 2, 2})
}

func TestHangUpPanicAndUnfoldableEventHarmNobodyElse(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	busy := n.busy()
	ctx, hangUp := context.WithCancel(t.Context())
	gone := n.send(ctx, name("gone"))
	storetest.AwaitQueue(t, n.Writers, 1)
	p := n.queue(name("a"), name("breaks Decide"), name("b"), name("half", "breaks Apply"), name("c"))
	hangUp()
	expect.Equal(t, "the error on hanging up", gone.Wait(), context.Canceled)
	busy.Open(nil)
	for i, cause := range map[int]string{1: "breaks Decide", 3: "breaks Apply"} {
		if err := p[i].Wait(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	n.answers(p[0], "a")
	n.answers(p[2], "a b")
	n.answers(p[4], "a b c")
	logHolds(n.Store, "a b c")
}

func TestUnreadableEventStopsOnlyItsOwnStream(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.answers(n.do(name("a")), "a")
	logtest.MustExtend(t, n.Log, stream, 1)
	for range 2 { // met first in a turn, then in a load
		if err := n.do(name("b")).Wait(); err == nil || !strings.Contains(err.Error(), `unknown event type "Counted.v1"`) {
			t.Fatalf("got %v", err)
		}
	}
	_, err := writer.Do(t.Context(), n.Writers, "other", storetest.ByTest, name("b"))
	expect.OK(t, err)
}

func TestStreamIsLoadedOutsideTheTurnAlsoAfterALoadHasFailed(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.answers(n.do(name("a")), "a")
	n.Faults <- func() error { return storetest.ErrInjected }
	n.refuses(n.do(name("b")), domain.Unavailable)
	n.Unreadable.Store(true)
	n.refuses(n.do(name("b")), domain.Unavailable)
	n.answers(n.do(name("b")), "a b")
	expect.Equal(t, "records read in a turn", n.Missed.Load(), 0)
}

func TestChangedEventIsNotBuiltOn(t *testing.T) {
	s := storetest.NewStore(t)
	expect.OK(t, newNode(s).do(name("a", "b")).Wait())
	_, err := s.Pool.Exec(t.Context(), `ALTER TABLE events DISABLE TRIGGER append_only; UPDATE events SET data = '{"Name":"z"}' WHERE version = 1`)
	expect.OK(t, err)
	if err := newNode(s).do(name("a")).Wait(); err == nil || !strings.Contains(err.Error(), "version 1 does not follow") {
		t.Fatalf("got %v", err)
	}
}

func TestTimeNeverGoesBackOnAnyNode(t *testing.T) {
	s := storetest.NewStore(t)
	first := newNode(s)
	for i, n := range []node{first, first, newNode(s)} {
		expect.OK(t, n.do(name(fmt.Sprint(i))).Wait())
		s.Advance(-time.Hour)
	}
	r := logtest.ReadAll(t, s.Log, stream, 0)
	expect.Equal(t, "times", []time.Time{r[1].At, r[2].At}, []time.Time{r[0].At, r[0].At})
}

func TestWhatIsDueIsRecordedBeforeACommand(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	expect.OK(t, n.do(sign{names: []string{"a"}, alarmIn: time.Hour}).Wait())
	n.Advance(time.Hour)
	n.answers(n.do(name("b")), "a alarm b")
}

func TestTimerRecordsWhatIsDueEvenIfItsFirstTurnFails(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.Idle = time.Millisecond
	n.Faults <- func() error { return nil }
	n.Faults <- func() error { return storetest.ErrInjected }
	expect.OK(t, n.do(sign{names: []string{"a"}, alarmIn: 50 * time.Millisecond}).Wait())
	expect.Eventually(t, "the alarm is recorded", func() bool { return len(logtest.ReadAll(t, n.Log, stream, 1)) == 1 })
}

func TestIdleWriterLeavesAndComesBack(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.Idle = time.Millisecond
	n.answers(n.do(name("a")), "a")
	expect.Eventually(t, "the writer leaves", func() bool { _, running := n.Waiting(storetest.ShowID); return !running })
	n.answers(n.do(name("b")), "a b")
}

func TestCloseAnswersThoseWhoWaitAndRefusesTheRest(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	busy := n.busy()
	p := n.queue(name("a"), sign{names: []string{"b"}, alarmIn: time.Hour})
	closing := storetest.Start(func() (int, error) {
		n.Close()
		return len(n.Appends()[1].Records), nil
	})
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	expect.Eventually(t, "commands are refused", func() bool { return !errors.Is(n.send(gone, name()).Wait(), context.Canceled) })
	n.refuses(n.do(name("c")), domain.Unavailable)
	busy.Open(nil)
	n.answers(p[1], "a b")
	expect.OK(t, closing.Wait())
	expect.Equal(t, "records stored when Close returned", closing.Result, 2)
}
