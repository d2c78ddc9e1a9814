package node

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"time"

	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/adapters/telemetry"
	"onsale/adapters/tokens"
	"onsale/adapters/web/live"
	"onsale/commands"
)

// Config is everything that a node is told.
type Config struct {
	StoreConfig
	Listen            string
	PublicURL         string
	AdminKey          string
	TrustedProxies    []netip.Prefix
	SMTPURL, MailFrom string
	MailRate          int // mails a second; 0 means mail.DefaultRate
	Broker            BrokerConfig
	Payments          PaymentsConfig
	Telemetry         TelemetryConfig
	// Demo signs visitors in as guests, and shows sign-in codes on the page.
	Demo bool
}

// Node is one running server.
type Node struct {
	*Store
	URL        string // where it listens
	Sales      *commands.Sales
	Rooms      *commands.Rooms
	Router     *messaging.Router
	Signer     *tokens.Signer
	Hub        *live.Hub
	Telemetry  *telemetry.Telemetry
	MetricsURL string // where it serves /metrics, if it does
	// Failed yields the error if a listener breaks.
	Failed chan error
}

// shutdownTimeout is how long requests in flight get to finish.
const shutdownTimeout = 20 * time.Second

// Start returns a node that is serving. ctx bounds only the start.
func Start(ctx context.Context, c Config) (*Node, error) {
	// Listening first makes a port in use fail at once, before any database starts.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	store, err := OpenStore(ctx, c.StoreConfig)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	n := &Node{Store: store, URL: "http://" + listener.Addr().String(), Failed: make(chan error, 2)}
	var handler http.Handler
	if err = n.enrol(ctx); err == nil {
		handler, err = n.wire(ctx, c)
	}
	if err != nil {
		return nil, errors.Join(err, listener.Close(), store.Close())
	}
	n.serve(listener, handler)
	return n, nil
}

// enrol tells key rotation of this node, before it reads the keys and until it stops.
func (n *Node) enrol(ctx context.Context) error {
	host, _ := os.Hostname() // with the time, it only helps an operator to find the node
	name, rotation := host+"-"+time.Now().UTC().Format("20060102T150405Z-")+rand.Text()[:4], postgres.Rotation{Pool: n.Pool}
	n.onClose(func() {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		if err := rotation.Forget(ctx, name); err != nil {
			slog.Warn("this node could not sign off, so the next key rotation will ask about it", "node", name, "error", err)
		}
	})
	return rotation.Enrol(ctx, name, tokens.TokenKeys, tokens.TicketKeys)
}

func (n *Node) ready(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err := n.Log.End(ctx)
	return errors.Join(err, n.Pool.Ping(ctx))
}

// background runs loops until the node closes.
func (n *Node) background(loops ...func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, loop := range loops {
		running.Go(func() { loop(ctx) })
	}
	n.onClose(func() { cancel(); running.Wait() })
}

func (n *Node) serve(listener net.Listener, handler http.Handler) {
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 70 * time.Second, // until the body has come, wanted or not
		WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			n.Failed <- err
		}
	}()
	n.closers = append(n.closers, func() error {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			return server.Close()
		}
		return nil
	})
}
