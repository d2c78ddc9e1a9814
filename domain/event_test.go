package domain_test

import (
	"fmt"
	"strings"
	"testing"

	"onsale/domain"
)

type counted struct{ N int }

func (*counted) EventType() string { return "Counted.v1" }

func TestUnreadableEventIsAnErrorThatSaysWhereItIs(t *testing.T) {
	codec := domain.NewCodec((*counted)(nil))
	fact, err := codec.Decode(domain.Record{Type: "Counted.v1", Data: []byte(`{"N":2}`)})
	if e, ok := fact.Event.(*counted); err != nil || !ok || e.N != 2 {
		t.Fatalf("got %+v, %v", fact.Event, err)
	}
	for eventType, data := range map[string]string{"Counted.v2": `{"N":2}`, "Counted.v1": `{"N":"two"}`} {
		_, err := codec.Decode(domain.Record{Stream: "show-s", Version: 7, Type: eventType, Data: []byte(data)})
		if err == nil || !strings.Contains(err.Error(), "show-s version 7") || !strings.Contains(err.Error(), eventType) {
			t.Errorf("%s: got %v", eventType, err)
		}
	}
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
	err := domain.NewCodec((*counted)(nil)).Replay(read, func(f domain.Fact, invalid error) error {
		if seen++; f.Version != int64(seen) || invalid == nil && f.Event.(*counted).N != seen {
			t.Fatalf("event %d is %+v", seen, f)
		}
		return invalid
	})
	if err == nil || seen != unreadable {
		t.Errorf("got %v after %d events, want an error at %d", err, seen, unreadable)
	}
}
