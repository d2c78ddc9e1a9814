package cloudevent_test

import (
	"encoding/json"
	"testing"

	"onsale/adapters/messaging/cloudevent"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestAnEventWithADamagedMetaIsStillPublished(t *testing.T) {
	text, err := cloudevent.Encode(&domain.Record{Stream: "show-a", Version: 3, Data: []byte(`{"a": 1}`), Meta: []byte(`[]`)})
	expect.OK(t, err)
	var e cloudevent.Event
	expect.OK(t, json.Unmarshal(text, &e))
	expect.Equal(t, "its actor, version and data", []any{e.Actor, e.StreamVersion, string(e.Data)}, []any{domain.Actor(""), int64(3), `{"a": 1}`})
}
