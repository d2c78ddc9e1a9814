package packed

import (
	"reflect"
	"time"
	"unsafe"
)

// plainCoder returns the coder of a type that has no parts.
func plainCoder(t reflect.Type) (coder, bool) {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[time.Time]():
		return coder{write: writeTime, read: readTime}, true
	case kind == reflect.String:
		return coder{write: writeString, read: readString}, true
	case kind < reflect.Bool || kind > reflect.Float64 || kind == reflect.Uintptr:
		return coder{}, false
	case t.Size() == 1:
		return bitsCoder[uint8](), true
	case t.Size() == 2:
		return bitsCoder[uint16](), true
	case t.Size() == 4:
		return bitsCoder[uint32](), true
	}
	return bitsCoder[uint64](), true
}

// bitsCoder packs any number or bool of T's size by its bits.
func bitsCoder[T uint8 | uint16 | uint32 | uint64]() coder {
	return coder{
		write: func(w *writer, p unsafe.Pointer) bool {
			w.number(uint64(*(*T)(p)))
			return *(*T)(p) != 0
		},
		read: func(r *reader, p unsafe.Pointer) { *(*T)(p) = T(r.number()) },
	}
}

func writeString(w *writer, p unsafe.Pointer) bool {
	s := *(*string)(p)
	w.number(uint64(len(s)))
	w.b = append(w.b, s...)
	return s != ""
}

func readString(r *reader, p unsafe.Pointer) { *(*string)(p) = r.intern(r.take(r.count())) }

// writeTime keeps the instant and its offset from UTC, as the log does.
func writeTime(w *writer, p unsafe.Pointer) bool {
	t := (*time.Time)(p)
	_, offset := t.Zone()
	w.number(uint64(t.Unix()))
	w.number(uint64(t.Nanosecond()))
	w.number(uint64(offset))
	return !t.IsZero()
}

func readTime(r *reader, p unsafe.Pointer) {
	t := time.Unix(int64(r.number()), int64(r.number())).UTC()
	if offset := int(r.number()); offset != 0 {
		t = t.In(time.FixedZone("", offset))
	}
	*(*time.Time)(p) = t
}
