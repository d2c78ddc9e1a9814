// Package esdbtest gives tests an EventStoreDB: a double that speaks its gRPC
// protocol from memory and fails on demand, or the real server that
// ONSALE_TEST_ESDB_URL names. Passing against the double shows only that a client
// suits the behaviour modelled here.
package esdbtest

import (
	"context"
	"net"
	"os"
	"strconv"
	"sync"
	"testing"

	"github.com/EventStore/EventStore-Client-Go/v4/protos/gossip"
	"github.com/EventStore/EventStore-Client-Go/v4/protos/shared"
	"github.com/EventStore/EventStore-Client-Go/v4/protos/streams"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// URL gives ONSALE_TEST_ESDB_URL if that is set, and else the address of a new
// double. A real server is shared between tests, and keeps what they write.
func URL(tb testing.TB) string {
	tb.Helper()
	if url := os.Getenv("ONSALE_TEST_ESDB_URL"); url != "" {
		return url
	}
	return Start(tb).URL()
}

// Server is the double. It has one node until it loses its leader.
type Server struct {
	tb      testing.TB
	serving sync.WaitGroup

	mu      sync.Mutex
	changed chan struct{} // closed, and replaced, by each update
	nodes   []*node       // the last is the leader
	conns   map[net.Conn]bool
	stats   Stats
	store
	faults
}

// Stats counts what clients have made the server do.
type Stats struct {
	Appends, Reads int // calls
	Sent           int // events, in reads and subscriptions
	Dials          int // connections ever made, even while away
	Connections    int // open now
	Subscriptions  int // open now
	Faults         int // faults for a next call that no call has met yet
}

// Start runs a double on a loopback port until the test ends.
func Start(tb testing.TB) *Server {
	tb.Helper()
	s := &Server{tb: tb, changed: make(chan struct{}), conns: map[net.Conn]bool{}}
	s.streams = map[string][]*event{}
	s.addNode()
	tb.Cleanup(s.Close)
	s.Put("$settings", "$settings", `{}`, "")
	return s
}

// URL is the address of the first node, whether or not that still leads. Further
// settings follow an &.
func (s *Server) URL() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return "esdb://" + s.nodes[0].address.String() + "?tls=false"
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Connections, stats.Faults = len(s.conns), len(s.appendFaults)+len(s.readFaults)
	return stats
}

// Close stops the server and waits for its goroutines. It may be called again.
func (s *Server) Close() {
	var nodes []*node
	s.update(func() { nodes = s.nodes })
	for _, n := range nodes {
		n.server.Stop()
	}
	s.serving.Wait()
}

// update makes a change under the lock, and wakes whatever waits for one.
func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

// await returns once ready, which runs under the lock, reports true.
func (s *Server) await(ctx context.Context, ready func() bool) error {
	for {
		s.mu.Lock()
		done, changed := ready(), s.changed
		s.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return status.FromContextError(ctx.Err()).Err()
		}
	}
}

// node is one member of the cluster.
type node struct {
	streams.UnimplementedStreamsServer
	*Server
	server  *grpc.Server
	address *net.TCPAddr
	horizon uint64 // once it follows, the position at which it stopped replicating
}

func (s *Server) addNode() {
	s.tb.Helper()
	socket, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		s.tb.Fatalf("esdbtest: %v", err)
	}
	n := &node{Server: s, address: socket.Addr().(*net.TCPAddr), horizon: ^uint64(0)}
	n.server = grpc.NewServer(grpc.WaitForHandlers(true), grpc.StreamInterceptor(n.intercept))
	streams.RegisterStreamsServer(n.server, n)
	gossip.RegisterGossipServer(n.server, gossiper{server: s})
	s.update(func() {
		if len(s.nodes) > 0 {
			s.leader().horizon = s.next
		}
		s.nodes = append(s.nodes, n)
	})
	s.serving.Go(func() { _ = n.server.Serve(listener{socket, s}) })
}

func (s *Server) leader() *node { return s.nodes[len(s.nodes)-1] }

// intercept runs before every read and append.
func (n *node) intercept(service any, call grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
	var leader *node
	var denied bool
	err := n.await(call.Context(), func() bool {
		leader, denied = n.leader(), n.denied
		return !n.frozen
	})
	requiresLeader := metadata.ValueFromIncomingContext(call.Context(), "requires-leader")
	switch {
	case err != nil:
		return err
	case denied:
		return status.Error(codes.PermissionDenied, "Access Denied")
	case leader != n && len(requiresLeader) > 0 && requiresLeader[0] == "true":
		call.SetTrailer(metadata.Pairs("exception", "not-leader",
			"leader-endpoint-host", leader.address.IP.String(), "leader-endpoint-port", strconv.Itoa(leader.address.Port)))
		return status.Error(codes.NotFound, "Leader info available")
	}
	return handle(service, call)
}

type gossiper struct {
	gossip.UnimplementedGossipServer
	server *Server
}

// Read lists the nodes, for a client with an esdb+discover:// address.
func (g gossiper) Read(ctx context.Context, _ *shared.Empty) (*gossip.ClusterInfo, error) {
	s, cluster := g.server, &gossip.ClusterInfo{}
	return cluster, s.await(ctx, func() bool {
		if s.frozen {
			return false
		}
		for _, n := range s.nodes {
			cluster.Members = append(cluster.Members, &gossip.MemberInfo{
				State: gossip.MemberInfo_Follower, IsAlive: true,
				HttpEndPoint: &gossip.EndPoint{Address: n.address.IP.String(), Port: uint32(n.address.Port)},
			})
		}
		cluster.Members[len(s.nodes)-1].State = gossip.MemberInfo_Leader
		return true
	})
}

// listener hangs up on callers while the server is away. It keeps its port, which
// another process could otherwise take meanwhile.
type listener struct {
	net.Listener
	server *Server
}

func (l listener) Accept() (net.Conn, error) {
	for s := l.server; ; {
		c, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		var away bool
		s.update(func() {
			s.stats.Dials++
			if away = s.away; !away {
				s.conns[c] = true
			}
		})
		if !away {
			return conn{c, s}, nil
		}
		_ = c.Close()
	}
}

type conn struct {
	net.Conn
	server *Server
}

func (c conn) Close() error {
	c.server.update(func() { delete(c.server.conns, c.Conn) })
	return c.Conn.Close()
}
