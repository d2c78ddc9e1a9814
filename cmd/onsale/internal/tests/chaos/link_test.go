package chaos

import (
	"bytes"
	"encoding/json"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/Shopify/toxiproxy/v2/toxics"
	"github.com/rs/zerolog"

	"onsale/domain/testkit/expect"
)

// link is the network between one client and a database.
type link struct {
	*toxiproxy.Proxy
	t *testing.T
}

func newLink(t *testing.T, db *database) *link {
	api := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop()) // it never listens
	l := &link{toxiproxy.NewProxy(api, "link", "127.0.0.1:0", db.address), t}
	expect.OK(t, l.Start())
	t.Cleanup(l.Stop)
	return l
}

func (l *link) poison(toxic, stream string, attributes M) toxics.Toxic {
	text, err := json.Marshal(M{"type": toxic, "stream": stream, "attributes": attributes})
	expect.OK(l.t, err)
	added, err := l.Toxics.AddToxicJson(bytes.NewReader(text))
	expect.OK(l.t, err)
	return added.Toxic
}

// cut closes every connection, and refuses new ones.
func (l *link) cut() { l.Stop() }

// blackHole keeps every connection open, and passes nothing either way.
func (l *link) blackHole() {
	l.poison("timeout", "upstream", M{})
	l.poison("timeout", "downstream", M{})
}

func (l *link) delay(by time.Duration) {
	l.poison("latency", "downstream", M{"latency": by.Milliseconds()})
}

// loseCommits hangs up instead of saying that an append has committed, and counts how often.
func (l *link) loseCommits() *atomic.Int64 {
	return &l.poison("lost_commit", "downstream", M{}).(*lostCommit).lost
}

func (l *link) heal() {
	if l.Toxics.ResetToxics(l.t.Context()); !l.Enabled {
		expect.OK(l.t, l.Start())
	}
}

type lostCommit struct{ lost atomic.Int64 }

func init() { toxics.Register("lost_commit", new(lostCommit)) }

// appended is the server's answer to an append: its events, its row of the feed, its commit.
var appended = regexp.MustCompile(`(?s)(INSERT 0|COPY) \d+\x00.*INSERT 0 1\x00.*COMMIT\x00`)

func (c *lostCommit) Pipe(stub *toxics.ToxicStub) {
	for {
		select {
		case <-stub.Interrupt:
			return
		case chunk := <-stub.Input:
			if chunk != nil && !appended.Match(chunk.Data) {
				stub.Output <- chunk
				continue
			}
			if chunk != nil {
				c.lost.Add(1)
			}
			stub.Close()
			return
		}
	}
}
