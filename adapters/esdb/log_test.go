package esdb_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"github.com/google/uuid"

	"onsale/adapters/esdb"
	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// It runs alone, since on a real server other tests would write into its feed.
func TestLogMeetsTheContract(t *testing.T) {
	database := pgtest.URL(t)
	logtest.Run(t, func(t *testing.T) logtest.Connect {
		url := esdbtest.URL(t)
		return func(turns bool) logtest.Log {
			pool, err := postgres.Open(t.Context(), database)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(pool.Close)
			log := openWith(t, url, postgres.NewLocker(pool))
			log.NoTurns = !turns
			return log
		}
	})
}

func TestOtherConsumersReadOrdinaryJSONEvents(t *testing.T) {
	t.Parallel()
	url, stream := esdbtest.URL(t), logtest.NewStream(domain.ShowStreams)
	log := open(t, url)
	r := logtest.Records(stream, domain.Head{}, 1)[0]
	r.Meta = []byte(` {"actor": "<é>", "hash":"x","meta":{}} `)
	r = r.After(domain.Head{})
	if err := write(t.Context(), log, r); err != nil {
		t.Fatal(err)
	}
	wantStored(t, log, r)

	config, err := client.ParseConnectionString(url)
	if err != nil {
		t.Fatal(err)
	}
	other, err := client.NewClient(config)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = other.Close() }()
	read, err := other.ReadStream(t.Context(), stream, client.ReadStreamOptions{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer read.Close()
	got, err := read.Recv()
	if err != nil {
		t.Fatal(err)
	}
	var metadata struct {
		At   time.Time
		Hash string
		Meta struct{ Actor string }
	}
	e := got.Event
	if err := json.Unmarshal(e.UserMetadata, &metadata); err != nil {
		t.Fatal(err)
	}
	if e.EventID != r.ID || e.EventType != r.Type || e.ContentType != "application/json" || !bytes.Equal(e.Data, r.Data) {
		t.Errorf("the event is %+v, want %+v", e, r)
	}
	if !metadata.At.Equal(r.At) || metadata.Hash != r.Hash.String() || metadata.Meta.Actor != "<é>" {
		t.Errorf("the metadata is %s", e.UserMetadata)
	}
}

func TestWriteCostsOneReadAndOneAppend(t *testing.T) {
	server, log, stream := start(t, "")
	head := logtest.MustExtend(t, log, stream, 3)[2].Head()
	want := server.Stats()
	if _, err := logtest.Extend(t.Context(), log, stream, head, 50); err != nil {
		t.Fatal(err)
	}
	want.Reads, want.Appends, want.Sent = want.Reads+1, want.Appends+1, want.Sent+1
	if got := server.Stats(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestUnfitBatchIsRefusedBeforeItIsSent(t *testing.T) {
	server, log, stream := start(t, "")
	for want, spoil := range map[string]func(*domain.Record){
		"has no id":           func(r *domain.Record) { r.ID = uuid.Nil },
		"is not JSON":         func(r *domain.Record) { r.Meta = []byte(`1,"hash":2`) },
		"over the limit":      func(r *domain.Record) { r.Data = padding(domain.MaxAppendBytes) },
		"the feed would miss": func(r *domain.Record) { r.Stream = "basket-1" },
	} {
		r := logtest.Records(stream, domain.Head{}, 1)[0]
		spoil(&r)
		wantError(t, write(t.Context(), log, r), want)
	}
	if sent := server.Stats().Appends; sent != 0 {
		t.Errorf("%d appends were sent", sent)
	}
}

func TestReadRefusesAStreamWhoseStartWasRemoved(t *testing.T) {
	server, log, stream := start(t, "")
	logtest.MustExtend(t, log, stream, 5)
	server.Scavenge(stream, 2)
	wantError(t, log.Read(t.Context(), stream, 0, ignore), "events 0 to 1 have been removed")
}

func TestRacingNodesAgreeOnOneIdentityForEachStore(t *testing.T) {
	server, log, _ := start(t, "")
	rival := open(t, server.URL())
	identity := func(log *esdb.Log) string {
		id, err := log.Identity(t.Context())
		if err != nil || uuid.Validate(id) != nil {
			t.Errorf("Identity = %q, %v", id, err)
		}
		return id
	}
	won := make(chan string, 1)
	server.AbortNextAppend(0, func() { won <- identity(rival) })
	if lost, won, later := identity(log), <-won, identity(open(t, server.URL())); lost != won || later != won {
		t.Errorf("one store is named %s, %s and %s", won, lost, later)
	}
	if identity(open(t, esdbtest.Start(t).URL())) == identity(log) {
		t.Error("two stores have one identity")
	}
}

func TestIdentityRefusesAStreamOfAnotherApplication(t *testing.T) {
	server, log, _ := start(t, "")
	server.Put("onsale-identity", "UserJoined", fmt.Sprintf(`{"id":%q}`, uuid.New()), "")
	_, err := log.Identity(t.Context())
	wantError(t, err, "was not written by onsale")
}

// lockedBuffer collects log lines.
type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(line []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(line)
}

func TestPasswordReachesNoErrorAndNoLogLine(t *testing.T) {
	var said lockedBuffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&said, nil)))

	server := esdbtest.Start(t)
	host := strings.TrimPrefix(server.URL(), "esdb://")
	for url, want := range map[string]string{
		"esdb://admin:hunter2/x@" + host:                            "percent-encoded",
		"esdb://admin:x?hunter2@" + host:                            "percent-encoded",
		"esdb://admin:hunter2%zz@" + host:                           "percent-encoded",
		"esdb://hunter2@" + host:                                    "USER:PASSWORD",
		"esdb://admin:hunter2":                                      "must look like",
		"esdb://admin:hunter2@":                                     "must look like",
		"admin:hunter2@" + host:                                     "must look like",
		"https://admin:hunter2@" + host:                             "must look like",
		"esdb://admin:hunter2@" + host + "&tlsVerifyCert=perhaps":   "tlsVerifyCert",
		"esdb://admin:hunter2@" + host + "&password=hunter2&x=\x01": "control character",
	} {
		_, err := esdb.Open(t.Context(), url, noLocks{})
		wantError(t, err, want)
		slog.Info("refused", "error", err)
	}

	url := "esdb://admin:1,hunter2%2F@" + host
	log := open(t, url)
	follow(t, server, log, domain.FeedQuery{Limit: 1})
	server.GoAway()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, err := esdb.Open(ctx, url, noLocks{})
	wantError(t, err, "connect to EventStoreDB")
	slog.Info("away", "error", errors.Join(err, log.Read(ctx, "show-1", 0, ignore)))

	var lines string
	expect.Eventually(t, "the follower reports the outage", func() bool {
		said.Lock()
		defer said.Unlock()
		lines = said.String()
		return strings.Contains(lines, "will resume")
	})
	if strings.Contains(lines, "hunter2") {
		t.Errorf("the password is in:\n%s", lines)
	}
}
