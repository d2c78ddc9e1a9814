package domain

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
)

// Registration makes one version of an event known to a Codec.
type Registration struct {
	Type    string // as it is stored
	Meaning string // in one line, for those who read the log
	// DecodedAs is the type that folds see: Type itself, unless that is superseded.
	DecodedAs string

	shape reflect.Type
}

// Register describes the event type E, which is a pointer to a struct.
func Register[E Event](meaning string) Registration {
	r := Registration{Meaning: meaning, shape: reflect.TypeFor[E]().Elem()}
	r.Type, r.DecodedAs = r.New().EventType(), upcast(r.New()).EventType()
	return r
}

// New returns an empty event of this type.
func (r Registration) New() Event {
	e, _ := reflect.TypeAssert[Event](reflect.New(r.shape)) // Register took the shape from an Event
	return e
}

// Superseded is an older version of an event. It is decoded as the current one.
type Superseded interface {
	Upcast() Event
}

func upcast(e Event) Event {
	if old, ok := e.(Superseded); ok {
		return upcast(old.Upcast())
	}
	return e
}

// Codec decodes the event types of one kind of stream.
type Codec struct {
	types map[string]Registration
}

// NewCodec takes every version of every event.
func NewCodec(types ...Registration) Codec {
	c := Codec{types: make(map[string]Registration, len(types))}
	for _, t := range types {
		c.types[t.Type] = t
	}
	return c
}

var strictly = json.RejectUnknownMembers(true)

// Decode returns the event in r, in its current version. An unknown type, version or field
// is an error, never skipped: it may be the one that sold a seat.
func (c Codec) Decode(r Record) (Fact, error) {
	t, ok := c.types[r.Type]
	if !ok {
		return Fact{Record: r}, fmt.Errorf("%s version %d has the unknown event type %q: upgrade onsale to the release that wrote it", r.Stream, r.Version, r.Type)
	}
	e := t.New()
	if err := json.Unmarshal(r.Data, e, strictly); err != nil {
		return Fact{Record: r}, fmt.Errorf("%s version %d is not a valid %s: %w", r.Stream, r.Version, r.Type, err)
	}
	return Fact{Record: r, Event: upcast(e)}, nil
}

// Types returns every version of every event, ordered by type.
func (c Codec) Types() []Registration {
	types := make([]Registration, 0, len(c.types))
	for _, name := range slices.Sorted(maps.Keys(c.types)) {
		types = append(types, c.types[name])
	}
	return types
}

// Events returns an empty event of each current type, ordered by type.
func (c Codec) Events() (events []Event) {
	for _, t := range c.Types() {
		if t.Type == t.DecodedAs {
			events = append(events, t.New())
		}
	}
	return events
}

// Name returns the name of the event that a stored type is decoded as, or "" for an unknown
// type. Tables of events are keyed by it, so a new version changes none of them.
func (c Codec) Name(storedType string) string { return withoutVersion(c.types[storedType].DecodedAs) }

// StoredTypes returns every type that is decoded as an event with one of these names.
func (c Codec) StoredTypes(names ...string) (types []string) {
	for _, t := range c.Types() {
		if slices.Contains(names, c.Name(t.Type)) {
			types = append(types, t.Type)
		}
	}
	return types
}
