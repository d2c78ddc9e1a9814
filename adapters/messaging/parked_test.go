package messaging

import (
	"context"
	"errors"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"onsale/domain"
)

func TestAJobThatKeepsFailingIsParkedAndCanBeRetriedFromAnyNode(t *testing.T) {
	s := newSite(t)
	var done tally
	var mended atomic.Bool
	var retried atomic.Pointer[domain.Record]
	errHopeless := errors.New("no such \x00mailbox\xff")
	reaction := Reaction{
		Name: "mail", Park: true, InFlight: 1, Hopeless: func(err error) bool { return errors.Is(err, errHopeless) },
		Handle: func(ctx context.Context, r domain.Record) error {
			switch {
			case mended.Load():
				retried.Store(&r)
			case r.Version == 1:
				return context.DeadlineExceeded
			case r.Version == 2:
				return errHopeless
			}
			return done.handle(ctx, r)
		},
	}
	_, stop := s.start(reaction)
	other, _ := s.start()
	records := s.append("show-a", "paid", 4)
	s.expect(&done, 3, 4)
	s.eventually("both wait for staff", func() bool {
		jobs := s.parked(other)
		return len(jobs) == 2 && jobs[0].RetryAt == nil && jobs[1].RetryAt == nil
	})
	jobs := s.parked(other)
	if jobs[0].Attempts != 3 || jobs[1].Attempts != 1 || jobs[1].Error != "no such mailbox?" || jobs[1].EventID != records[1].ID {
		t.Fatalf("parked: %+v", jobs)
	}

	stop()
	mended.Store(true)
	s.start(reaction)
	s.must(other.Retry(t.Context(), jobs[1].ID))
	s.expect(&done, 2, 3, 4)
	if got := *retried.Load(); !reflect.DeepEqual(got, records[1]) {
		t.Errorf("retried %+v, want %+v", got, records[1])
	}
	s.eventually("it leaves the list", func() bool { return len(s.parked(other)) == 1 })
	if err := other.Retry(t.Context(), jobs[1].ID); domain.CodeOf(err) != domain.NotFound {
		t.Errorf("retrying a job that is done: %v", err)
	}
	if n, err := other.RetryAll(t.Context(), "mail"); n != 1 || err != nil {
		t.Errorf("retrying all: %d, %v", n, err)
	}
	s.expect(&done, 1, 2, 3, 4)
}

func TestAStopParksNothing(t *testing.T) {
	s := newSite(t)
	s.pace.parked = []time.Duration{time.Hour}
	var started, second tally
	router, stop := s.start(Reaction{Name: "mail", Park: true, Handle: func(ctx context.Context, r domain.Record) error {
		_ = started.handle(ctx, r)
		<-ctx.Done()
		return errors.New("the connection was closed")
	}})
	s.append("show-a", "paid", 3)
	s.expect(&started, 1, 2, 3)
	stop()
	if jobs := s.parked(router); len(jobs) > 0 {
		t.Errorf("parked: %+v", jobs)
	}
	s.start(Reaction{Name: "mail", Park: true, Handle: second.handle})
	s.expect(&second, 1, 2, 3)
}
