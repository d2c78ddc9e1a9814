package commands

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/show"
)

// Refusals at a presale's door.
const (
	PresaleLocked domain.Code = "presale_locked"
	UnknownCode   domain.Code = "unknown_code"
	CodeUsedUp    domain.Code = "code_used_up"
)

// No refusal repeats the code.
var (
	errPresaleLocked = domain.Refuse(PresaleLocked, "this presale is for fans with a code or an invitation; unlock it first")
	errUnknownCode   = domain.Refuse(UnknownCode, "this presale has no such code")
	errCodeUsedUp    = domain.Refuse(CodeUsedUp, "this code has been used as often as it may be")
	errPresaleOver   = domain.Refuse(show.SalesClosed, "this presale has closed")
	errPresaleUnread = domain.Refuse(domain.Unavailable, "this presale's codes are being read; try again in a moment")
)

// A node refuses from memory only if it has read the store within the last unlocksLease. Whoever
// lets a fan in, or adds a code, waits as long before answering. So no node refuses what another
// has answered, and a refusal neither waits nor asks.
const (
	unlocksInterval = 100 * time.Millisecond
	unlocksLease    = 2 * unlocksInterval
	// unlocksSilence is how long polls go unanswered before a node refuses from what it has.
	unlocksSilence = time.Second
	// unlocksPatience is how long a request waits for a presale to be read.
	unlocksPatience = 5 * time.Second
	// presaleGrace is how long a presale stays in memory after its close.
	presaleGrace = 10 * time.Minute
)

// PresaleChanges is what a node lacks of one presale.
type PresaleChanges struct {
	Revision Revision
	Whole    bool // it replaces what the node has
	Key      []byte
	Fans     []uuid.UUID
	Codes    []CodeDigest
	UsedUp   []CodeDigest
}

// UnlockStore keeps who has unlocked what. A presale goes by its show.PhaseID.
type UnlockStore interface {
	// Revisions leaves out a presale that has never had a code or an invitation.
	Revisions(ctx context.Context, phaseIDs []string) (map[string]Revision, error)
	// Since returns what was added after a revision, or everything if the presale does not extend it.
	Since(ctx context.Context, phaseID string, have Revision) (PresaleChanges, error)
	// Redeem decides claims in their order, and stores the unlocks. No fan may have two of them.
	Redeem(ctx context.Context, phaseID string, claims []Claim) (Redemption, error)
}

// PresaleTimes knows from memory when presales close.
type PresaleTimes interface {
	// PresaleCloses refuses an unknown show or presale.
	PresaleCloses(showID, presaleID string) (time.Time, error)
	// PresalesAfter returns the PhaseID of each presale that closes after t.
	PresalesAfter(t time.Time) []string
}

// Unlocks decides who may enter a presale. It keeps a copy of each presale that is not over, in
// 9 bytes a code and at most 40 a fan who is in.
type Unlocks struct {
	store UnlockStore
	times PresaleTimes
	now   func() time.Time

	presales sync.Map                  // of *presaleCopy, by PhaseID
	polled   atomic.Pointer[time.Time] // when the store last answered, or there was nothing to ask
	working  sync.WaitGroup
}

// NewUnlocks reads nothing until Run. now is the store's time.
func NewUnlocks(store UnlockStore, times PresaleTimes, now func() time.Time) *Unlocks {
	u := &Unlocks{store: store, times: times, now: now}
	u.polled.Store(new(time.Now()))
	return u
}

// Check refuses a fan who has not unlocked a presale and was not invited. It makes no query.
// The general sale, whose presaleID is "", is open to all.
func (u *Unlocks) Check(ctx context.Context, showID, presaleID, fanID string) error {
	if presaleID == "" {
		return nil
	}
	p, err := u.copyOf(showID, presaleID, presaleGrace)
	if err != nil {
		return err
	}
	fan, err := uuid.Parse(fanID)
	if err != nil {
		return errPresaleLocked
	}
	return u.ask(ctx, p, func() error {
		if !p.fans.has(fan) {
			return errPresaleLocked
		}
		return nil
	})
}

// copyOf refuses a presale that closed more than grace ago.
func (u *Unlocks) copyOf(showID, presaleID string, grace time.Duration) (*presaleCopy, error) {
	closes, err := u.times.PresaleCloses(showID, presaleID)
	if err != nil {
		return nil, err
	}
	if !u.now().Before(closes.Add(grace)) {
		return nil, errPresaleOver
	}
	return u.keep(show.PhaseID(showID, presaleID)), nil
}

func (u *Unlocks) keep(phaseID string) *presaleCopy {
	p, ok := u.presales.Load(phaseID)
	if !ok {
		p, _ = u.presales.LoadOrStore(phaseID, newPresaleCopy(phaseID))
	}
	return p.(*presaleCopy)
}

// ask calls look under the copy's lock. It believes a refusal only from a copy within its lease,
// and otherwise waits for the poll that all requests share.
func (u *Unlocks) ask(ctx context.Context, p *presaleCopy, look func() error) error {
	for asked := time.Now(); ; {
		p.mu.RLock()
		refusal, readAt, renewed, loaded := look(), p.readAt, p.renewed, p.loaded
		p.mu.RUnlock()
		switch {
		case refusal == nil, asked.Sub(readAt) < unlocksLease, loaded && time.Since(*u.polled.Load()) > unlocksSilence:
			return refusal
		case time.Since(asked) > unlocksPatience:
			return errPresaleUnread
		}
		select {
		case <-renewed:
		case <-time.After(unlocksLease):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Run keeps the copies current until ctx ends. It makes no query while no presale is coming or open.
func (u *Unlocks) Run(ctx context.Context) {
	defer u.working.Wait()
	tick := time.NewTicker(unlocksInterval)
	defer tick.Stop()
	for {
		u.poll(ctx)
		select {
		case <-tick.C:
		case <-ctx.Done():
			return
		}
	}
}

func (u *Unlocks) poll(ctx context.Context) {
	phaseIDs := u.times.PresalesAfter(u.now().Add(-presaleGrace))
	u.dropAllBut(phaseIDs)
	began := time.Now()
	var revisions map[string]Revision
	if len(phaseIDs) > 0 {
		asking, cancel := context.WithTimeout(ctx, unlocksPatience)
		defer cancel()
		var err error
		if revisions, err = u.store.Revisions(asking, phaseIDs); err != nil {
			return // the next poll covers it
		}
	}
	u.polled.Store(new(time.Now()))
	for _, id := range phaseIDs {
		// A million codes take a moment to read, which must not hold the other presales up.
		if p := u.keep(id); !p.confirm(revisions[id], began) && p.reading.CompareAndSwap(false, true) {
			u.working.Go(func() { u.read(ctx, p) })
		}
	}
}

func (u *Unlocks) dropAllBut(phaseIDs []string) {
	wanted := make(map[any]bool, len(phaseIDs))
	for _, id := range phaseIDs {
		wanted[id] = true
	}
	for id, p := range u.presales.Range {
		// A request may be waiting for a presale that is newer than the list.
		if !wanted[id] && time.Since(p.(*presaleCopy).madeAt) > unlocksPatience {
			u.presales.Delete(id)
		}
	}
}

func (u *Unlocks) read(ctx context.Context, p *presaleCopy) {
	defer p.reading.Store(false)
	reading, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	began := time.Now()
	changes, err := u.store.Since(reading, p.phaseID, p.currentRevision())
	if err == nil {
		p.apply(changes, began)
	} else if ctx.Err() == nil {
		slog.WarnContext(ctx, "a presale's codes and unlocks could not be read", "presale", p.phaseID, "error", err)
	}
}
