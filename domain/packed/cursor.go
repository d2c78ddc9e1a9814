package packed

import (
	"encoding/binary"
	"hash/maphash"
	"io"
	"slices"
	"unsafe"
)

// A pointer, a slice or a map is written as a reference. Any number from firstShared on names a
// value that was written earlier.
const (
	isNil = iota
	valueFollows
	firstShared
)

// writer is the state of one Append.
type writer struct {
	b       []byte
	written map[extent]uint32 // the number of each value that a reference has led to
}

// extent tells values apart by their memory and not by their type, since a heap may know an
// order under another type. An address is stable, because Go does not move what is on its heap.
type extent struct{ address, size uintptr }

func (w *writer) number(n uint64) { w.b = binary.AppendUvarint(w.b, n) }

// reference reports whether the caller must write the value.
func (w *writer) reference(to unsafe.Pointer, size uintptr) (follows bool) {
	if to == nil {
		w.number(isNil)
		return false
	}
	e := extent{uintptr(to), size}
	if n, shared := w.written[e]; shared {
		w.number(firstShared + uint64(n))
		return false
	}
	if w.written == nil {
		w.written = map[extent]uint32{}
	}
	w.written[e] = uint32(len(w.written))
	w.number(valueFollows)
	return true
}

// reader is the state of one Read. Its methods panic at bytes that no writer can have made.
type reader struct {
	b       []byte // what is at hand
	at      int
	source  io.Reader // of more, or nil
	size    int       // of all the bytes, at most
	values  []value   // by number
	strings []string  // recent ones, by their hash
}

type value struct {
	at   unsafe.Pointer
	size uintptr
}

// fetch tries to have n bytes at hand. It overwrites those that have been taken.
func (r *reader) fetch(n int) {
	const ahead = 64 << 10
	if r.source == nil {
		return
	}
	r.b, r.at = slices.Grow(append(r.b[:0], r.b[r.at:]...), max(n, ahead)), 0
	got, err := io.ReadFull(r.source, r.b[len(r.b):cap(r.b)])
	r.b = r.b[:len(r.b)+got]
	if err != nil { // if bytes are missing, the caller finds out
		r.source = nil
	}
}

func (r *reader) number() uint64 {
	if len(r.b)-r.at < binary.MaxVarintLen64 {
		r.fetch(binary.MaxVarintLen64)
	}
	n, length := binary.Uvarint(r.b[r.at:])
	if length <= 0 {
		panic("a number is cut short")
	}
	r.at += length
	return n
}

// count reads a number of elements. Each has taken at least one byte, which bounds what is allocated for them.
func (r *reader) count() int {
	n := r.number()
	if n > uint64(r.size) {
		panic("there are more elements than bytes")
	}
	return int(n)
}

// take returns bytes that are valid until the reader's next use.
func (r *reader) take(n int) []byte {
	if len(r.b)-r.at < n {
		r.fetch(n)
	}
	rest := slices.Clip(r.b[r.at:])
	r.at += n
	return rest[:n]
}

// reference returns nil or an earlier value, or reports that the caller must read the value and remember it.
func (r *reader) reference(size uintptr) (to unsafe.Pointer, follows bool) {
	n := r.number()
	switch {
	case n == valueFollows:
		return nil, true
	case n == isNil:
		return nil, false
	case r.values[n-firstShared].size != size:
		panic("a shared value has another size")
	}
	return r.values[n-firstShared].at, false
}

func (r *reader) remember(at unsafe.Pointer, size uintptr) unsafe.Pointer {
	if len(r.values) == cap(r.values) {
		r.values = slices.Grow(r.values, len(r.values)) // append grows by a quarter, which leaves far more garbage
	}
	r.values = append(r.values, value{at, size})
	return at
}

var stringSeed = maphash.MakeSeed()

// intern saves the memory of strings that repeat, such as a currency, or a fan's id within an order.
func (r *reader) intern(text []byte) string {
	recent := &r.strings[maphash.Bytes(stringSeed, text)%uint64(len(r.strings))]
	if *recent != string(text) {
		*recent = string(text)
	}
	return *recent
}
