package commands

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
)

// presaleCopy is what a node keeps of one presale. The store has the last word on a code, so
// the copy only has to keep wrong and used-up ones away from it.
type presaleCopy struct {
	phaseID string
	madeAt  time.Time
	reading atomic.Bool // only its holder calls apply
	claims  claimQueue

	mu       sync.RWMutex
	loaded   bool
	revision Revision
	key      []byte
	fans     fanSet
	codes    codeSet
	readAt   time.Time     // it has all that was stored before this
	grewAt   time.Time     // when it last gained a fan
	renewed  chan struct{} // closed, and replaced, when readAt moves
}

func newPresaleCopy(phaseID string) *presaleCopy {
	return &presaleCopy{phaseID: phaseID, madeAt: time.Now(), fans: fanSet{}, renewed: make(chan struct{})}
}

func (p *presaleCopy) currentRevision() Revision {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return p.revision
}

// confirm renews the lease if the copy is at the revision that the store had at a time.
func (p *presaleCopy) confirm(stored Revision, at time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if stored != p.revision {
		return false
	}
	p.renew(at)
	return true
}

func (p *presaleCopy) renew(at time.Time) {
	close(p.renewed)
	p.loaded, p.readAt, p.renewed = true, at, make(chan struct{})
}

// apply takes in what a reading has found. It does the slow work before it takes the lock.
func (p *presaleCopy) apply(c PresaleChanges, began time.Time) {
	var fans fanSet
	var codes codeSet
	if c.Whole {
		fans, codes = newFanSet(c.Fans), codeSet{}.with(c.Codes)
		codes.markUsedUp(c.UsedUp...)
	} else if len(c.Codes) > 0 {
		p.mu.RLock()
		codes = codeSet{digests: p.codes.digests, usedUp: slices.Clone(p.codes.usedUp)}
		p.mu.RUnlock()
		codes = codes.with(c.Codes)
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if c.Whole {
		if p.grewAt.After(began) {
			began = time.Time{} // it may lack a fan whom this node has let in, so it refuses nobody before the next poll
		}
		p.fans, p.codes = fans, codes
	} else {
		if len(c.Codes) > 0 {
			p.codes = codes
		}
		p.fans.add(c.Fans)
		p.codes.markUsedUp(c.UsedUp...)
	}
	if len(c.Fans) > 0 {
		p.grewAt = time.Now()
	}
	p.revision, p.key = c.Revision, c.Key
	p.renew(began)
}

// learn takes in what this node has stored, unless the copy has passed it.
func (p *presaleCopy) learn(claims []Claim, r Redemption) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if r.Version < p.revision.Version {
		return
	}
	for i, claim := range claims {
		switch r.Outcomes[i] {
		case ClaimGranted:
			p.fans.add([]uuid.UUID{claim.Fan})
			p.grewAt = time.Now()
		case ClaimUsedUp:
			p.codes.markUsedUp(claim.Code)
		case ClaimUnknown: // it was revoked, which the next poll brings
		}
	}
}

// codeSet is sorted digests, and which of them are known to be used up.
type codeSet struct {
	digests []CodeDigest
	usedUp  []bool
}

// check refuses a code that is not worth asking the store about.
func (s codeSet) check(code CodeDigest) error {
	switch i, found := slices.BinarySearch(s.digests, code); {
	case !found:
		return errUnknownCode
	case s.usedUp[i]:
		return errCodeUsedUp
	}
	return nil
}

func (s codeSet) markUsedUp(codes ...CodeDigest) {
	for _, code := range codes {
		if i, found := slices.BinarySearch(s.digests, code); found {
			s.usedUp[i] = true
		}
	}
}

// with returns a set that also has codes that s lacks. It sorts added.
func (s codeSet) with(added []CodeDigest) codeSet {
	slices.Sort(added)
	size := len(s.digests) + len(added)
	merged := codeSet{digests: make([]CodeDigest, 0, size), usedUp: make([]bool, size)}
	for i, old := range s.digests {
		for len(added) > 0 && added[0] < old {
			merged.digests, added = append(merged.digests, added[0]), added[1:]
		}
		merged.usedUp[len(merged.digests)] = s.usedUp[i]
		merged.digests = append(merged.digests, old)
	}
	merged.digests = append(merged.digests, added...)
	return merged
}
