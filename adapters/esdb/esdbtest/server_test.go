package esdbtest_test

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"github.com/google/uuid"
	"go.uber.org/goleak"
	"google.golang.org/grpc/metadata"

	"onsale/adapters/esdb/esdbtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func connect(t *testing.T, url string) *esdb.Client {
	t.Helper()
	config, err := esdb.ParseConnectionString(url)
	if err != nil {
		t.Fatal(err)
	}
	config.Logger = esdb.NoopLogging()
	client, err := esdb.NewClient(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func events(n, size int) []esdb.EventData {
	batch := make([]esdb.EventData, n)
	for i := range batch {
		batch[i] = esdb.EventData{EventID: uuid.New(), EventType: "Tried", Data: make([]byte, size)}
	}
	return batch
}

func length(ctx context.Context, client *esdb.Client, stream string) (n int, err error) {
	read, err := client.ReadStream(ctx, stream, esdb.ReadStreamOptions{RequiresLeader: true}, 100)
	if err != nil {
		return 0, err
	}
	defer read.Close()
	for ; ; n++ {
		if _, err := read.Recv(); errors.Is(err, io.EOF) {
			return n, nil
		} else if err != nil {
			return n, err
		}
	}
}

func hasCode(err error, code esdb.ErrorCode) bool {
	failure, ok := errors.AsType[*esdb.Error](err)
	return ok && failure.Code() == code
}

// With ONSALE_TEST_ESDB_URL set, this holds the double's rules against a real server.
func TestAppendsAreJudgedByRevisionAndIds(t *testing.T) {
	client, stream, batch := connect(t, esdbtest.URL(t)), "trial-"+uuid.NewString(), events(4, 1)
	for _, step := range []struct {
		name     string
		expected esdb.ExpectedRevision
		batch    []esdb.EventData
		conflict bool
		length   int
	}{
		{"a new stream", esdb.NoStream{}, batch[:3], false, 3},
		{"the same ids", esdb.NoStream{}, batch[:3], false, 3},
		{"a prefix", esdb.NoStream{}, batch[:2], false, 3},
		{"a partial overlap", esdb.NoStream{}, batch, true, 3},
		{"other ids", esdb.Revision(1), events(1, 1), true, 3},
		{"beyond the end", esdb.Revision(3), events(1, 1), true, 3},
		{"at the end", esdb.Revision(2), events(1, 1), false, 4},
		{"no expectation", nil, events(1, 1), false, 5},
	} {
		_, err := client.AppendToStream(t.Context(), stream, esdb.AppendToStreamOptions{ExpectedRevision: step.expected}, step.batch...)
		if conflict := hasCode(err, esdb.ErrorCodeWrongExpectedVersion); conflict != step.conflict || !conflict && err != nil {
			t.Fatalf("%s: got %v", step.name, err)
		}
		if n, err := length(t.Context(), client, stream); n != step.length || err != nil {
			t.Fatalf("%s: the stream holds %d events (%v), want %d", step.name, n, err, step.length)
		}
	}
}

func TestAppendOverOneMebibyteStoresNothing(t *testing.T) {
	client := connect(t, esdbtest.Start(t).URL())
	if _, err := client.AppendToStream(t.Context(), "s", esdb.AppendToStreamOptions{}, events(11, 100<<10)...); err == nil {
		t.Error("the append succeeded")
	}
	if _, err := length(t.Context(), client, "s"); !hasCode(err, esdb.ErrorCodeResourceNotFound) {
		t.Errorf("got %v, want no stream", err)
	}
}

func TestFollowerIsStaleUnlessTheHeaderAsksForTheLeader(t *testing.T) {
	server := esdbtest.Start(t)
	client := connect(t, server.URL())
	server.Put("s", "Tried", "", "")
	server.LoseLeader()
	server.Put("s", "Tried", "", "")
	if n, err := length(t.Context(), client, "s"); n != 1 || err != nil {
		t.Errorf("without the header: %d events, %v; want the stale 1", n, err)
	}
	ctx := metadata.AppendToOutgoingContext(t.Context(), "requires-leader", "true")
	if _, err := length(ctx, client, "s"); !hasCode(err, esdb.ErrorCodeNotLeader) {
		t.Errorf("with the header: got %v, want not-leader", err)
	}
	if n, err := length(ctx, client, "s"); n != 2 || err != nil {
		t.Errorf("at the leader: %d events, %v; want 2", n, err)
	}
}

func TestURLPrefersTheNamedServer(t *testing.T) {
	named := esdbtest.Start(t).URL()
	t.Setenv("ONSALE_TEST_ESDB_URL", named)
	if got := esdbtest.URL(t); got != named {
		t.Errorf("got %s, want %s", got, named)
	}
}
