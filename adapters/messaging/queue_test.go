package messaging

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// queue adds a job for each order, as parts of an event with this version.
func (s *site) queue(reaction string, version int64, orders ...string) {
	s.Helper()
	var parts []Part
	for _, order := range orders {
		parts = append(parts, Part{ID: uuid.NewSHA1(uuid.Nil, []byte(order)), Data: fmt.Appendf(nil, `{"order_id":%q,"first":%d}`, order, version)})
	}
	s.must(Queue{s.pool}.Add(s.Context(), reaction, domain.Record{Stream: "show-a", Version: version, Type: "changed"}, parts))
}

func TestQueuedJobsAreNotParkedUntilTheyFail(t *testing.T) {
	s := newSite(t)
	var started tally
	var waits atomic.Int32
	proceed := make(chan struct{})
	router, _ := s.start(Reaction{
		Name: "r", Queued: true, Park: true, Hopeless: func(error) bool { return true },
		Handle: func(ctx context.Context, r domain.Record) error {
			if waits.Add(1) <= 4 {
				return ErrLater
			}
			return errors.Join(started.handle(ctx, r), await(ctx, proceed), errors.New("no such mailbox"))
		},
	})
	s.append("show-a", "paid", 1)
	s.queue("r", 7, "a.1", "a.2")
	s.expect(&started, 7, 7)
	if n, err := router.RetryAll(t.Context(), "r"); n != 0 || err != nil || len(s.parked(router)) != 0 || s.progress(router) != (Progress{Reaction: "r", Running: true, Queued: 2}) {
		t.Errorf("before any failure, %d jobs are retried (%v), and the progress is %+v", n, err, s.progress(router))
	}

	close(proceed)
	s.eventually("both are parked", func() bool { return s.progress(router).Parked == 2 })
	about, err := router.ParkedAbout(t.Context(), "fan", []string{"a.2", "a.3"})
	if err != nil || len(about) != 1 || about[0].OrderID != "a.2" || !about[0].Hopeless || about[0].Attempts != 1 {
		t.Errorf("parked about one order: %+v, %v", about, err)
	}
}

func TestAJobQueuedAgainWhileItRunsIsDoneOnceMore(t *testing.T) {
	s := newSite(t)
	var started tally
	proceed := make(chan struct{})
	router, _ := s.start(Reaction{Name: "r", Queued: true, Park: true, Handle: func(ctx context.Context, r domain.Record) error {
		if want := `{"order_id":"a.1","first":1}`; string(r.Data) != want {
			t.Errorf("the job has %s, want %s", r.Data, want)
		}
		return errors.Join(started.handle(ctx, r), await(ctx, proceed))
	}})
	s.queue("r", 1, "a.1")
	s.expect(&started, 1)
	for _, version := range []int64{2, 3, 2} {
		s.queue("r", version, "a.1")
	}
	close(proceed)
	s.eventually("the queue is empty", func() bool { return s.progress(router).Queued == 0 })
	s.expect(&started, 1, 3)
}

func TestAReactionThatIsBehindAnotherWaitsForItsJobs(t *testing.T) {
	s := newSite(t)
	var done tally
	_, err := NewRouter(t.Context(), s.pool, s.log, Reaction{Name: "first", Handle: done.handle}, Reaction{Name: "last", Handle: done.handle})
	s.must(err)
	s.queue("last", 2, "a.1")
	s.queue("first", 1, "a.1")
	last, err := takeLease(t.Context(), s.pool, "last", quick)
	s.must(err)
	due := func() int {
		jobs, err := last.dueJobs(t.Context(), []string{"first"})
		s.must(err)
		return len(jobs)
	}
	if due() != 0 {
		t.Error("its job is due before the other's")
	}
	s.start(Reaction{Name: "first", Queued: true, Park: true, Handle: done.handle})
	s.eventually("its job is due", func() bool { return due() == 1 })
	s.expect(&done, 1)
}

func TestAFailingJobIsTriedAtLeastHourlyForOverADay(t *testing.T) {
	var total time.Duration
	for _, pause := range defaultTiming.parked {
		if total += pause; pause > time.Hour {
			t.Errorf("a pause of %s", pause)
		}
	}
	if total <= 25*time.Hour {
		t.Errorf("it is given up after %s", total)
	}
}
