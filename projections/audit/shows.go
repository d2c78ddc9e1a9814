package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"onsale/domain"
)

// maxShowsAtOnce bounds the shows that are read side by side, each with its books in memory.
const maxShowsAtOnce = 4

// shows lists the streams to audit, by show. It includes those that only the saved heads, the state, the
// proofs, the views or a ledger knows, since they may have been deleted from the log.
func (a *auditor) shows(ctx context.Context) (map[string][]string, error) {
	names := slices.Collect(maps.Keys(a.heads))
	names = slices.AppendSeq(names, maps.Keys(a.Heads))
	names = slices.AppendSeq(names, maps.Keys(a.exhibits))
	names = slices.AppendSeq(names, maps.Keys(a.unsigned))
	names = append(names, a.State.streams(a.ShowID)...)
	for _, ledger := range a.ledgers {
		for id := range ledger.shows {
			names = append(names, domain.ShowStreams.Stream(id))
		}
	}
	addViews := func(views Views) (err error) {
		showIDs := []string{a.ShowID}
		if a.ShowID == "" {
			showIDs, err = views.ShowIDs(ctx)
		}
		for _, id := range showIDs {
			names = append(names, domain.ShowStreams.Stream(id))
			if _, _, stopped := views.StoppedAt(id); stopped {
				a.stopped[id] = true
			}
		}
		return err
	}
	if a.Views != nil {
		if err := a.Views(ctx, addViews); err != nil {
			return nil, err
		}
	}
	slices.Sort(names)
	shows := map[string][]string{}
	for _, name := range slices.Compact(names) {
		if _, id, _ := domain.SplitStream(name); a.covers(name) {
			shows[id] = append(shows[id], name)
		}
	}
	return shows, nil
}

// reading is a show whose streams are being read. show is set once done has given nil.
type reading struct {
	show *showAudit
	done chan error
}

// auditShows reads several shows at a time. All else happens on the caller's goroutine, in the order of their ids.
func (a *auditor) auditShows(ctx context.Context, shows map[string][]string) error {
	var readers sync.WaitGroup
	defer readers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var queue []*reading
	finishDownTo := func(left int) (err error) {
		for ; err == nil && len(queue) > left; queue = slices.Delete(queue, 0, 1) {
			if err = <-queue[0].done; err == nil {
				err = a.finish(ctx, queue[0].show)
			}
		}
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(shows)) {
		entries, err := a.entriesOf(id)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if a.passOver(id, shows[id], entries) {
			continue
		}
		r, last := &reading{done: make(chan error, 1)}, a.State.of(id)
		readers.Go(func() {
			r.done <- a.inViews(ctx, func(views Views) error {
				r.show = a.newShowAudit(id, last, views, entries)
				return r.show.read(ctx, shows[id])
			})
		})
		queue = append(queue, r)
		if err := finishDownTo(min(runtime.GOMAXPROCS(0), maxShowsAtOnce) - 1); err != nil {
			return err
		}
	}
	err := finishDownTo(0)
	for _, s := range a.undecided {
		if err == nil {
			a.statement.decide(s)
			err = a.keep(s)
		}
	}
	return err
}

// inViews gives look nil in an audit without views.
func (a *auditor) inViews(ctx context.Context, look func(Views) error) error {
	if a.Views == nil {
		return look(nil)
	}
	return a.Views(ctx, look)
}

// finish takes a show that has been read.
func (a *auditor) finish(ctx context.Context, s *showAudit) error {
	if err := s.reconcile(ctx); err != nil {
		return fmt.Errorf("reconcile %s: %w", s.id, err)
	}
	if s.ifReported != nil {
		a.undecided = append(a.undecided, s)
		return nil
	}
	return a.keep(s)
}

// keep takes a show whose audit is complete into the report and the state.
func (a *auditor) keep(s *showAudit) error {
	if a.State != nil {
		a.remember(s)
	}
	a.results = slices.AppendSeq(a.results, maps.Values(s.byStream))
	if a.AfterShow == nil {
		return nil
	}
	return a.AfterShow()
}
