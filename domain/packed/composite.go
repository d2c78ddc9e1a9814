package packed

import (
	"reflect"
	"unsafe"
)

const maxFields = 255

// structCoder writes a bit for each field, and then the fields that are not zero.
func structCoder(fields []field) coder {
	maskBytes := len(fields)/8 + 1
	write := func(w *writer, p unsafe.Pointer) (set bool) {
		mask := len(w.b)
		w.b = append(w.b, make([]byte, maskBytes)...)
		for n := range fields {
			if f, start := &fields[n], len(w.b); f.write(w, unsafe.Add(p, f.offset)) {
				w.b[mask+n/8] |= 1 << (n % 8)
				set = true
			} else {
				w.b = w.b[:start]
			}
		}
		return set
	}
	read := func(r *reader, p unsafe.Pointer) {
		var mask [maxFields/8 + 1]byte
		copy(mask[:], r.take(maskBytes))
		for n := range fields {
			if mask[n/8]>>(n%8)&1 == 1 {
				fields[n].read(r, unsafe.Add(p, fields[n].offset))
			}
		}
	}
	return coder{write: write, read: read, fields: fields}
}

func (c *coder) writeEach(w *writer, first unsafe.Pointer, count int, size uintptr) (set bool) {
	for i := range uintptr(count) {
		set = c.write(w, unsafe.Add(first, i*size)) || set
	}
	return set
}

func (c *coder) readEach(r *reader, first unsafe.Pointer, count int, size uintptr) {
	for i := range uintptr(count) {
		c.read(r, unsafe.Add(first, i*size))
	}
}

func arrayCoder(t reflect.Type, element *coder) coder {
	count, size := t.Len(), t.Elem().Size()
	return coder{
		write: func(w *writer, p unsafe.Pointer) bool { return element.writeEach(w, p, count, size) },
		read:  func(r *reader, p unsafe.Pointer) { element.readEach(r, p, count, size) },
	}
}

func pointerCoder(t reflect.Type, target *coder) coder {
	of, size := t.Elem(), t.Elem().Size()
	write := func(w *writer, p unsafe.Pointer) bool {
		to := *(*unsafe.Pointer)(p)
		if w.reference(to, size) {
			target.write(w, to)
		}
		return to != nil
	}
	read := func(r *reader, p unsafe.Pointer) {
		to, follows := r.reference(size)
		if follows {
			to = r.remember(reflect.New(of).UnsafePointer(), size)
			target.read(r, to)
		}
		*(*unsafe.Pointer)(p) = to
	}
	return coder{write: write, read: read}
}

// sliceHeader is how Go lays out any slice.
type sliceHeader struct {
	first    unsafe.Pointer
	len, cap int
}

// sliceCoder gives an unpacked slice no spare capacity, so appending to it changes no slice that shares it.
func sliceCoder(t reflect.Type, element *coder) coder {
	size, raw := t.Elem().Size(), t.Elem().Kind() == reflect.Uint8
	write := func(w *writer, p unsafe.Pointer) bool {
		s := (*sliceHeader)(p)
		w.number(uint64(s.len))
		switch {
		case !w.reference(s.first, uintptr(s.len)*size):
		case raw:
			w.b = append(w.b, *(*[]byte)(p)...)
		default:
			element.writeEach(w, s.first, s.len, size)
		}
		return s.first != nil
	}
	read := func(r *reader, p unsafe.Pointer) {
		count := r.count()
		first, follows := r.reference(uintptr(count) * size)
		if follows {
			first = r.remember(reflect.MakeSlice(t, count, count).UnsafePointer(), uintptr(count)*size)
		}
		*(*sliceHeader)(p) = sliceHeader{first, count, count}
		switch {
		case !follows:
		case raw:
			copy(*(*[]byte)(p), r.take(count))
		default:
			element.readEach(r, first, count, size)
		}
	}
	return coder{write: write, read: read}
}

// mapSize stands for the size of any map in a reference. Nothing else is that large.
const mapSize = ^uintptr(0)

// mapCoder writes the entries in no fixed order.
func mapCoder(t reflect.Type, keys, values *coder) coder {
	newEntry := func() (key, value reflect.Value, keyAt, valueAt unsafe.Pointer) {
		key, value = reflect.New(t.Key()), reflect.New(t.Elem())
		return key.Elem(), value.Elem(), key.UnsafePointer(), value.UnsafePointer()
	}
	write := func(w *writer, p unsafe.Pointer) bool {
		table := *(*unsafe.Pointer)(p) // a map is a pointer
		if w.reference(table, mapSize) {
			m := reflect.NewAt(t, p).Elem()
			w.number(uint64(m.Len()))
			key, value, keyAt, valueAt := newEntry()
			for entries := m.MapRange(); entries.Next(); {
				key.SetIterKey(entries)
				value.SetIterValue(entries)
				keys.write(w, keyAt)
				values.write(w, valueAt)
			}
		}
		return table != nil
	}
	read := func(r *reader, p unsafe.Pointer) {
		table, follows := r.reference(mapSize)
		if follows {
			count := r.count()
			m := reflect.MakeMapWithSize(t, count)
			table = r.remember(m.UnsafePointer(), mapSize)
			key, value, keyAt, valueAt := newEntry()
			for range count {
				key.SetZero()
				value.SetZero()
				keys.read(r, keyAt)
				values.read(r, valueAt)
				m.SetMapIndex(key, value)
			}
		}
		*(*unsafe.Pointer)(p) = table
	}
	return coder{write: write, read: read}
}
