package audit

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"time"

	"github.com/cloudflare/circl/sign/bls"
)

// Beacon is the rule that a line's size is fixed before its round exists, and that the round is quicknet's own.
const Beacon Rule = "beacon"

// What drand has published about quicknet.
const (
	quicknetGenesis = 1692803367
	quicknetPeriod  = 3 // seconds
	quicknetKey     = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451" +
		"0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)

const (
	beaconLead     = 3 * time.Second
	beaconPatience = 30 * time.Second
)

func roundDue(round uint64) time.Time {
	return time.Unix(quicknetGenesis+(int64(min(round, 1<<40))-1)*quicknetPeriod, 0)
}

// isRound takes only the compressed form of a signature. Another form of it would give another shuffle.
func isRound(round uint64, signature []byte) bool {
	var key bls.PublicKey[bls.KeyG2SigG1]
	published, _ := hex.DecodeString(quicknetKey)
	message := sha256.Sum256(binary.BigEndian.AppendUint64(nil, round))
	return len(signature) == 48 && key.UnmarshalBinary(published) == nil && bls.Verify(&key, message[:], signature)
}

// BeaconUse is what became of a line's round.
type BeaconUse struct {
	Round uint64 `json:"round"`
	// State is waiting, verified, forged, or missed: the round did not come, and the seed alone was used.
	State string `json:"state"`
}

func (b *BeaconUse) String() string {
	return map[string]string{
		"waiting":  "is awaited",
		"verified": "has quicknet's signature",
		"forged":   "does NOT have quicknet's signature",
		"missed":   "was NOT used: the log says that it did not come, so the seed alone decided the order",
	}[b.State]
}

// draw is a line's dealings with the beacon.
type draw struct {
	BeaconUse
	size      int
	fixedAt   time.Time
	endedAt   int64  // the version of BeaconDrawn or BeaconMissed
	signature []byte // nil unless the round was drawn
}

// key returns what a seed shuffles with. The draw may be nil.
func (d *draw) key(seed []byte) []byte {
	if d == nil || d.signature == nil {
		return seed
	}
	sum := sha256.Sum256(slices.Concat(seed, binary.BigEndian.AppendUint64(nil, d.Round), d.signature))
	return sum[:]
}

var beaconEvents = eventTypes[*lineChecker]{
	"LineSizeFixed.v1": on((*lineChecker).lineSizeFixed),
	"BeaconDrawn.v1":   on((*lineChecker).beaconDrawn),
	"BeaconMissed.v1":  on((*lineChecker).beaconMissed),
}

// beaconEvent has the fields of all three events.
type beaconEvent struct {
	Size      int    `json:"size"`
	Round     uint64 `json:"round"`
	Signature string `json:"signature"`
}

func (c *lineChecker) lineSizeFixed(e *beaconEvent) {
	if c.draw != nil || c.shuffle != nil {
		c.flag(Beacon, "the line's size is fixed a second time")
		return
	}
	c.checkClosing(e.Size, true)
	switch earliest := c.now.Add(beaconLead); {
	case e.Round < 1 || roundDue(e.Round).Before(earliest):
		c.flag(Beacon, "the size is fixed at %s, but its round %d was due at %s: the round could be known first", instant(c.now), e.Round, instant(roundDue(e.Round)))
	case e.Round > 1 && !roundDue(e.Round-1).Before(earliest):
		c.flag(Beacon, "round %d is not the first that is due 3 s or more after %s", e.Round, instant(c.now))
	}
	c.draw = &draw{BeaconUse: BeaconUse{Round: e.Round, State: "waiting"}, size: c.joined.length, fixedAt: c.now}
}

// checkClosing checks the event after which fans join behind the shuffle.
func (c *lineChecker) checkClosing(size int, withBeacon bool) {
	if size != c.joined.length {
		c.flag(Shuffle, "the shuffle takes %s, but the line has %d", plural(size, "place"), c.joined.length)
	}
	at := c.now
	c.assume(Shuffle, "the shuffle's size is fixed before the on-sale", func(s *settings) bool { return !at.Before(s.OnsaleAt) })
	c.assumeState(Beacon, "the use of the beacon is not as the room's settings say", func(s *showState) bool { return s.beacon == withBeacon })
}

// shuffledSize checks the size that a shuffle states, and returns the one that it should have.
func (c *lineChecker) shuffledSize(stated int) int {
	if c.draw == nil {
		c.checkClosing(stated, false)
		return c.joined.length
	}
	if stated != c.draw.size {
		c.flag(Shuffle, "the shuffle takes %s, but its size was fixed at %d", plural(stated, "place"), c.draw.size)
	}
	if c.draw.endedAt != c.version-1 {
		c.flag(Beacon, "the shuffle does not directly follow its round, or the event that gives the round up")
	}
	return c.draw.size
}

// endWait reports whether the line was waiting for a round.
func (c *lineChecker) endWait(round uint64) bool {
	if c.draw == nil || c.draw.endedAt != 0 {
		c.flag(Beacon, "the line waits for no round")
		return false
	}
	if round != c.draw.Round {
		c.flag(Beacon, "this is round %d, but the line waits for round %d", round, c.draw.Round)
	}
	c.draw.endedAt = c.version
	return true
}

func (c *lineChecker) beaconDrawn(e *beaconEvent) {
	if !c.endWait(e.Round) {
		return
	}
	signature, err := hex.DecodeString(e.Signature)
	c.draw.State, c.draw.signature = "verified", signature
	if err != nil || !isRound(c.draw.Round, signature) {
		c.draw.State = "forged"
		c.flag(Beacon, "%.100q is not quicknet's signature of round %d: the round is forged", e.Signature, c.draw.Round)
	} else if due := roundDue(c.draw.Round); c.now.Before(due) {
		c.flag(Beacon, "round %d is recorded at %s, before it was due at %s: the log's times are too early", e.Round, instant(c.now), instant(due))
	}
}

func (c *lineChecker) beaconMissed(e *beaconEvent) {
	if !c.endWait(e.Round) {
		return
	}
	c.draw.State = "missed"
	if waited := c.now.Sub(c.draw.fixedAt); waited < beaconPatience {
		c.flag(Beacon, "the round is given up after %s, and a line waits %s", waited, beaconPatience)
	}
}

func (c *lineChecker) finishDraw(s *Stream) {
	if c.draw == nil {
		return
	}
	s.Beacon = new(c.draw.BeaconUse)
	if c.draw.endedAt != 0 && c.shuffle == nil {
		c.flagAt(c.draw.endedAt, Beacon, "the wait for the round ends, but no shuffle follows")
	}
}
