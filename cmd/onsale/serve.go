package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"onsale/adapters/language"
	"onsale/adapters/mail"
	"onsale/cmd/onsale/internal/node"
)

type listenFlag struct {
	Listen string `help:"The address to listen on." default:"127.0.0.1:8080" placeholder:"ADDR"`
}

// serverFlags belong to both commands that serve.
type serverFlags struct {
	listenFlag
	storeFlags
	telemetryFlags
	PublicURL      string         `help:"The address that browsers use, if a proxy stands in front, such as https://tickets.example.com." placeholder:"URL"`
	TrustedProxies []netip.Prefix `help:"Proxies whose X-Forwarded-For names the client, such as 10.0.0.0/8." placeholder:"CIDR"`
}

type telemetryFlags struct {
	MetricsListen string  `help:"Serve /metrics and /debug/pprof/ here, such as 127.0.0.1:9464. It asks for no key, so keep it off the internet." placeholder:"ADDR" group:"Monitoring"`
	OTLPURL       string  `name:"otlp-url" help:"Send a trace of each order to this OTLP/HTTP collector, such as http://collector:4318." placeholder:"URL" group:"Monitoring"`
	TraceShare    float64 `help:"The share of orders that are traced, from 0 to 1." default:"1" group:"Monitoring"`
}

func (f serverFlags) config(dirName string) (node.Config, error) {
	c := node.Config{
		Listen: f.Listen, PublicURL: strings.TrimSuffix(f.PublicURL, "/"), TrustedProxies: f.TrustedProxies,
		AdminKey: os.Getenv("ONSALE_ADMIN_KEY"), Telemetry: node.TelemetryConfig(f.telemetryFlags),
	}
	if u, err := url.Parse(c.PublicURL); c.PublicURL != "" && (err != nil || c.PublicURL != u.Scheme+"://"+u.Host || !strings.HasPrefix(u.Scheme, "http")) {
		return c, fmt.Errorf("--public-url %q must be a scheme and a host with no path, such as https://tickets.example.com", f.PublicURL)
	}
	var err error
	c.StoreConfig, err = f.storeFlags.config(dirName)
	return c, err
}

type serveCmd struct {
	serverFlags
	paymentFlags
	brokerFlags
	venueSiteFlags
	SMTPURL  string `name:"smtp-url" help:"The mail server, such as smtp://user:password@mail.example.com:587. Without it no mail is sent." placeholder:"URL" group:"Mail"`
	MailFrom string `help:"The sender of all mail, such as 'Box office <tickets@example.com>'." placeholder:"ADDRESS" group:"Mail"`
	MailRate int    `help:"The most mails that this node sends in a second, sign-in codes first. Keep all nodes together within the mail server's limit." default:"100" placeholder:"N" group:"Mail"`

	MailLanguage string `help:"The language of mail to a fan who has never stated one, such as de." default:"en" placeholder:"TAG" group:"Mail"`

	BeaconURL string `help:"A drand relay, such as https://api.drand.sh, for rooms with beacon. Default: none, and that setting is refused." placeholder:"URL"`
}

func (serveCmd) Help() string {
	return "ONSALE_ADMIN_KEY, if set, is an operator's key. It has no flag, since a command line is no place for a secret."
}

func (cmd serveCmd) Run(ctx context.Context) error {
	c, err := cmd.config("data")
	if err != nil {
		return err
	}
	if err := cmd.apply(&c); err != nil {
		return err
	}
	if cmd.MailRate < 1 || cmd.MailRate > mail.MaxRate {
		return fmt.Errorf("--mail-rate must be from 1 to %d", mail.MaxRate)
	}
	c.Payments, c.Broker, c.BeaconURL = cmd.payments(), cmd.broker(), cmd.BeaconURL
	mailLanguage, known := language.Named(cmd.MailLanguage)
	if !known {
		return fmt.Errorf("--mail-language is %.40q; it must be one of %s", cmd.MailLanguage, language.Tags())
	}
	c.SMTPURL, c.MailFrom, c.MailRate = cmd.SMTPURL, cmd.MailFrom, cmd.MailRate
	c.MailLanguage = mailLanguage
	n, err := node.Start(ctx, c)
	if err != nil {
		return err
	}
	slog.Info("serving", "url", n.URL, "payments", cmd.Payments)
	return untilStopped(ctx, n)
}

func untilStopped(ctx context.Context, n *node.Node) (err error) {
	if n.MetricsURL != "" {
		slog.Info("serving metrics", "url", n.MetricsURL+"/metrics")
	}
	select {
	case <-ctx.Done():
		slog.Info("stopping")
	case err = <-n.Failed:
	}
	return errors.Join(err, n.Close())
}

type readyCmd struct {
	listenFlag
}

func (cmd readyCmd) Run(ctx context.Context) error {
	host, port, err := net.SplitHostPort(cmd.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 5 * time.Second}).Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("the server answers %s", response.Status)
	}
	return errors.Join(err, response.Body.Close())
}
