package commands

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"

	"onsale/commands/wait"
	"onsale/domain"
)

// Limits of one presale's unlocking on one node.
const (
	maxClaimsWaiting = 16_384
	maxClaimsInBatch = 2048
	redeemTimeout    = 10 * time.Second
)

// Unlocked is a presale that a fan may enter.
type Unlocked struct {
	ShowID, PresaleID string
	Invited           bool
	Batch             int64 // of their code, or 0
	At                time.Time
}

// Claim is a fan's try with a code.
type Claim struct {
	Fan  uuid.UUID
	Code CodeDigest
}

// ClaimOutcome is what came of a Claim.
type ClaimOutcome int

// A fan who was in already is granted their claim, and spends nothing.
const (
	ClaimGranted ClaimOutcome = iota
	ClaimUnknown
	ClaimUsedUp
)

// Redemption is what came of a batch of claims.
type Redemption struct {
	Outcomes []ClaimOutcome
	Version  int64
	// Alone says that no other node is running, so none has to learn of it.
	Alone bool
}

// Unlock binds one use of a code to a fan. It may be called before the presale opens, and not after
// it has closed. When it returns nil, every node lets the fan in.
//
// guess hears whether the code is a wrong one, unless the fan is in already. Its error takes the
// place of the answer.
func (u *Unlocks) Unlock(ctx context.Context, showID, presaleID, fanID, typed string, guess func(wrong bool) error) error {
	p, err := u.copyOf(showID, presaleID, 0)
	if err != nil {
		return err
	}
	var claim Claim
	if claim.Fan, err = uuid.Parse(fanID); err != nil {
		return errUnknownCode
	}
	code := canonicalCode(typed)
	var in bool
	var grewAt time.Time
	err = u.ask(ctx, p, func() error {
		if in, grewAt = p.fans.has(claim.Fan), p.grewAt; in {
			return nil
		}
		claim.Code = newDigester(p.key).of(code)
		return p.codes.check(claim.Code)
	})
	switch {
	case in: // this may be the second of two taps, and the first may not have reached the other nodes
		return wait.For(ctx, unlocksLease-time.Since(grewAt))
	case err != nil && !errors.Is(err, errUnknownCode) && !errors.Is(err, errCodeUsedUp):
		return err
	}
	if err := cmp.Or(guess(errors.Is(err, errUnknownCode)), err); err != nil {
		return err
	}
	return u.redeem(ctx, p, claim)
}

// claimQueue gathers claims while the batch before them is stored.
type claimQueue struct {
	mu      sync.Mutex
	waiting []*waitingClaim
	running bool
}

type waitingClaim struct {
	Claim
	done  chan struct{}
	err   error
	alone bool
}

func (u *Unlocks) redeem(ctx context.Context, p *presaleCopy, claim Claim) error {
	w, q := &waitingClaim{Claim: claim, done: make(chan struct{})}, &p.claims
	q.mu.Lock()
	if len(q.waiting) >= maxClaimsWaiting {
		q.mu.Unlock()
		return domain.Refuse(domain.Overloaded, "too many fans are unlocking this presale; try again in a moment")
	}
	q.waiting = append(q.waiting, w)
	if !q.running {
		q.running = true
		go u.storeClaims(context.WithoutCancel(ctx), p)
	}
	q.mu.Unlock()

	select {
	case <-w.done:
	case <-ctx.Done():
		return ctx.Err()
	}
	if w.err != nil || w.alone {
		return w.err
	}
	return wait.For(ctx, unlocksLease)
}

func (u *Unlocks) storeClaims(ctx context.Context, p *presaleCopy) {
	for batch := p.claims.take(); len(batch) > 0; batch = p.claims.take() {
		claims := make([]Claim, len(batch))
		for i, w := range batch {
			claims[i] = w.Claim
		}
		storing, cancel := context.WithTimeout(ctx, redeemTimeout)
		result, err := u.store.Redeem(storing, p.phaseID, claims)
		cancel()
		if err == nil {
			p.learn(claims, result)
		}
		for i, w := range batch {
			w.err, w.alone = err, result.Alone
			if err == nil {
				w.err = result.Outcomes[i].refusal()
			}
			close(w.done)
		}
	}
}

func (o ClaimOutcome) refusal() error {
	return [...]error{ClaimGranted: nil, ClaimUnknown: errUnknownCode, ClaimUsedUp: errCodeUsedUp}[o]
}

// take returns the next batch. A fan's second claim stays for the batch after it.
func (q *claimQueue) take() (batch []*waitingClaim) {
	q.mu.Lock()
	defer q.mu.Unlock()
	var left []*waitingClaim
	fans := fanSet{}
	for _, w := range q.waiting {
		if len(batch) == maxClaimsInBatch || fans.has(w.Fan) {
			left = append(left, w)
			continue
		}
		batch, fans[w.Fan] = append(batch, w), struct{}{}
	}
	q.waiting, q.running = left, len(batch) > 0
	return batch
}
