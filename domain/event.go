package domain

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Event is a fact, before it is encoded into a Record. Its type name and JSON
// fields are a storage format: once released they never change, and a new shape
// takes a new version, as in "SeatsHeld.v2".
type Event interface {
	EventType() string
}

// NameOf returns the name of the event type E, without its version.
func NameOf[E Event]() string {
	var none E
	return withoutVersion(none.EventType())
}

func withoutVersion(eventType string) string {
	name, _, _ := strings.Cut(eventType, ".")
	return name
}

// ErrUnhandled is the cause of every error from Unhandled.
var ErrUnhandled = errors.New("is neither handled nor ignored")

// Unhandled is what a fold returns for an event that it has no case for.
func Unhandled(e Event) error { return fmt.Errorf("%s %w", e.EventType(), ErrUnhandled) }

// Fact is a stored record together with its decoded event.
type Fact struct {
	Record
	Event Event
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
