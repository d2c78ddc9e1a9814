package esdb_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/adapters/esdb"
	"onsale/adapters/esdb/esdbtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func TestServerAwayForTenSecondsLosesNothingAndNeedsNoRestart(t *testing.T) {
	const writers, outage = 8, 10 * time.Second
	server, log, _ := start(t, "")
	feed := follow(t, server, log, domain.FeedQuery{Limit: 50})
	server.AbortNextAppend(3, server.GoAway) // the outage starts with an append in doubt

	var wg sync.WaitGroup
	written := make([][]domain.Record, writers)
	for i := range written {
		wg.Go(func() {
			for stream := logtest.NewStream(domain.ShowStreams); len(written[i]) < 15; {
				records, err := logtest.Extend(t.Context(), log, stream, domain.Head{}, 3)
				if err != nil {
					t.Error(err)
					return
				}
				written[i] = append(written[i], records...)
			}
		})
	}
	expect.Eventually(t, "the server is away", func() bool { return server.Stats().Connections == 0 })
	time.Sleep(outage)
	server.Recover()
	wg.Wait()
	if t.Failed() {
		return
	}

	for _, records := range written {
		wantStored(t, log, records...)
	}
	entries, _ := logtest.Drain(t, log, domain.FeedQuery{Limit: 1000})
	feed.want(t, logtest.Of(entries))
	if stats := server.Stats(); len(entries) != writers*15 || stats.Dials > (writers+1)*40 {
		t.Errorf("%d entries after %d dials, want %d with pauses between dials", len(entries), stats.Dials, writers*15)
	}
}

func TestConflictStoresNothingAndTheNextWriteWorks(t *testing.T) {
	server, log, stream := start(t, "")
	server.ConflictNextAppend()
	if _, err := logtest.Extend(t.Context(), log, stream, domain.Head{}, 2); !errors.Is(err, domain.ErrConflict) {
		t.Errorf("got %v, want a conflict", err)
	}
	wantStored(t, log, logtest.MustExtend(t, log, stream, 1)...)
}

func TestAppendInDoubtIsStoredOnce(t *testing.T) {
	t.Parallel()
	for name, inject := range map[string]func(*esdbtest.Server){
		"it lands after its time-out":   (*esdbtest.Server).DelayNextAppend,
		"its answer is lost":            func(s *esdbtest.Server) { s.AbortNextAppend(3, nil) },
		"it is lost":                    func(s *esdbtest.Server) { s.AbortNextAppend(0, nil) },
		"the leader is lost as it ends": func(s *esdbtest.Server) { s.AbortNextAppend(3, s.LoseLeader) },
	} {
		t.Run(name, func(t *testing.T) {
			server, log, stream := start(t, hasty)
			var want []domain.Record
			for range 2 { // for a new stream, then for one that exists
				inject(server)
				want = append(want, logtest.MustExtend(t, log, stream, 3)...)
			}
			wantStored(t, log, want...)
		})
	}
}

func TestAppendLeftInDoubtIsNoConflictAndTheNextTurnFindsIt(t *testing.T) {
	server, log, stream := start(t, hasty)
	server.AbortNextAppend(3, server.GoAway)
	doubtful, err := logtest.Extend(t.Context(), log, stream, domain.Head{}, 3)
	wantError(t, err, "no answer")
	server.Recover()
	wantStored(t, log, append(doubtful, logtest.MustExtend(t, log, stream, 1)...)...)
}

func TestResendTellsItsOwnEventsFromARivals(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		landed   int
		expected func(error) bool
	}{
		"none landed: a conflict":     {0, func(err error) bool { return errors.Is(err, domain.ErrConflict) }},
		"all landed: a success":       {3, func(err error) bool { return err == nil }},
		"a part landed: a loud error": {1, func(err error) bool { return err != nil && strings.Contains(err.Error(), "a part of") }},
	} {
		t.Run(name, func(t *testing.T) {
			server, log, stream := start(t, "")
			rivals := make(chan []domain.Record, 1)
			server.AbortNextAppend(c.landed, func() {
				records, _ := logtest.Extend(t.Context(), log, stream, domain.Head{}, 1)
				rivals <- records
			})
			ours, err := logtest.Extend(t.Context(), log, stream, domain.Head{}, 3)
			if !c.expected(err) {
				t.Errorf("got %v", err)
			}
			wantStored(t, log, slices.Concat(ours[:c.landed], <-rivals)...)
		})
	}
}

func TestLostLeaderIsLeftAndNeverReadStale(t *testing.T) {
	t.Parallel()
	for _, scheme := range []string{"esdb", "esdb+discover", "kurrentdb", "kurrentdb+discover"} {
		t.Run(scheme, func(t *testing.T) {
			server, writer, stream := start(t, "")
			reader := open(t, strings.Replace(server.URL(), "esdb", scheme, 1))
			feed := follow(t, server, reader, domain.FeedQuery{Limit: 10})
			want := logtest.MustExtend(t, writer, stream, 2)
			for range 2 {
				server.LoseLeader()
				want = append(want, logtest.MustExtend(t, writer, stream, 2)...)
				wantStored(t, reader, want...)
			}
			feed.want(t, want)
		})
	}
}

func TestBrokenSubscriptionResumesWhereItWas(t *testing.T) {
	t.Parallel()
	for name, inject := range map[string]func(*esdbtest.Server){
		"dropped": (*esdbtest.Server).DropSubscriptions,
		"silent":  (*esdbtest.Server).StallSubscriptions,
	} {
		t.Run(name, func(t *testing.T) {
			server, log, stream := start(t, hasty)
			feed := follow(t, server, log, domain.FeedQuery{Limit: 3})
			feed.want(t, logtest.MustExtend(t, log, stream, 5))
			want := logtest.MustExtend(t, log, stream, 20) // still waiting for the consumer
			inject(server)
			feed.want(t, append(want, logtest.MustExtend(t, log, stream, 20)...))
		})
	}
}

func TestReadThatBreaksHalfwayIsNotTakenForTheEnd(t *testing.T) {
	server, log, stream := start(t, "")
	want := logtest.MustExtend(t, log, stream, 40)
	for _, after := range []int{0, 1, 20} {
		server.BreakNextRead(after)
		wantStored(t, log, want...)

		server.BreakNextRead(after)
		page, err := log.Feed(t.Context(), domain.FeedQuery{Limit: 100})
		if err != nil {
			t.Fatal(err)
		}
		logtest.WantSame(t, logtest.Of(page.Entries), want)

		server.BreakNextRead(after)
		want = append(want, logtest.MustExtend(t, log, stream, 1)...)
	}
	wantStored(t, log, want...)
}

func TestFailuresLeaveNoConnectionBehind(t *testing.T) {
	server, log, stream := start(t, "")
	want := logtest.MustExtend(t, log, stream, 4)
	for range 10 {
		server.BreakNextRead(2)
		wantStored(t, log, want...)
	}
	expect.Eventually(t, "one connection is left", func() bool { return server.Stats().Connections == 1 })
	log.Close()
	expect.Eventually(t, "none is left", func() bool { return server.Stats().Connections == 0 })
}

// callAll makes every call that waits for one answer, many times at once, and
// passes each outcome to check.
func callAll(ctx context.Context, t *testing.T, log *esdb.Log, meanwhile func(), check func(error) bool) {
	t.Helper()
	calls := map[string]func() error{
		"Read":     func() error { return log.Read(ctx, "show-1", 0, ignore) },
		"Write":    func() error { return write(ctx, log, logtest.Records("show-1", domain.Head{}, 1)...) },
		"Feed":     func() error { _, err := log.Feed(ctx, domain.FeedQuery{Limit: 1}); return err },
		"End":      func() error { _, err := log.End(ctx); return err },
		"Streams":  func() error { _, err := log.Streams(ctx); return err },
		"Identity": func() error { _, err := log.Identity(ctx); return err },
	}
	var wg sync.WaitGroup
	for name, call := range calls {
		for range 7 { // more in all than there are connections
			wg.Go(func() {
				if err := call(); !check(err) {
					t.Errorf("%s: got %v", name, err)
				}
			})
		}
	}
	meanwhile()
	wg.Wait()
}

func TestNoCallHangsOnAServerThatDoesNotAnswer(t *testing.T) {
	t.Parallel()
	for name, inject := range map[string]func(*esdbtest.Server){"away": (*esdbtest.Server).GoAway, "frozen": (*esdbtest.Server).Freeze} {
		t.Run(name+": a call ends by its own bound, and later ones work", func(t *testing.T) {
			server, log, stream := start(t, hasty)
			inject(server)
			ctx, cancel := context.WithTimeout(t.Context(), hung)
			defer cancel()
			callAll(ctx, t, log, func() {}, func(err error) bool { return err != nil && strings.Contains(err.Error(), "no answer") })
			server.Recover()
			wantStored(t, log, logtest.MustExtend(t, log, stream, 1)...)
		})
		for want, end := range map[error]func(*esdb.Log, context.CancelFunc){
			context.Canceled: func(_ *esdb.Log, cancel context.CancelFunc) { cancel() },
			esdb.ErrClosed:   func(log *esdb.Log, _ context.CancelFunc) { log.Close() },
		} {
			t.Run(name+": a call ends with "+want.Error(), func(t *testing.T) {
				server, log, _ := start(t, "")
				inject(server)
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				followed := make(chan error, 1)
				go func() { followed <- log.Follow(ctx, domain.FeedQuery{Limit: 1}, ignore) }()
				callAll(ctx, t, log, func() {
					expect.Eventually(t, "calls are in flight", func() bool { return server.Stats().Dials > 20 })
					end(log, cancel)
				}, func(err error) bool { return errors.Is(err, want) })
				if err := <-followed; !errors.Is(err, want) {
					t.Errorf("Follow: got %v", err)
				}
			})
		}
	}
}

func TestRefusedAccessIsReportedAndNotRetried(t *testing.T) {
	server, log, _ := start(t, hasty)
	server.Deny()
	denied := func(err error) bool {
		return err != nil && strings.Contains(err.Error(), "Access Denied") && !strings.Contains(err.Error(), "no answer")
	}
	callAll(t.Context(), t, log, func() {}, denied)
	ctx, cancel := context.WithTimeout(t.Context(), hung)
	defer cancel()
	if err := log.Follow(ctx, domain.FeedQuery{Limit: 1}, ignore); !denied(err) {
		t.Errorf("Follow: got %v", err)
	}
}
