package node

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"time"

	"onsale/adapters/language"
	"onsale/adapters/openid"
	"onsale/adapters/postgres"
	"onsale/adapters/proofs"
	"onsale/adapters/telemetry"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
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
	MailRate          int               // mails a second; 0 means mail.DefaultRate
	MailLanguage      language.Language // for fans who have never stated one
	BeaconURL         string            // of a drand relay; empty for none
	Broker            BrokerConfig
	Payments          PaymentsConfig
	Telemetry         TelemetryConfig
	Origins           web.Origins   // other sites that may embed and call
	OpenID            openid.Config // with no Issuer if there is no provider
	// Demo signs visitors in as guests, and shows sign-in codes on the page.
	Demo bool
}

// Node is one running server.
type Node struct {
	*Store
	URL        string // where it listens
	Origin     string // where browsers reach it
	Sales      *commands.Sales
	Rooms      *commands.Rooms
	Doors      *commands.Doors
	Shop       *commands.Shop
	Signer     *tokens.Signer
	Prover     *proofs.Prover
	Hub        *live.Hub
	Telemetry  *telemetry.Telemetry
	MetricsURL string // where it serves /metrics, if it does
	// Failed yields the error if a listener breaks.
	Failed chan error
}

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
	n, err := start(ctx, c, store, listener)
	if err != nil {
		return nil, errors.Join(err, listener.Close(), store.Close())
	}
	return n, nil
}

func start(ctx context.Context, c Config, store *Store, listener net.Listener) (*Node, error) {
	if err := store.enrol(ctx); err != nil {
		return nil, err
	}
	p, err := newParts(ctx, store, c)
	if err != nil {
		return nil, err
	}
	handler, err := newHandler(p, c)
	if err != nil {
		return nil, err
	}
	failed := make(chan error, 2) // one for each listener
	metricsURL, err := serveMetrics(ctx, c.Telemetry.MetricsListen, p, failed)
	if err != nil {
		return nil, err
	}
	store.background(p.loops()...)
	url := store.serve(listener, handler, failed)
	return &Node{
		Store: p.store, URL: url, Origin: cmp.Or(c.PublicURL, url), Sales: p.sales, Rooms: p.rooms, Doors: p.doors, Shop: p.shop, Signer: p.signer, Prover: p.prover, Hub: p.hub, Telemetry: p.telemetry, MetricsURL: metricsURL, Failed: failed,
	}, nil
}

// enrol tells key rotation of this node, before it reads the keys and until it stops.
func (s *Store) enrol(ctx context.Context) error {
	host, _ := os.Hostname() // with the time, it only helps an operator to find the node
	name, rotation := host+"-"+time.Now().UTC().Format("20060102T150405Z-")+rand.Text()[:4], postgres.Rotation{Pool: s.Pool}
	s.onClose(func() {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		if err := rotation.Forget(ctx, name); err != nil {
			slog.Warn("this node could not sign off, so the next key rotation will ask about it", "node", name, "error", err)
		}
	})
	return rotation.Enrol(ctx, name, tokens.TokenKeys, tokens.TicketKeys, proofs.LogKeys)
}
