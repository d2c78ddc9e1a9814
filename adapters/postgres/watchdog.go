package postgres

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
)

// probeAfter is how long a dial or a read may wait before its server is probed.
const probeAfter = time.Second

// watchdog dials a pool's connections, and closes them when their server stops responding.
//
// A machine that has lost power, or a network that drops packets, closes no connection, and TCP
// takes 15 minutes to give up. A deadline on each query would have to fit the slowest query.
// Instead, a query may take any time while its server answers probes.
type watchdog struct {
	dial     pgconn.DialFunc
	patience time.Duration // how long a probe waits for an answer
	servers  sync.Map      // of *server, by address
	onSlow   func()        // if set, is called when a server keeps a client waiting and is not silent
}

// server is one address of a URL.
type server struct {
	*watchdog
	network, address string

	heard   atomic.Bool // some connection has received data since the last probe began
	probing atomic.Bool
	silent  atomic.Bool
	conns   sync.Map // of *watchedConn, as keys
}

// connect fails at once for a silent server, so that nobody waits for it again and a URL's next host is tried.
func (l *watchdog) connect(ctx context.Context, network, address string) (net.Conn, error) {
	known, _ := l.servers.LoadOrStore(address, &server{watchdog: l, network: network, address: address})
	s := known.(*server)
	if s.silent.Load() {
		go s.probe()
		return nil, s.silenceError()
	}
	probeTimer := time.AfterFunc(probeAfter, s.probe)
	defer probeTimer.Stop()
	conn, err := l.dial(ctx, network, address)
	if err != nil {
		return nil, err
	}
	c := &watchedConn{Conn: conn, server: s}
	c.probeTimer = time.AfterFunc(time.Duration(1<<62), c.probeIfReading)
	s.conns.Store(c, nil)
	return c, nil
}

func (s *server) silenceError() error {
	return &net.OpError{Op: "reach", Net: s.network, Err: fmt.Errorf("%s has been silent for %v", s.address, s.patience)}
}

// probe finds out whether the server is silent.
func (s *server) probe() {
	if s.probing.Swap(true) {
		return
	}
	defer s.probing.Store(false)
	s.heard.Store(false)
	err := s.ping()
	// A refused connection is not silence: a proxy that is being replaced still serves its open connections.
	silent := (errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, context.DeadlineExceeded)) && !s.heard.Load()
	if was := s.silent.Swap(silent); silent && !was {
		slog.Error("PostgreSQL has fallen silent", "address", s.address)
	}
	if silent {
		s.disconnect(s.address)
	} else if s.onSlow != nil {
		s.onSlow()
	}
}

// disconnect closes the connections to an address, and reports whether there were any.
func (l *watchdog) disconnect(address string) (closed bool) {
	if s, ok := l.servers.Load(address); ok {
		for c := range s.(*server).conns.Range {
			_ = c.(*watchedConn).Close() // whoever uses it gets the error
			closed = true
		}
	}
	return closed
}

// ping asks whether the server offers TLS, which takes no login and no connection slot.
func (s *server) ping() error {
	deadline := time.Now().Add(s.patience)
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	conn, err := s.dial(ctx, s.network, s.address)
	if err != nil {
		return err
	}
	question, _ := new(pgproto3.SSLRequest).Encode(nil) // it never fails
	if err = conn.SetDeadline(deadline); err == nil {
		_, err = conn.Write(question)
	}
	if err == nil {
		_, err = conn.Read(make([]byte, 1))
	}
	return errors.Join(err, conn.Close())
}

// watchedConn watches only reads, since pgx reads whenever a write is slow.
type watchedConn struct {
	net.Conn
	server     *server
	probeTimer *time.Timer
	reading    atomic.Bool
}

func (c *watchedConn) Read(p []byte) (int, error) {
	c.reading.Store(true)
	c.probeTimer.Reset(probeAfter)
	n, err := c.Conn.Read(p)
	c.reading.Store(false)
	c.probeTimer.Stop()
	if n > 0 {
		c.server.heard.Store(true)
	} else if errors.Is(err, net.ErrClosed) && c.server.silent.Load() {
		err = c.server.silenceError()
	}
	return n, err
}

func (c *watchedConn) probeIfReading() {
	if c.reading.Load() {
		c.server.probe()
		c.probeTimer.Reset(probeAfter)
	}
}

func (c *watchedConn) Close() error {
	c.server.conns.Delete(c)
	return c.Conn.Close()
}
