package domain

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Event is a fact, before it is encoded into a Record. Its type name and JSON
// fields are a storage format: once released they never change, and a new shape
// takes a new schema number.
type Event interface {
	EventType() string
}

// Superseded is an older version of an event, which is decoded as the current one.
type Superseded interface {
	Upcast() Event
}

// Fact is a stored record together with its decoded event.
type Fact struct {
	Record
	Event Event
}

// Codec decodes the event types of one kind of stream.
type Codec struct {
	types map[string]reflect.Type
}

// NewCodec takes a nil pointer to each event type.
func NewCodec(events ...Event) Codec {
	c := Codec{types: make(map[string]reflect.Type, len(events))}
	for _, e := range events {
		c.types[e.EventType()] = reflect.TypeOf(e).Elem()
	}
	return c
}

// Decode returns the event in r. An unknown type is an error, never skipped: it
// may be the one that sold a seat.
func (c Codec) Decode(r Record) (Fact, error) {
	t, ok := c.types[r.Type]
	if !ok {
		return Fact{Record: r}, fmt.Errorf("%s version %d has the unknown event type %q: upgrade onsale to the release that wrote it", r.Stream, r.Version, r.Type)
	}
	e := newEvent(t)
	if err := json.Unmarshal(r.Data, e); err != nil {
		return Fact{Record: r}, fmt.Errorf("%s version %d is not a valid %s: %w", r.Stream, r.Version, r.Type, err)
	}
	if old, ok := e.(Superseded); ok {
		e = old.Upcast()
	}
	return Fact{Record: r, Event: e}, nil
}

// Events returns an empty event of each type, ordered by type name.
func (c Codec) Events() []Event {
	events := make([]Event, 0, len(c.types))
	for _, t := range c.types {
		events = append(events, newEvent(t))
	}
	slices.SortFunc(events, func(a, b Event) int { return strings.Compare(a.EventType(), b.EventType()) })
	return events
}

func newEvent(t reflect.Type) Event {
	e, _ := reflect.TypeAssert[Event](reflect.New(t)) // NewCodec took t from an Event
	return e
}

// Meta says who caused an event, and in which request.
type Meta struct {
	Actor   Actor  `json:"actor"`
	Request string `json:"request_id,omitempty"`
}

// Actor is "fan:" and a fan's id, "staff:" and a key's name, or System.
type Actor string

// System is the actor of what happens by itself, such as an expiry.
const System Actor = "system"

// FanActor is the actor for the fan with this id.
func FanActor(id string) Actor { return Actor("fan:" + id) }

// StaffActor is the actor for the staff key with this name.
func StaffActor(name string) Actor { return Actor("staff:" + name) }

// DecodeMeta returns the Meta that r carries.
func (r *Record) DecodeMeta() (Meta, error) {
	var m Meta
	if err := json.Unmarshal(r.Meta, &m); err != nil {
		return m, fmt.Errorf("%s version %d has invalid meta: %w", r.Stream, r.Version, err)
	}
	return m, nil
}
