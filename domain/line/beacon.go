package line

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// The schedule of drand's quicknet, which is the beacon.
const (
	beaconGenesis = 1692803367 // when round 1 was due, in Unix seconds
	beaconPeriod  = 3 * time.Second
)

const (
	// BeaconLead is the least time between fixing a line's size and its round, so that fans see the size first.
	BeaconLead = 3 * time.Second
	// BeaconPatience is how long after its size was fixed a line waits for its round.
	BeaconPatience = 30 * time.Second
)

// RoundDueAt is when the beacon publishes a round.
func RoundDueAt(round uint64) time.Time {
	return time.Unix(beaconGenesis, 0).UTC().Add(time.Duration(round-1) * beaconPeriod)
}

// RoundFor returns the round of a line whose size is fixed at this time.
func RoundFor(fixedAt time.Time) uint64 {
	sinceFirst := max(fixedAt.Add(BeaconLead).Sub(RoundDueAt(1)), 0)
	return uint64((sinceFirst+beaconPeriod-1)/beaconPeriod) + 1
}

// Beacon is how a line stands with the round that it waits for, or has waited for.
type Beacon struct {
	Round     uint64 // zero if the line does not use the beacon, or its size is not fixed yet
	Size      int
	FixedAt   time.Time
	Signature string // of the round, in hexadecimal, once it has come
	Missed    bool
}

// Awaited reports whether the size is fixed and the shuffle waits for the round.
func (b Beacon) Awaited() bool { return b.Round != 0 && b.Signature == "" && !b.Missed }

// Beacon returns how the line stands with its round.
func (l *Line) Beacon() Beacon { return l.beacon }

// Mixed is the key of a shuffle that uses a round of the beacon. docs/proof.md specifies it.
func (s Seed) Mixed(round uint64, signature []byte) Seed {
	return sha256.Sum256(slices.Concat(s[:], binary.BigEndian.AppendUint64(nil, round), signature))
}

func (l *Line) applyShuffle(e *Shuffled) error {
	seed, err := hex.DecodeString(e.Seed)
	if err != nil || len(seed) != len(Seed{}) {
		return fmt.Errorf("%q is not a seed", e.Seed)
	}
	key := Seed(seed)
	if l.beacon.Signature != "" {
		signature, err := hex.DecodeString(l.beacon.Signature)
		if err != nil {
			return fmt.Errorf("%q is not the signature of a round", l.beacon.Signature)
		}
		key = key.Mixed(l.beacon.Round, signature)
	}
	l.seed, l.shuffle = e.Seed, NewShuffle(key, e.Size)
	return nil
}

// Draw shuffles a line that waits for its round.
type Draw struct {
	Seed  Seed
	Round uint64
	// Signature is the round's, and has been verified. It is nil if the beacon has just failed to give it.
	Signature []byte
}

// Decide gives up on the beacon only after BeaconPatience. A postponement no longer matters: the on-sale had come.
func (c Draw) Decide(l *Line, now time.Time) ([]domain.Event, error) {
	if !c.Changes(l.beacon, now) {
		return nil, nil
	}
	if l.commitment != c.Seed.Commitment() {
		return nil, errOtherSeed
	}
	shuffled := &Shuffled{Size: l.beacon.Size, Seed: c.Seed.String()}
	if c.Signature == nil {
		return []domain.Event{&BeaconMissed{Round: c.Round}, shuffled}, nil
	}
	return []domain.Event{&BeaconDrawn{Round: c.Round, Signature: hex.EncodeToString(c.Signature)}, shuffled}, nil
}

// Changes reports whether Decide has anything to record.
func (c Draw) Changes(b Beacon, now time.Time) bool {
	if !b.Awaited() || c.Round != b.Round || now.Before(RoundDueAt(b.Round)) {
		return false
	}
	return c.Signature != nil || now.Sub(b.FixedAt) >= BeaconPatience
}

// Answer is empty.
func (Draw) Answer(*Line) struct{} { return struct{}{} }
