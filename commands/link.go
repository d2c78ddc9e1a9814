package commands

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

const (
	linkTimeout = time.Minute // the show may have to be loaded
	// linkMemory is how long a node remembers that a stream is noted. Noting it again stores nothing.
	linkMemory = 24 * time.Hour
)

// Links notes in a show's stream that its door has been used, or one of its lines shuffled. It
// does so after the commit and in the background, so no fan waits for it, and a show never names a
// record that was not stored. A note that fails is made after the next entry or call, on any node.
type Links struct {
	shows *writer.Writers[*show.Show]

	mu      sync.Mutex
	noted   map[string]context.CancelFunc // by stream; also while the note is on its way
	closed  bool
	running sync.WaitGroup
}

// NewLinks starts nothing.
func NewLinks(shows *writer.Writers[*show.Show]) *Links {
	return &Links{shows: shows, noted: map[string]context.CancelFunc{}}
}

// Hear takes what the writer of a line or a door has committed. It does not block.
func (ls *Links) Hear(facts []domain.Fact) {
	n := slices.IndexFunc(facts, isWorthALink)
	if n < 0 {
		return
	}
	link := facts[n].Record
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.closed || ls.noted[link.Stream] != nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), linkTimeout)
	ls.noted[link.Stream] = cancel
	ls.running.Go(func() {
		defer cancel()
		ls.note(ctx, show.Link{Stream: link.Stream, Version: link.Version, Hash: link.Hash.String()})
	})
}

// isWorthALink leaves a line alone before its shuffle, so that joining does not load the show.
func isWorthALink(f domain.Fact) bool {
	switch f.Event.(type) {
	case *line.Shuffled, *line.FansCalled:
		return true
	}
	_, isDoor := domain.DoorStreams.ShowID(f.Stream)
	return isDoor
}

func (ls *Links) note(ctx context.Context, c show.Link) {
	_, showID, _ := domain.SplitStream(c.Stream)
	_, err := writer.DoReserved(ctx, ls.shows, showID, bySystem, c)
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if err == nil {
		time.AfterFunc(linkMemory, func() {
			ls.mu.Lock()
			defer ls.mu.Unlock()
			delete(ls.noted, c.Stream)
		})
	} else if !ls.closed {
		delete(ls.noted, c.Stream)
		slog.WarnContext(ctx, "a stream was not noted in its show; its next commit tries again", "stream", c.Stream, "error", err)
	}
}

// Close gives up the notes that are on their way.
func (ls *Links) Close() {
	ls.mu.Lock()
	ls.closed = true
	for _, cancel := range ls.noted {
		cancel()
	}
	ls.mu.Unlock()
	ls.running.Wait()
}
