package nodetest

import (
	"io"
	"maps"
	"net"
	"net/url"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"onsale/cmd/onsale/internal/node"
)

// Queries is a proxy before a test's database, which counts each statement run.
type Queries struct {
	gate sync.RWMutex

	mu     sync.Mutex
	counts map[string]int
}

// CountQueries puts the proxy between c and its database. Call it before Start.
func CountQueries(tb testing.TB, c *node.Config) *Queries {
	tb.Helper()
	database, err := pgconn.ParseConfig(c.DatabaseURL)
	if err != nil {
		tb.Fatal(err)
	}
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	c.DatabaseURL = (&url.URL{
		Scheme: "postgres", User: url.UserPassword(database.User, database.Password),
		Host: listener.Addr().String(), Path: database.Database, RawQuery: "sslmode=disable",
	}).String()

	q := &Queries{counts: map[string]int{}}
	var running sync.WaitGroup
	tb.Cleanup(func() { _ = listener.Close(); running.Wait() })
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			network, address := pgconn.NetworkAddress(database.Host, database.Port)
			server, err := net.Dial(network, address)
			if err != nil {
				tb.Error(err, client.Close())
				return
			}
			running.Go(func() { _, _ = io.Copy(client, server); _ = client.Close() })
			running.Go(func() { q.forward(client, server); _ = server.Close() })
		}
	})
	return q
}

// forward passes a client's messages on until either side hangs up.
func (q *Queries) forward(client, server net.Conn) {
	messages, prepared := pgproto3.NewBackend(client, io.Discard), map[string]string{}
	for message, err := messages.ReceiveStartupMessage(); err == nil; message, err = messages.Receive() {
		switch m := message.(type) {
		case *pgproto3.Parse:
			prepared[m.Name] = m.Query
		case *pgproto3.Bind:
			q.count(prepared[m.PreparedStatement])
		case *pgproto3.Query:
			q.count(m.String)
		}
		encoded, err := message.Encode(nil)
		if err != nil {
			return
		}
		q.gate.RLock()
		_, _ = server.Write(encoded) // the other direction notices a server that has gone
		q.gate.RUnlock()
	}
}

func (q *Queries) count(statement string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.counts[statement]++
}

// During returns how often each statement was run while work was.
func (q *Queries) During(work func()) map[string]int {
	q.mu.Lock()
	clear(q.counts)
	q.mu.Unlock()
	work()
	q.mu.Lock()
	defer q.mu.Unlock()
	return maps.Clone(q.counts)
}

// Without holds every statement back while work runs, so work ends only if it
// waits for none.
func (q *Queries) Without(work func()) {
	q.gate.Lock()
	defer q.gate.Unlock()
	work()
}
