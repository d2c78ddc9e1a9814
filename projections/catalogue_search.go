package projections

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"onsale/readmodels"
)

const (
	searchesAtOnce = 2
	foundBudget    = 1 << 20
	foundLifetime  = time.Minute // in case the view was wrong, as it is for a stopped show
)

// searches finds the shows of a page of the catalogue. It makes a query once, and again only after a show has changed or foundLifetime has passed.
type searches struct {
	shows   *directory
	began   time.Time
	running *semaphore.Weighted
	found   *otter.Cache[search, []string]
}

type search struct {
	readmodels.CatalogueQuery
	changes uint64 // the directory's
	period  int64  // of foundLifetime
}

func newSearches(shows *directory) *searches {
	return &searches{shows: shows, began: time.Now(), running: semaphore.NewWeighted(searchesAtOnce), found: otter.Must(&otter.Options[search, []string]{
		MaximumWeight: foundBudget,
		Weigher: func(s search, showIDs []string) uint32 {
			return uint32(256 + len(s.Name) + len(s.Venue) + len(s.Words) + len(s.After) + 48*len(showIDs))
		},
	})}
}

// page returns the shows that a query asks for, in order of their start.
func (s *searches) page(ctx context.Context, q readmodels.CatalogueQuery) ([]*listed, error) {
	var last *listed
	if q.After != "" {
		var err error
		if last, err = s.shows.find(q.After, readTimeout); last == nil {
			return nil, err
		}
	}
	if all, complete := s.shows.inMemory(); complete {
		return matching(all, q, last), nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout) // other requests may wait for this search
	defer cancel()
	q.From, q.To = q.From.UTC(), q.To.UTC() // so that equal queries are equal keys
	key := search{q, s.shows.changes.Load(), int64(time.Since(s.began) / foundLifetime)}
	showIDs, err := s.found.Get(ctx, key, otter.LoaderFunc[search, []string](
		func(ctx context.Context, _ search) ([]string, error) { return s.inView(ctx, q, last) }))
	if err != nil {
		slog.WarnContext(ctx, "the catalogue cannot be searched", "error", err)
		return nil, errCannotFollow
	}
	return s.shows.findAll(ctx, showIDs)
}

// inView asks the SQL view, except about the shows whose changes it may lack. Memory has those.
func (s *searches) inView(ctx context.Context, q readmodels.CatalogueQuery, last *listed) ([]string, error) {
	if err := s.running.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.running.Release(1)
	changedIDs := s.shows.changedLately()
	var after *readmodels.Listed
	if last != nil {
		after = &last.Listed
	}
	showIDs, err := s.shows.views.SearchCatalogue(ctx, q, after, changedIDs)
	if err != nil {
		return nil, err
	}
	changed, err := s.shows.findAll(ctx, changedIDs)
	slices.SortFunc(changed, byStart)
	if changed = matching(changed, q, last); err != nil || len(changed) == 0 {
		return showIDs, err
	}
	page, err := s.shows.findAll(ctx, showIDs)
	page = append(page, changed...)
	slices.SortFunc(page, byStart)
	return column(page[:min(len(page), q.Limit)], func(l *listed) string { return l.ID }), err
}

// matching picks a page from shows that are in order of their start. last is that of the page before, or nil.
func matching(shows []*listed, q readmodels.CatalogueQuery, last *listed) (page []*listed) {
	if last != nil {
		i, found := slices.BinarySearchFunc(shows, last, byStart)
		if shows = shows[i:]; found {
			shows = shows[1:]
		}
	}
	for matches := q.Matcher(); len(shows) > 0 && len(page) < q.Limit; shows = shows[1:] {
		if matches(&shows[0].Settings) {
			page = append(page, shows[0])
		}
	}
	return page
}
