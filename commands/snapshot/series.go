package snapshot

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/packed"
)

// Policy says when a snapshot is taken. Bytes are those of Record.Size, which the time of a fold follows.
type Policy struct {
	FirstBytes int // that a stream must have before it gets a snapshot
	MoreBytes  int // that must follow a snapshot before the next
	// Once those bytes are there, the snapshot waits for a time of Quiet without events, but no longer than MaxWait.
	Quiet, MaxWait time.Duration
}

// DefaultPolicy gives no snapshot to a show of under about 6,000 events, which folds in 50 ms.
var DefaultPolicy = Policy{FirstBytes: 4 << 20, MoreBytes: 1 << 20, Quiet: time.Second, MaxWait: 10 * time.Second}

// restFactor times what a snapshot took passes before the next. So a very large state, or a slow
// store, gets fewer snapshots.
const restFactor = 10

// Series is the snapshots of one fold in memory. Any goroutine may use it. A nil Series has none.
type Series struct {
	keeper *Keeper
	key    Key

	mu        sync.Mutex
	size      int // of the last snapshot when packed, or zero before the first
	unsaved   int // bytes folded since
	foldedAt  time.Time
	worthFrom time.Time // when unsaved became enough for a snapshot, or zero
	restUntil time.Time
	putting   bool
}

// Series begins the snapshots of a fold that is about to be loaded.
func (k *Keeper) Series(stream, fold string) *Series {
	if k == nil {
		return nil
	}
	return &Series{keeper: k, key: Key{stream, fold}}
}

// Load fills the struct that state points to, and returns the head at which it stands. If there is no
// snapshot that matches the log, ok is false, and the caller must start from a new state.
func (s *Series) Load(ctx context.Context, state any) (_ domain.Head, ok bool) {
	if s == nil {
		return domain.Head{}, false
	}
	var stored Snapshot
	err := s.keeper.store.Get(ctx, s.key, func(found Snapshot, compressed io.Reader) error {
		stored = found
		return unpack(found, compressed, state)
	})
	if err == nil && stored.Version != 0 { // only now, so that a load needs one connection at a time
		err = s.keeper.checkHead(ctx, stored)
	}
	if errors.Is(err, errUnusable) { // if it stayed, one that is ahead of the log would keep out newer ones
		err = errors.Join(err, s.keeper.store.Discard(ctx, stored))
	}
	if err != nil {
		slog.WarnContext(ctx, "a stream is folded without its snapshot", "stream", s.key.Stream, "fold", s.key.Fold, "reason", err)
	}
	if err != nil || stored.Version == 0 {
		return domain.Head{}, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.size = stored.Size
	return stored.Head, true
}

// Folded counts events that the state has taken in.
func (s *Series) Folded(facts ...domain.Fact) {
	if s == nil || len(facts) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range facts {
		s.unsaved += facts[i].Size()
	}
	enough := s.keeper.policy.MoreBytes
	if s.size == 0 {
		enough = s.keeper.policy.FirstBytes
	}
	s.foldedAt = time.Now()
	if s.worthFrom.IsZero() && s.unsaved >= enough {
		s.worthFrom = s.foldedAt
	}
}

// DueIn says how long the next snapshot should still wait, if one is worth taking.
func (s *Series) DueIn() (wait time.Duration, worthTaking bool) {
	if s == nil {
		return 0, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	policy := &s.keeper.policy
	switch {
	case s.worthFrom.IsZero():
		return 0, false
	case s.putting:
		return policy.Quiet, true
	}
	wait = min(policy.Quiet-time.Since(s.foldedAt), policy.MaxWait-time.Since(s.worthFrom))
	return max(wait, time.Until(s.restUntil), 0), true
}

// Take packs the struct that state points to, which must not change meanwhile, and stores it in
// the background. Every event up to head must be durable. A snapshot that fails is not tried again.
func (s *Series) Take(head domain.Head, state any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	began, log := time.Now(), slog.With("stream", s.key.Stream, "fold", s.key.Fold)
	b := make([]byte, 0, s.size+s.unsaved/4) // a state grows by less than that share of its events
	s.unsaved, s.worthFrom = 0, time.Time{}
	format, err := formatOf(state)
	if err == nil {
		b, err = packed.Append(b, state)
	}
	if err != nil {
		log.Error("a state cannot be packed", "error", err)
		return
	}
	s.size, s.putting = len(b), true
	s.keeper.putting.Go(func() {
		if err := s.keeper.put(Snapshot{Key: s.key, Head: head, Format: format, Size: len(b)}, b); err != nil {
			log.Warn("a snapshot was not stored, so the next load reads more events", "error", err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.putting, s.restUntil = false, time.Now().Add(restFactor*time.Since(began))
	})
}
