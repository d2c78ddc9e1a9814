package domain_test

import (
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
