package projections

import (
	"context"
	"maps"
	"slices"
	"sync"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// heads has the latest head that this node has seen of each stream that has grown while its show was in the directory, apart
// from lines. They come from its own commits and from the feed, both of which show only what is durable.
type heads struct {
	mu     sync.Mutex
	byShow map[string]map[string]domain.Head // and then by stream
}

func (h *heads) see(r *domain.Record) {
	if _, ofLine := domain.LineStreams.ShowID(r.Stream); ofLine {
		return
	}
	_, showID, _ := domain.SplitStream(r.Stream)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byShow[showID] == nil {
		h.byShow[showID] = map[string]domain.Head{}
	}
	if r.Version > h.byShow[showID][r.Stream].Version {
		h.byShow[showID][r.Stream] = r.Head()
	}
}

// seePage takes only the last of each run of one stream's records, so no head from within a batch is signed.
func (h *heads) seePage(page domain.Page) {
	for i := range page.Entries {
		if i+1 == len(page.Entries) || page.Entries[i+1].Stream != page.Entries[i].Stream {
			h.see(&page.Entries[i].Record)
		}
	}
}

func (h *heads) of(showID string) map[string]domain.Head {
	h.mu.Lock()
	defer h.mu.Unlock()
	found := map[string]domain.Head{}
	maps.Copy(found, h.byShow[showID])
	return found
}

func (h *heads) forget(gone func(showID string) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.byShow, func(showID string, _ map[string]domain.Head) bool { return gone(showID) })
}

var errNotChecked = domain.Refuse(domain.Unavailable, "this server has yet to read the log's latest state; try again in a moment")

// checkedSummary returns a stream's recent summary. A stored one counts only once the log is known to have its head.
func checkedSummary[V View, S any](ctx context.Context, from *summaries[V, S], id string) (*summary[S], error) {
	if _, err := from.get(ctx, id, (*tracked[S]).recent, summaryTimeout); err != nil {
		return nil, err
	}
	if t := from.known(id); t.checked {
		return t.latest, nil
	}
	return nil, errNotChecked
}

// Checkpoints returns the latest of a show's streams that have events, in order of their names. Like the
// status, they come from memory and from summaries.
func (l *Live) Checkpoints(ctx context.Context, showID string) ([]readmodels.Checkpoint, error) {
	listed, err := l.shows.await(showID)
	if err != nil {
		return nil, err
	}
	seen := l.heads.of(showID)
	if stream := domain.ShowStreams.Stream(showID); seen[stream].Version == 0 {
		s, err := checkedSummary(ctx, l.showSummaries, showID)
		if err != nil {
			return nil, err
		}
		seen[stream] = s.Head
	}
	byStream := map[string]readmodels.Checkpoint{}
	for stream, head := range seen {
		byStream[stream] = readmodels.Checkpoint{Stream: stream, Head: head}
	}
	for _, phase := range listed.PhasesWithRooms() {
		c, err := l.LineCheckpoint(ctx, show.PhaseID(showID, phase.PresaleID()))
		if err != nil {
			return nil, err
		}
		byStream[c.Stream] = c
	}
	var all []readmodels.Checkpoint
	for _, stream := range slices.Sorted(maps.Keys(byStream)) {
		if byStream[stream].Version > 0 {
			all = append(all, byStream[stream])
		}
	}
	return all, nil
}

// LineCheckpoint returns the latest checkpoint of a phase's line. Its version is zero if the line has no events.
func (l *Live) LineCheckpoint(ctx context.Context, phaseID string) (readmodels.Checkpoint, error) {
	if view, ok := l.lines.ifLoaded(phaseID); ok {
		return view.Checkpoint(), nil
	}
	s, err := checkedSummary(ctx, l.lineSummaries, phaseID)
	if err != nil {
		return readmodels.Checkpoint{}, err
	}
	return readmodels.Checkpoint{Stream: domain.LineStreams.Stream(phaseID), Head: s.Head, Line: s.value.Statement}, nil
}
