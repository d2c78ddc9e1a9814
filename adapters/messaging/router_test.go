package messaging

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"onsale/domain"
)

func TestTwoNodesHandleEachWantedEventOnceAcrossACleanStop(t *testing.T) {
	s := newSite(t)
	s.pace.lease, s.pace.drain = time.Hour, time.Hour // only a release can hand over
	var all, second tally
	reaction := Reaction{Name: "r", Kind: domain.ShowStreams, Types: []string{"paid"}, Handle: all.handle}
	_, stop := s.start(reaction)
	s.append("show-a", "held", 5)
	s.append("line-a", "paid", 5)
	s.append("show-a", "paid", 5)
	s.expect(&all, span(6, 10)...)

	reaction.Handle = func(ctx context.Context, r domain.Record) error {
		return errors.Join(second.handle(ctx, r), all.handle(ctx, r))
	}
	s.start(reaction)
	s.append("show-a", "paid", 5)
	s.expect(&all, span(6, 15)...)
	s.expect(&second)

	s.append("show-a", "paid", 3000)
	s.eventually("the first node is under way", func() bool { return len(all.seen()) > 10 })
	stop()
	s.append("show-a", "paid", 1)
	s.expect(&all, span(6, 3016)...)
}

func TestAFailingEventHoldsTheCheckpointButNotTheOthers(t *testing.T) {
	s := newSite(t)
	var first, second tally
	var failures atomic.Int32
	router, stop := s.start(Reaction{Name: "r", Handle: func(ctx context.Context, r domain.Record) error {
		if r.Version == 3 {
			failures.Add(1)
			panic("broken")
		}
		return first.handle(ctx, r)
	}})
	s.append("show-a", "paid", 5)
	s.expect(&first, 1, 2, 4, 5)
	s.eventually("it is retried, and shows as lag", func() bool { return failures.Load() > 2 && s.progress(router).Lag > 0 })
	stop()
	if s.progress(router).Running {
		t.Error("a stopped reaction shows as running")
	}

	s.start(Reaction{Name: "r", Handle: second.handle})
	s.expect(&second, 3, 4, 5)
	s.eventually("the lag is gone", func() bool { return s.progress(router) == Progress{Reaction: "r", Running: true} })
}

func TestANodeCutOffFromTheDatabaseStopsAndAnotherTakesOver(t *testing.T) {
	s := newSite(t)
	var started, cancelled, second tally
	narrow := s.open("&pool_max_conns=1")
	s.startOn(narrow, Reaction{Name: "r", Handle: func(ctx context.Context, r domain.Record) error {
		_ = started.handle(ctx, r)
		<-ctx.Done()
		return errors.Join(cancelled.handle(ctx, r), ctx.Err())
	}})
	s.append("show-a", "paid", 2)
	s.expect(&started, 1, 2)

	only, err := narrow.Acquire(t.Context())
	s.must(err)
	defer only.Release()
	s.start(Reaction{Name: "r", Handle: second.handle})
	s.expect(&cancelled, 1, 2)
	s.append("show-a", "paid", 1)
	s.expect(&second, 1, 2, 3)
	s.expect(&started, 1, 2)
}

func TestAFormerHolderCanWriteNothing(t *testing.T) {
	s := newSite(t)
	router, err := NewRouter(t.Context(), s.pool, s.log, Reaction{Name: "r", Handle: new(tally).handle})
	s.must(err)
	former, err := takeLease(t.Context(), s.pool, "r", quick)
	s.must(err)
	_, err = s.pool.Exec(t.Context(), `UPDATE reactions SET lease_until = now()`)
	s.must(err)
	current, err := takeLease(t.Context(), s.pool, "r", defaultTiming)
	s.must(err)

	j := job{Record: s.append("show-a", "paid", 1)[0]}
	for _, err := range []error{former.release(t.Context(), checkpoint{cursor: "1.1"}), former.park(t.Context(), Reaction{}, j, errors.New("no"))} {
		if !errors.Is(err, errLeaseLost) {
			t.Errorf("got %v, want a lost lease", err)
		}
	}
	var cursor domain.Cursor
	s.must(s.pool.QueryRow(t.Context(), `SELECT cursor FROM reactions WHERE lease_holder = $1`, current.holder).Scan(&cursor))
	if got := s.progress(router); cursor != "" || !got.Running || got.Parked != 0 {
		t.Errorf("the checkpoint is %q, and the progress %+v", cursor, got)
	}
}

func TestNoMoreThanTheLimitAreInFlight(t *testing.T) {
	s := newSite(t)
	var done tally
	var inFlight atomic.Int32
	full := make(chan struct{})
	s.start(Reaction{Name: "r", InFlight: 4, Handle: func(ctx context.Context, r domain.Record) error {
		defer inFlight.Add(-1)
		if n := inFlight.Add(1); n > 4 {
			t.Errorf("%d in flight", n)
		}
		return errors.Join(await(ctx, full), done.handle(ctx, r))
	}})
	s.append("show-a", "paid", 200)
	s.eventually("the limit is reached", func() bool { return inFlight.Load() >= 4 })
	close(full)
	s.expect(&done, span(1, 200)...)
}

func TestInOrderKeepsEachStreamsOrderThroughFailures(t *testing.T) {
	s := newSite(t)
	streams := map[string]*tally{"show-a": {}, "show-b": {}}
	s.start(Reaction{Name: "r", InOrder: true, Handle: func(ctx context.Context, r domain.Record) error {
		if r.Stream == "show-a" && r.Version == 7 && len(streams["show-b"].seen()) < 100 {
			return errors.New("not until the other stream has gone ahead")
		}
		return streams[r.Stream].handle(ctx, r)
	}})
	for range 6 {
		s.append("show-a", "paid", 100)
		s.append("show-b", "paid", 100)
	}
	for name, done := range streams {
		s.expect(done, span(1, 600)...)
		if !slices.IsSorted(done.seen()) {
			t.Errorf("%s came as %v", name, done.seen())
		}
	}
}

func TestFromEndSkipsOnlyWhatHappenedWhileSwitchedOff(t *testing.T) {
	for name, c := range map[string]struct {
		servedWithout bool
		away          string
		want          []int64
	}{
		"an outage of a month":  {false, "30 days", []int64{2, 3, 4}},
		"off for a few minutes": {true, "5 minutes", []int64{2, 3, 4}},
		"off for a month":       {true, "30 days", []int64{2, 4}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			var done tally
			mail := Reaction{Name: "mail", FromEnd: true, Handle: done.handle}
			s.append("show-a", "paid", 1)
			_, stop := s.start(mail)
			s.append("show-a", "paid", 1)
			s.expect(&done, 2)
			s.start() // a node without mail, beside one with it, switches nothing off
			stop()

			if c.servedWithout {
				s.start()
			}
			s.append("show-a", "paid", 1)
			_, err := s.pool.Exec(t.Context(), `UPDATE reactions SET lease_until = lease_until - $1::interval, off_since = off_since - $1::interval`, c.away)
			s.must(err)
			s.start(mail)
			s.append("show-a", "paid", 1)
			s.expect(&done, c.want...)
		})
	}
}

func TestAnIllFormedReactionIsRefused(t *testing.T) {
	s := newSite(t)
	handle := new(tally).handle
	for _, reactions := range [][]Reaction{
		{{Handle: handle}},
		{{Name: "r"}},
		{{Name: "r", Handle: handle, InFlight: -1}},
		{{Name: "r", Handle: handle, InOrder: true, Park: true}},
		{{Name: "r", Handle: handle, Queued: true}},
		{{Name: "r", Handle: handle}, {Name: "r", Handle: handle}},
	} {
		if _, err := NewRouter(t.Context(), s.pool, s.log, reactions...); err == nil {
			t.Errorf("%+v was accepted", reactions)
		}
	}
}

// BenchmarkReaction compares a reaction with reading the same events off the feed.
func BenchmarkReaction(b *testing.B) {
	s := newSite(b)
	s.pace = defaultTiming
	for left := b.N; left > 0; left -= 500 {
		s.append("show-a", "paid", min(left, 500))
	}
	b.ResetTimer()
	began := time.Now()
	for q, read := (domain.FeedQuery{Limit: pageSize}), 0; read < b.N; {
		page, err := s.log.Feed(b.Context(), q)
		s.must(err)
		q.After, read = page.Next, read+len(page.Entries)
	}
	reading := time.Since(began)

	b.ResetTimer()
	var done atomic.Int64
	s.start(Reaction{Name: "r", Handle: func(context.Context, domain.Record) error { done.Add(1); return nil }})
	s.eventually("all are handled", func() bool { return done.Load() >= int64(b.N) })
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "events/s")
	b.ReportMetric(float64(b.Elapsed())/float64(reading), "x-reading")
}
