// Package natstest runs the real NATS server inside a test.
package natstest

import (
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Server has JetStream on and every limit at its default. It keeps its address and
// its files through a restart.
type Server struct {
	URL string

	tb      testing.TB
	dir     string
	port    int
	running *server.Server
}

// Start runs a server until the test ends.
func Start(tb testing.TB) *Server {
	tb.Helper()
	s := &Server{tb: tb, dir: tb.TempDir(), port: server.RANDOM_PORT}
	s.Restart()
	tb.Cleanup(s.Stop)
	return s
}

// Stop shuts the server down.
func (s *Server) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}

// Restart starts a stopped server.
func (s *Server) Restart() {
	s.tb.Helper()
	var err error
	s.running, err = server.NewServer(&server.Options{Host: "127.0.0.1", Port: s.port, JetStream: true, StoreDir: s.dir, NoLog: true, NoSigs: true})
	if err != nil {
		s.tb.Fatal(err)
	}
	s.running.Start()
	if !s.running.ReadyForConnections(time.Minute) {
		s.tb.Fatal("NATS did not start")
	}
	s.port = s.running.Addr().(*net.TCPAddr).Port
	s.URL = fmt.Sprintf("nats://127.0.0.1:%d", s.port)
}

// Connect returns a client of its own, which does not outlive a restart.
func (s *Server) Connect() jetstream.JetStream {
	s.tb.Helper()
	conn, err := nats.Connect(s.URL, nats.NoReconnect())
	if err != nil {
		s.tb.Fatal(err)
	}
	s.tb.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	if err != nil {
		s.tb.Fatal(err)
	}
	return js
}
