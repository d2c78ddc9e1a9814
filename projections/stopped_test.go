package projections_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
	"onsale/projections/audit"
)

// garbled is a log in which one record reads wrongly until it is mended.
type garbled struct {
	projections.Log
	head   domain.Head
	garble func(*domain.Record)
	mended atomic.Bool
}

func (l *garbled) see(r *domain.Record) {
	if r.Head() == l.head && !l.mended.Load() {
		l.garble(r)
	}
}

func (l *garbled) seePage(page domain.Page) domain.Page {
	for i := range page.Entries {
		l.see(&page.Entries[i].Record)
	}
	return page
}

func (l *garbled) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	return l.Log.Read(ctx, stream, after, func(r domain.Record) error { l.see(&r); return each(r) })
}

func (l *garbled) Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	page, err := l.Log.Feed(ctx, q)
	return l.seePage(page), err
}

func (l *garbled) Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error {
	return l.Log.Follow(ctx, q, func(page domain.Page) error { return each(l.seePage(page)) })
}

func TestABrokenEventStopsOnlyItsShowsViewsUntilItCanBeRead(t *testing.T) {
	for cause, garble := range map[string]func(*domain.Record){
		"unknown event type": func(r *domain.Record) { r.Type = fromTheFuture{}.EventType() },
		"is not a valid":     func(r *domain.Record) { r.Data = []byte(`{"seat_ids": 7}`) },
		"invalid meta":       func(r *domain.Record) { r.Meta = []byte(`7`) },
		"0x00":               func(r *domain.Record) { r.Data = []byte(`{"order_id": "a.\u0000", "seat_ids": []}`) },
	} {
		t.Run(cause, func(t *testing.T) {
			s := newSite(t)
			a, b := s.newSale("a", 1), s.newSale("b", 2)
			a.sell(60).store()
			b.sell(30).store()
			broken := a.facts[20+slices.IndexFunc(a.facts[20:], func(f domain.Fact) bool { _, ok := f.Event.(*show.SeatsHeld); return ok })]
			log, runner := &garbled{Log: s.log, head: broken.Head(), garble: garble}, s.runner()
			runner.Log = log

			wantStopped := func() {
				t.Helper()
				b.wantViews()
				expect.OK(t, s.views.CheckNotStopped(t.Context(), b.id))
				where := fmt.Sprintf("show a have stopped at version %d of %d", broken.Version-1, len(a.facts))
				if err := fmt.Sprint(s.views.CheckNotStopped(t.Context(), "")); !strings.Contains(err, where) || !strings.Contains(err, cause) {
					t.Errorf("got %s, want %q and the cause", err, where)
				}
				if f := s.audit(); len(f) != 1 || f[0].Rule != audit.ViewDiffers || f[0].Version != broken.Version {
					t.Errorf("the audit found %+v, want only that the views have stopped", f)
				}
			}
			for range 2 {
				expect.OK(t, runner.CatchUp(t.Context()))
				wantStopped()
				a.sell(10).store()
				b.sell(10).store()
			}
			expect.OK(t, runner.Rebuild(t.Context(), func(int) {}))
			wantStopped()

			log.mended.Store(true)
			s.background(runner.Run)
			expect.Eventually(t, "the show's views resume by themselves, in mid-sale", func() bool {
				a.sell(1).store()
				return s.views.CheckNotStopped(t.Context(), "") == nil
			})
			expect.OK(t, runner.CatchUp(t.Context()))
			a.wantViews()
			s.wantAudited()
		})
	}
}

func TestAViewThatAnUpgradeAddsIsFilledByItself(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.try(show.JoinWaitlist{FanID: "fan", OrderID: "a.offer", Party: show.Party{Quantity: 2, Categories: []string{"Guest"}}})
	s.store()
	expect.OK(t, s.runner().CatchUp(t.Context()))
	_, err := s.pool.Exec(t.Context(), `DELETE FROM views.waitlists; UPDATE views.checkpoint SET rebuild_at = now()`) // as the migration leaves it
	expect.OK(t, err)
	s.wantAudited()

	s.background(s.runner().Run)
	s.background(s.runner().Run)
	expect.Eventually(t, "the place is listed", func() bool {
		places, err := s.views.FanWaitlists(t.Context(), []string{"fan"}, "")
		return err == nil && len(places) == 1
	})
	due, err := s.views.RebuildDue(t.Context())
	expect.OK(t, err)
	expect.Equal(t, "another rebuild is due", due, false)
}
