package nats_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"onsale/adapters/messaging/nats"
	"onsale/adapters/messaging/nats/natstest"
	"onsale/domain"
)

func start(t *testing.T) (*nats.Publisher, jetstream.JetStream) {
	t.Helper()
	server := natstest.Start(t)
	publisher, err := nats.NewPublisher(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(publisher.Close)
	return publisher, server.Connect()
}

func record(size int) domain.Record {
	return domain.Record{
		Stream: "show-tour-2027", Version: 1, ID: uuid.New(), Type: "PlanPartStored.v1",
		Data: []byte(`{ "x": "<` + strings.Repeat("x", size) + `>" }`), Meta: []byte(`{"actor":"system"}`),
	}
}

func publish(t *testing.T, p *nats.Publisher, r domain.Record) {
	t.Helper()
	if err := p.Publish(t.Context(), r); err != nil {
		t.Fatal(err)
	}
}

func wantOnly(t *testing.T, js jetstream.JetStream, name string, r domain.Record) {
	t.Helper()
	stream, err := js.Stream(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	msg, err := stream.GetLastMsgForSubject(t.Context(), "onsale.show.tour-2027.PlanPartStored.v1")
	if err != nil {
		t.Fatal(err)
	}
	if n := stream.CachedInfo().State.Msgs; n != 1 || msg.Header.Get("Nats-Msg-Id") != r.ID.String() || !strings.Contains(string(msg.Data), string(r.Data)) {
		t.Errorf("got %d messages, the last with %v and %.400s; want only %s, with its data as stored", n, msg.Header, msg.Data, r.ID)
	}
}

func TestTheLargestEventFitsAndItsRepeatIsDropped(t *testing.T) {
	p, js := start(t)
	r := record(domain.MaxAppendBytes)
	publish(t, p, r)
	publish(t, p, r)
	wantOnly(t, js, nats.StreamName, r)
}

func TestADeletedStreamIsMadeAgain(t *testing.T) {
	p, js := start(t)
	p.Prepare(t.Context())
	if err := js.DeleteStream(t.Context(), nats.StreamName); err != nil {
		t.Fatal(err)
	}
	r := record(1)
	if p.Publish(t.Context(), r) == nil {
		t.Fatal("an event that no stream took was reported as stored")
	}
	publish(t, p, r)
	wantOnly(t, js, nats.StreamName, r)
}

func TestAnOperatorsOwnStreamIsUsed(t *testing.T) {
	p, js := start(t)
	if _, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "OURS", Subjects: []string{"onsale.>"}}); err != nil {
		t.Fatal(err)
	}
	r := record(1)
	publish(t, p, r)
	wantOnly(t, js, "OURS", r)
}

func TestAWrongURLIsRefusedWithoutItsPassword(t *testing.T) {
	for _, url := range []string{"http://u:hunter2@127.0.0.1", "nats://u:hunter2%@127.0.0.1", "u:hunter2@127.0.0.1:4222", "nats://127.0.0.1,"} {
		if _, err := nats.NewPublisher(url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", url, err)
		}
	}
}

func TestAPresalesLineUsesItsShowsSubjects(t *testing.T) {
	p, js := start(t)
	r := record(1)
	r.Stream, r.Type = "line-tour-2027.fan-club", "FansJoined.v1"
	publish(t, p, r)
	stream, err := js.Stream(t.Context(), nats.StreamName)
	if err != nil {
		t.Fatal(err)
	}
	msg, err := stream.GetLastMsgForSubject(t.Context(), "onsale.line.tour-2027.FansJoined.v1")
	if err != nil || !strings.Contains(string(msg.Data), `"subject":"line-tour-2027.fan-club"`) {
		t.Errorf("got %+v (error: %v)", msg, err)
	}
}
