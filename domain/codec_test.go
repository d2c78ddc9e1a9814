package domain_test

import (
	"fmt"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/testkit/expect"
)

type counted struct{ N int }

func (*counted) EventType() string { return "Counted.v1" }

func TestUnreadableEventIsAnErrorThatSaysWhereItIs(t *testing.T) {
	codec := domain.NewCodec(domain.Register[*counted](""))
	fact, err := codec.Decode(domain.Record{Type: "Counted.v1", Data: []byte(`{"N":2}`)})
	if e, ok := fact.Event.(*counted); err != nil || !ok || e.N != 2 {
		t.Fatalf("got %+v, %v", fact.Event, err)
	}
	for data, eventType := range map[string]string{`{"N":2}`: "Counted.v2", `{"N":"two"}`: "Counted.v1", `{"N":2,"M":1}`: "Counted.v1", `{"n":2}`: "Counted.v1"} {
		_, err := codec.Decode(domain.Record{Stream: "show-s", Version: 7, Type: eventType, Data: []byte(data)})
		if err == nil || !strings.Contains(err.Error(), "show-s version 7") || !strings.Contains(err.Error(), eventType) {
			t.Errorf("%s: got %v", eventType, err)
		}
	}
}

type tallied struct{ Marks string }

func (*tallied) EventType() string      { return "Tallied.v1" }
func (e *tallied) Upcast() domain.Event { return &counted{N: len(e.Marks)} }

func TestASupersededTypeIsDecodedAndNamedAsTheCurrentOne(t *testing.T) {
	codec := domain.NewCodec(domain.Register[*counted](""), domain.Register[*tallied](""))
	stored := domain.Record{Type: "Tallied.v1", Data: []byte(`{"Marks":"|||"}`)}
	fact, err := codec.Decode(stored)
	expect.OK(t, err)
	expect.Equal(t, "the fact", fact, domain.Fact{Record: stored, Event: &counted{N: 3}})
	expect.Equal(t, "its name", codec.Name("Tallied.v1"), domain.NameOf[*counted]())
	expect.Equal(t, "the types of that name", codec.StoredTypes("Counted"), []string{"Counted.v1", "Tallied.v1"})
	expect.Equal(t, "the current events", codec.Events(), []domain.Event{&counted{}})
}

func TestReplayKeepsOrderAndStopsAtTheFirstError(t *testing.T) {
	const records, unreadable = 10_000, 7_000
	read := func(yield func(domain.Record) error) error {
		for n := 1; n <= records; n++ {
			r := domain.Record{Version: int64(n), Type: "Counted.v1", Data: fmt.Appendf(nil, `{"N":%d}`, n)}
			if n >= unreadable {
				r.Type = "Counted.v2"
			}
			if err := yield(r); err != nil {
				return err
			}
		}
		return nil
	}
	seen := 0
	err := domain.NewCodec(domain.Register[*counted]("")).Replay(read, func(f domain.Fact, invalid error) error {
		if seen++; f.Version != int64(seen) || invalid == nil && f.Event.(*counted).N != seen {
			t.Fatalf("event %d is %+v", seen, f)
		}
		return invalid
	})
	if err == nil || seen != unreadable {
		t.Errorf("got %v after %d events, want an error at %d", err, seen, unreadable)
	}
}
