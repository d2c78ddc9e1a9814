// Package domain holds what every stream shares: the stored record, its hash
// chain, the feed's cursor and the refusal. Nothing under domain/ does I/O,
// reads a clock or draws a random number.
package domain

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"
	"time"

	"github.com/google/uuid"
)

// Record is one stored event. Data and Meta are JSON, and a store gives back
// exactly the bytes it was given, because those are the bytes that are hashed.
type Record struct {
	Stream  string
	Version int64 // from 1, with no gaps
	ID      uuid.UUID
	Type    string
	Data    []byte
	Meta    []byte
	At      time.Time // whole microseconds, UTC
	Hash    Hash
}

// Hash links a record to everything before it in its stream. The hash before a
// stream's first record is all zeros.
type Hash [sha256.Size]byte

// String gives the hash in lower-case hexadecimal.
func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// Head is the end of a stream. The zero Head is that of an empty stream.
type Head struct {
	Version int64
	Hash    Hash
}

// Head is the head of a stream that ends with r.
func (r *Record) Head() Head { return Head{Version: r.Version, Hash: r.Hash} }

// Sum is the hash that r must carry when it follows a record hashed prev.
// docs/events.md specifies it, with a test vector.
func (r *Record) Sum(prev Hash) Hash {
	var stack [1024]byte
	var digits [20]byte
	b := appendField(stack[:0], prev[:])
	b = appendField(b, r.Stream)
	b = appendField(b, strconv.AppendInt(digits[:0], r.Version, 10))
	b = appendField(b, r.ID.String())
	b = appendField(b, r.Type)
	b = appendField(b, strconv.AppendInt(digits[:0], r.At.UnixMicro(), 10))
	b = appendField(b, r.Data)
	b = appendField(b, r.Meta)
	return sha256.Sum256(b)
}

func appendField[T string | []byte](b []byte, field T) []byte {
	return append(binary.BigEndian.AppendUint64(b, uint64(len(field))), field...)
}

// After returns r placed directly after head: versioned and hashed.
func (r Record) After(head Head) Record {
	r.Version = head.Version + 1
	r.Hash = r.Sum(head.Hash)
	return r
}

// Size bounds the bytes that r adds to an append in any store.
func (r *Record) Size() int {
	const envelope = 256 // id, time, hash and framing
	return len(r.Data) + len(r.Meta) + len(r.Type) + envelope
}
