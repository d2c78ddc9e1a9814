package projections

import (
	"context"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

// summaryTimeout is how long a request waits for a newer summary than the node has.
const summaryTimeout = 2 * time.Second

// showSummary is all that is public about a show, apart from its plan and its line.
type showSummary struct {
	Stock     readmodels.Availability
	Presales  map[string]readmodels.Availability // with no listings
	Capacity  int
	PlanStage seating.Point
}

// in returns the counts of one phase, unless it is newer than the summary.
func (s *showSummary) in(presaleID string) (readmodels.Availability, bool) {
	if presaleID == "" {
		return s.Stock, true
	}
	stock, counted := s.Presales[presaleID]
	return stock, counted
}

// summariseShow counts seats as the log has them, so that a summary depends on its version alone.
func summariseShow(m *readmodels.SeatMap) showSummary {
	seats := m.Snapshot(time.Time{}, nil)
	if seats.Empty() {
		return showSummary{}
	}
	s := showSummary{Presales: map[string]readmodels.Availability{}, Capacity: len(seats.Seats), PlanStage: seats.Plan.Stage()}
	for _, p := range seats.Phases.Presales {
		copied := seats
		copied.Seats = slices.Clone(seats.Seats)
		stock, _ := copied.AvailabilityIn(p.ID) // it is the show's own
		stock.Listing, stock.Show, stock.ByAllocation = show.Listing{}, nil, nil
		s.Presales[p.ID] = stock
	}
	s.Stock, _ = seats.AvailabilityIn("") // every show has a general sale
	return s
}

func summariseLine(view *readmodels.Line) line.Summary { return lineAt(view, time.Time{}) }

func lineAt(view *readmodels.Line, now time.Time) (s line.Summary) {
	view.Read(func(l *line.Line) { s = l.Summary(now) })
	return s
}

// Details returns a show's settings, with its stage, and its flags.
func (l *Live) Details(ctx context.Context, showID string) (readmodels.Listed, error) {
	if _, err := l.shows.await(showID); err != nil {
		return readmodels.Listed{}, err
	}
	if m, ok := l.maps.ifLoaded(showID); ok {
		if listing := m.Listing(); !listing.Empty() {
			return readmodels.ListedOf(showID, listing), nil
		}
	}
	s, err := l.showSummaries.get(ctx, showID, func(t *tracked[showSummary]) bool { return t.checked }, summaryTimeout)
	if err != nil {
		return readmodels.Listed{}, err
	}
	details, err := l.shows.await(showID)
	if details.Settings.Stage == nil {
		details.Settings.Stage = &s.PlanStage
	}
	if details.FirstOnsaleAt.IsZero() { // the catalogue's view lacks it
		details.FirstOnsaleAt = s.Stock.FirstOnsaleAt
	}
	return details, err
}

// UsePlan calls use with a show's plan and its version. It may have to fold the show, so the caller
// should cache what it builds from the plan.
func (l *Live) UsePlan(ctx context.Context, showID string, use func(plan *seating.Plan, version int) error) error {
	if err := l.CheckExists(showID); err != nil {
		return err
	}
	return l.maps.visit(ctx, showID, always, func(h *cached[*readmodels.SeatMap]) error {
		l.showSummaries.take(ctx, showID, h)
		if listing := h.view.Listing(); !listing.Empty() {
			return use(listing.Plan, listing.PlanVersion)
		}
		return show.ErrNoShow
	})
}

// PlanVersion returns the latest version of a show's plan that this node has heard of.
// It waits a moment for a wanted version, since a change on another node comes through the feed.
func (l *Live) PlanVersion(showID string, wanted int) (int, error) {
	listed, err := l.shows.awaitUntil(showID, func(s readmodels.Listed) bool { return s.PlanVersion >= wanted })
	return listed.PlanVersion, err
}

// CheckExists refuses an unknown show. It makes no query for a show that is in use.
func (l *Live) CheckExists(showID string) error {
	_, err := l.shows.await(showID)
	return err
}

// CheckPhaseExists is CheckExists for a show.PhaseID, which may also name an unknown presale.
func (l *Live) CheckPhaseExists(phaseID string) error {
	_, err := l.shows.awaitPhase(show.Of(phaseID), show.PresaleOf(phaseID))
	return err
}

// Status returns the document that a phase's line polls.
func (l *Live) Status(ctx context.Context, phaseID string, now time.Time) (readmodels.Status, error) {
	stock, err := l.availability(ctx, show.Of(phaseID), show.PresaleOf(phaseID), now)
	if err != nil {
		return readmodels.Status{}, err
	}
	var summary line.Summary
	if view, ok := l.lines.ifLoaded(phaseID); ok {
		summary = lineAt(view, now)
	} else if stock.Settings.Room != nil {
		summary, err = l.lineSummaries.get(ctx, phaseID, (*tracked[line.Summary]).recent, summaryTimeout)
	}
	return readmodels.StatusOf(stock, summary, now), err
}

func (l *Live) availability(ctx context.Context, showID, presaleID string, now time.Time) (readmodels.Availability, error) {
	if _, err := l.shows.await(showID); err != nil {
		return readmodels.Availability{}, err
	}
	if m, ok := l.maps.ifLoaded(showID); ok {
		if seats := m.Snapshot(now, nil); !seats.Empty() {
			return seats.AvailabilityIn(presaleID)
		}
	}
	s, err := l.showSummaries.get(ctx, showID, (*tracked[showSummary]).recent, summaryTimeout)
	if err != nil {
		return readmodels.Availability{}, err
	}
	details, err := l.shows.awaitPhase(showID, presaleID)
	if err != nil {
		return readmodels.Availability{}, err
	}
	stock, counted := s.in(presaleID)
	if !counted {
		return stock, domain.Refuse(domain.Unavailable, "the seats of this presale have yet to be counted; try again in a moment")
	}
	stock.ByAllocation = s.Stock.ByAllocation
	return stock.For(details.Listing, presaleID)
}

// Shows returns a page of shows, in order of their start.
func (l *Live) Shows(ctx context.Context, q readmodels.CatalogueQuery) ([]readmodels.Listed, error) {
	shows, err := l.searches.page(ctx, q)
	return column(shows, func(s *listed) readmodels.Listed { return s.Listed }), err
}

// ShowChanges grows whenever this node learns of a new or changed show.
func (l *Live) ShowChanges() uint64 { return l.shows.changes.Load() }

// Catalogue is Shows, with how each sale stands. What is left of each may lag by a second or two.
// A show that has no summary yet, and gets none soon, comes without its sale.
func (l *Live) Catalogue(ctx context.Context, q readmodels.CatalogueQuery, now time.Time) ([]readmodels.CatalogueEntry, error) {
	shows, err := l.searches.page(ctx, q)
	ctx, cancel := context.WithTimeout(ctx, summaryTimeout)
	defer cancel()
	return column(shows, func(s *listed) readmodels.CatalogueEntry { return l.catalogueEntry(ctx, s.Listed, now) }), err
}

// entryTimeout is short, since a show's page can do without its entry.
const entryTimeout = time.Second

// KnownEntry returns a show as the catalogue has it, but waits for no new show, and has no summary made.
func (l *Live) KnownEntry(showID string, now time.Time) (entry readmodels.CatalogueEntry, found bool) {
	listed, _ := l.shows.find(showID, entryTimeout) // the directory logs a failure
	if listed == nil {
		return entry, false
	}
	noWait, cancel := context.WithCancel(context.Background())
	cancel()
	return l.catalogueEntry(noWait, listed.Listed, now), true
}

func (l *Live) catalogueEntry(ctx context.Context, listed readmodels.Listed, now time.Time) readmodels.CatalogueEntry {
	seats, known := anySummary(ctx, l.showSummaries, listed.ID)
	var queue line.Summary
	if known && listed.NeedsPass() {
		queue, known = anySummary(ctx, l.lineSummaries, listed.ID)
	}
	if !known {
		return readmodels.CatalogueEntry{Listed: listed}
	}
	seats.Stock.Listing = listed.Listing
	facts := readmodels.SaleFacts{Availability: seats.Stock, LinePaused: len(queue.Pauses) > 0, Shuffled: queue.SizeIsFixed()}
	return readmodels.CatalogueEntry{Listed: listed, Sale: new(readmodels.SaleOf(facts, now)), Pauses: queue.Pauses}
}

// anySummary returns the latest summary, however old. If there is none, it waits for one to be
// made until ctx ends.
func anySummary[V View, S any](ctx context.Context, from *summaries[V, S], showID string) (none S, ok bool) {
	if t := from.known(showID); t.latest == nil && t.broken == nil && ctx.Err() == nil {
		_ = from.refresh(ctx, showID) // keepUnloaded logs a failure
	}
	t := from.known(showID)
	if t.latest == nil || t.broken != nil {
		return none, false
	}
	return t.latest.value, true
}
