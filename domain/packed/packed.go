// Package packed turns a fold's state into bytes and back, for snapshots and for the orders that
// have ended. It works from the Go type, unexported fields too, so no field can be forgotten.
// The libraries for gob, CBOR and MessagePack skip those fields, and copy what two pointers share.
//
// Equal pointers, the same map, and slices with the same start and length are still shared
// after unpacking. A pointer into a slice or a struct is not: it gets a copy of its own.
// A field with the tag `packed:"-"` is left out. An interface, a function, a channel or a lock
// without that tag is an error.
//
// The bytes name no fields, so only a type with the same Shape can read them. They never go into the log.
package packed

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"sync"
	"unsafe"

	"onsale/domain"
)

// Append packs what pointer points to, and appends it to b.
func Append(b []byte, pointer any) ([]byte, error) {
	v := reflect.ValueOf(pointer)
	root := compiledFor(v.Type().Elem())
	if root.err != nil {
		return b, root.err
	}
	w := &writer{b: b}
	root.write(w, v.UnsafePointer())
	return w.b, nil
}

// Read unpacks the value at the start of b into the struct that pointer points to. The struct keeps
// only the fields that are left out, and shares no memory with b. After an error it must not be used.
func Read(b []byte, pointer any) error {
	return read(&reader{b: b, size: len(b), strings: make([]string, 1)}, pointer)
}

// ReadFrom is Read for a value of the given size that is too large to have in memory twice.
func ReadFrom(source io.Reader, size int, pointer any) error {
	return read(&reader{source: source, size: size, strings: make([]string, 1024)}, pointer)
}

func read(r *reader, pointer any) (err error) {
	v := reflect.ValueOf(pointer)
	t := v.Type().Elem()
	root := compiledFor(t)
	if root.err != nil {
		return root.err
	}
	for _, f := range root.fields {
		reflect.NewAt(f.of, unsafe.Add(v.UnsafePointer(), f.offset)).Elem().SetZero()
	}
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the bytes are not a packed %s: %v", t, p)
		}
	}()
	root.read(r, v.UnsafePointer())
	return nil
}

// Shape is a digest of the names, order and types of all the fields that pointer leads to.
func Shape(pointer any) (string, error) {
	root := compiledFor(reflect.TypeOf(pointer).Elem())
	return root.shape, root.err
}

// coder packs the values of one type.
type coder struct {
	// write reports whether the value is other than zero. A struct stores only such fields.
	write func(w *writer, p unsafe.Pointer) (set bool)
	// read needs a zero value at p.
	read   func(r *reader, p unsafe.Pointer)
	fields []field // of a struct
}

type field struct {
	*coder
	of     reflect.Type
	offset uintptr
}

type compiled struct {
	*coder
	shape string
	err   error
}

var compiledTypes sync.Map // of reflect.Type to *compiled

func compiledFor(t reflect.Type) *compiled {
	known, _ := compiledTypes.Load(t)
	root, ok := known.(*compiled)
	if !ok {
		c := &compiler{coders: map[reflect.Type]*coder{}}
		top := c.coderOf(t, t.String())
		root = &compiled{top, domain.Digest(c.shape.String()), c.err}
		compiledTypes.Store(t, root)
	}
	return root
}

// compiler makes a coder for a type and for each type that it leads to.
type compiler struct {
	coders map[reflect.Type]*coder
	shape  strings.Builder
	err    error
}

// coderOf returns a coder that may still be empty, if the type leads back to itself.
func (c *compiler) coderOf(t reflect.Type, path string) *coder {
	fmt.Fprintln(&c.shape, path, t, t.Kind())
	if c.coders[t] == nil {
		made := &coder{}
		c.coders[t] = made
		*made = c.compile(t, path)
	}
	return c.coders[t]
}

func (c *compiler) compile(t reflect.Type, path string) coder {
	if plain, ok := plainCoder(t); ok {
		return plain
	}
	switch kind := t.Kind(); {
	case strings.HasPrefix(t.PkgPath(), "sync"), t.PkgPath() == "unique": // these mean something only in this process
	case kind == reflect.Struct && t.NumField() <= maxFields:
		var fields []field
		for f := range t.Fields() {
			if f.Tag.Get("packed") != "-" {
				fields = append(fields, field{c.coderOf(f.Type, path+"."+f.Name), f.Type, f.Offset})
			}
		}
		return structCoder(fields)
	case kind == reflect.Array:
		return arrayCoder(t, c.coderOf(t.Elem(), path))
	case kind == reflect.Pointer:
		return pointerCoder(t, c.coderOf(t.Elem(), path))
	case kind == reflect.Slice:
		return sliceCoder(t, c.coderOf(t.Elem(), path))
	case kind == reflect.Map:
		return mapCoder(t, c.coderOf(t.Key(), path), c.coderOf(t.Elem(), path))
	}
	c.err = errors.Join(c.err, fmt.Errorf("%s is a %s, which cannot be packed; if it is no part of the state, tag it `packed:\"-\"`", path, t))
	return coder{}
}
