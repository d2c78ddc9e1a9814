package audit

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"time"

	"onsale/domain"
)

// AheadOfClock is the rule that no event's time is still to come.
const AheadOfClock Rule = "ahead-of-clock"

// clockTolerance allows for two machines whose clocks are only roughly in step.
const clockTolerance = time.Minute

// chain checks what holds of any stream, whatever its events say.
type chain struct {
	*findings

	head domain.Head
	at   time.Time
	now  func() time.Time // nil if there is no clock to go by
	ids  idList

	saved []domain.Head // those not yet reached, by version
}

// newChain takes the saved heads in order of their versions.
func newChain(found *findings, saved []domain.Head, now func() time.Time) *chain {
	return &chain{findings: found, now: now, saved: saved}
}

// check continues from the record as stored, right or wrong, so that a broken link is reported
// once and not at every later record.
func (c *chain) check(r *hashed) {
	if want := c.head.Version + 1; r.Version != want {
		c.flag(VersionGap, "version %d stands where %d should: events were removed, added or reordered", r.Version, want)
	}
	if r.Hash != r.sum {
		c.flag(HashChain, "the stored hash is %x, but the record hashes to %x: it, or what came just before it, was changed; compare it with a backup", r.Hash[:], r.sum[:])
	}
	if r.Stream != c.stream {
		c.flag(ForeignRecord, "the record belongs to the stream %q", r.Stream)
	}
	if r.At.Before(c.at) {
		c.flag(TimeOrder, "its time, %s, is before that of the event it follows, %s", instant(r.At), instant(c.at))
	}
	if earlier := c.ids.add(r.ID); earlier != 0 {
		c.flag(RepeatedID, "record %d of the stream has the event id %s too", earlier, r.ID)
	}
	c.head, c.at = domain.Head{Version: r.Version, Hash: r.Hash}, r.At
	for ; len(c.saved) > 0 && c.saved[0].Version <= r.Version; c.saved = c.saved[1:] {
		if saved := c.saved[0]; saved != c.head {
			c.flagAt(saved.Version, Rewritten, "this version had the hash %s when its head was saved, and now has not: it, or something before it, was rewritten", saved.Hash)
		}
	}
}

func (c *chain) finish() {
	if c.now != nil {
		if now := c.now(); c.at.Sub(now) > clockTolerance {
			c.flag(AheadOfClock, "its time, %s, is still to come at %s: the database's clock has been wrong, or is wrong now", instant(c.at), instant(now))
		}
	}
	if len(c.saved) == 0 {
		return
	}
	if reached := c.saved[len(c.saved)-1].Version; c.head.Version == 0 {
		c.flagAt(reached, Vanished, "the stream had reached this version when its head was saved, and is now gone")
	} else {
		c.flagAt(reached, Shortened, "the stream had reached this version when its head was saved, and now ends at version %d", c.head.Version)
	}
}

// hashOf follows the specification in docs/events.md.
func hashOf(previous domain.Hash, r *domain.Record) (sum domain.Hash) {
	h := sha256.New()
	var length [8]byte
	for _, field := range [...][]byte{
		previous[:],
		[]byte(r.Stream),
		[]byte(strconv.FormatInt(r.Version, 10)),
		[]byte(r.ID.String()),
		[]byte(r.Type),
		[]byte(strconv.FormatInt(r.At.UnixMicro(), 10)),
		r.Data,
		r.Meta,
	} {
		binary.BigEndian.PutUint64(length[:], uint64(len(field)))
		h.Write(length[:])
		h.Write(field)
	}
	h.Sum(sum[:0])
	return sum
}
