// Package foldtest checks that a reader of events handles or ignores every type.
package foldtest

import (
	"errors"
	"maps"
	"testing"

	"onsale/domain"
)

// HandlesAll fails unless the fold has a case for each of the codec's events, and refuses an
// unknown event. The events are empty, so other errors and panics are ignored.
func HandlesAll(t *testing.T, codec domain.Codec, fold func(domain.Event) error) {
	t.Helper()
	for _, e := range codec.Events() {
		if err := try(fold, e); errors.Is(err, domain.ErrUnhandled) {
			t.Errorf("%v: give it a case, even one that does nothing", err)
		}
	}
	if err := try(fold, &stranger{}); !errors.Is(err, domain.ErrUnhandled) {
		t.Errorf("an unknown event gave %v, and not ErrUnhandled", err)
	}
}

// NamesAll fails unless a table that is keyed by name has each of the codec's events, and no other.
func NamesAll[V any](t *testing.T, codec domain.Codec, table map[string]V) {
	t.Helper()
	left := maps.Clone(table)
	for _, e := range codec.Events() {
		name := codec.Name(e.EventType())
		if _, named := table[name]; !named {
			t.Errorf("%s needs an entry in the table, even one that says nothing", name)
		}
		delete(left, name)
	}
	for name := range left {
		t.Errorf("the table has %s, which is no event", name)
	}
}

func try(fold func(domain.Event) error, e domain.Event) error {
	defer func() { _ = recover() }()
	return fold(e)
}

type stranger struct{}

func (*stranger) EventType() string { return "Stranger.v1" }
