package audit

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"time"

	"onsale/domain"
)

// chain checks what holds of any stream, whatever its events say.
type chain struct {
	*findings

	head domain.Head
	at   time.Time
	ids  map[[16]byte]int64 // the version that first had each
}

func newChain(found *findings) *chain {
	return &chain{findings: found, ids: map[[16]byte]int64{}}
}

// check goes on from the record as stored, right or wrong, so that one broken
// link is reported where it is and not at every record after it.
func (c *chain) check(r *domain.Record) {
	if want := c.head.Version + 1; r.Version != want {
		c.flag(VersionGap, "version %d stands where %d should: events were removed, added or reordered", r.Version, want)
	}
	if want := hashOf(c.head.Hash, r); r.Hash != want {
		c.flag(HashChain, "the stored hash is %x, but the record hashes to %x: it, or what came just before it, was changed; compare it with a backup", r.Hash[:], want[:])
	}
	if r.Stream != c.stream {
		c.flag(ForeignRecord, "the record belongs to the stream %q", r.Stream)
	}
	if r.At.Before(c.at) {
		c.flag(TimeOrder, "its time, %s, is before that of the event it follows, %s", instant(r.At), instant(c.at))
	}
	if first, seen := c.ids[r.ID]; seen {
		c.flag(RepeatedID, "version %d has the event id %s too", first, r.ID)
	} else {
		c.ids[r.ID] = r.Version
	}
	c.head, c.at = domain.Head{Version: r.Version, Hash: r.Hash}, r.At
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
