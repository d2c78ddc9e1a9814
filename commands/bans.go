package commands

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"onsale/commands/wait"
	"onsale/domain"
)

// Banned refuses a fan whom staff have banned.
const Banned domain.Code = "banned"

var errBanned = domain.Refuse(Banned, "this account may not buy tickets here; if that is a mistake, contact the box office")

const (
	bansInterval = 250 * time.Millisecond
	// bansSpread is how long a change takes to reach every node that is in good health.
	bansSpread = bansInterval + 150*time.Millisecond
	// listTimeout bounds one reading of a list.
	listTimeout = 30 * time.Second
)

// BanChanges is what a node lacks of the banned fans.
type BanChanges struct {
	Revision Revision
	Whole    bool // Fans replaces what the node has
	Fans     []uuid.UUID
	// ByAddress says that some ban is on an address or a domain, so it may cover a new account.
	ByAddress bool
}

// BannedFans is where a node reads who is banned.
type BannedFans interface {
	// Since returns the fans who were banned after a revision, or all if the list does not extend it.
	Since(ctx context.Context, have Revision) (BanChanges, error)
	// Among returns those of some fans who are banned.
	Among(ctx context.Context, fanIDs []uuid.UUID) ([]uuid.UUID, error)
}

// Bans is a node's copy of who is banned, in at most 40 bytes a fan. It stays in force while
// the store is away.
type Bans struct {
	store BannedFans

	reading  sync.Mutex
	revision Revision

	mu        sync.RWMutex
	fans      fanSet
	byAddress bool
}

// NewBans reads who is banned.
func NewBans(ctx context.Context, store BannedFans) (*Bans, error) {
	b := &Bans{store: store, fans: fanSet{}}
	return b, b.Refresh(ctx)
}

// Check refuses a banned fan. It makes no query.
func (b *Bans) Check(fanID string) error {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if len(b.fans) == 0 {
		return nil
	}
	if id, err := uuid.Parse(fanID); err == nil && b.fans.has(id) {
		return errBanned
	}
	return nil
}

// Run polls for changes until ctx ends.
func (b *Bans) Run(ctx context.Context) {
	for wait.For(ctx, bansInterval) == nil {
		_ = b.Refresh(ctx) // the next poll covers a failure
	}
}

// Refresh brings the copy up to date.
func (b *Bans) Refresh(ctx context.Context) error {
	b.reading.Lock()
	defer b.reading.Unlock()
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	changes, err := b.store.Since(ctx, b.revision)
	if err != nil {
		return err
	}
	var whole fanSet
	if changes.Whole {
		whole = newFanSet(changes.Fans) // before the lock, which every hold takes
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if changes.Whole {
		b.fans = whole
	} else {
		b.fans.add(changes.Fans)
	}
	b.revision, b.byAddress = changes.Revision, changes.ByAddress
	return nil
}

// AwaitNew comes between making accounts and handing out their tokens. If a ban covers one of
// them, it returns only once the nodes know, so that a bot cannot sign up and hold at once.
func (b *Bans) AwaitNew(ctx context.Context, fanIDs ...uuid.UUID) error {
	b.mu.RLock()
	byAddress := b.byAddress
	b.mu.RUnlock()
	if !byAddress {
		return nil
	}
	banned, err := b.store.Among(ctx, fanIDs)
	if err != nil || len(banned) == 0 {
		return err
	}
	if slices.ContainsFunc(banned, func(id uuid.UUID) bool { return b.Check(id.String()) == nil }) {
		if err := b.Refresh(ctx); err != nil {
			return err
		}
	}
	return wait.For(ctx, bansSpread)
}

type fanSet map[uuid.UUID]struct{}

func newFanSet(ids []uuid.UUID) fanSet {
	s := make(fanSet, len(ids))
	s.add(ids)
	return s
}

func (s fanSet) has(id uuid.UUID) bool {
	_, ok := s[id]
	return ok
}

func (s fanSet) add(ids []uuid.UUID) {
	for _, id := range ids {
		s[id] = struct{}{}
	}
}
