package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"onsale/adapters/files/export"
	"onsale/adapters/web/client"
	"onsale/cmd/onsale/internal/node"
)

type exportCmd struct {
	sourceFlags
	Kind   export.Kind `arg:"" optional:"" enum:"events,orders,tickets" default:"events" help:"events (JSON Lines, the default), orders or tickets (CSV)."`
	Show   string      `help:"Only this show. Default: every show." placeholder:"ID"`
	Output string      `short:"o" help:"The file, which appears only once it is whole. Default: standard output." default:"-" placeholder:"FILE"`
}

func (cmd exportCmd) Run(ctx context.Context, t terminal) error {
	write := func(w io.Writer) error {
		done := t.progress("Exporting", string(cmd.Kind))
		defer done.finish()
		w = io.MultiWriter(w, lineCounter{done})
		return cmd.either(ctx,
			func(store *node.Store) error { return store.Exports().Export(ctx, w, cmd.Kind, cmd.Show) },
			func(server *client.Client) error { return server.Export(ctx, w, cmd.Kind, cmd.Show) })
	}
	if cmd.Output == "-" {
		return write(t.out)
	}
	if err := export.ToFile(cmd.Output, write); err != nil {
		return err
	}
	t.remark("Wrote the %s to %s.", cmd.Kind, cmd.Output)
	return nil
}

type lineCounter struct{ *progress }

func (c lineCounter) Write(p []byte) (int, error) {
	c.add(bytes.Count(p, []byte("\n")))
	return len(p), nil
}

// sourceFlags belong to the commands that read either the store or a server's API.
type sourceFlags struct {
	storeFlags
	URL string `help:"Ask this server instead of the store, with the staff key in ONSALE_KEY. The key has no flag, since other users can read a command line." placeholder:"URL" group:"Server"`
}

// either runs local or remote, as the flags choose. Where both a server and a store are named, a
// flag wins over a variable.
func (f sourceFlags) either(ctx context.Context, local func(*node.Store) error, remote func(*client.Client) error) error {
	typed := func(value, variable string) bool { return value != "" && value != os.Getenv(variable) }
	typedURL := typed(f.URL, "ONSALE_URL")
	typedStore := typed(f.DatabaseURL, "ONSALE_DATABASE_URL") || typed(f.Data, "ONSALE_DATA")
	key := os.Getenv("ONSALE_KEY")
	switch {
	case f.URL == "", typedStore && !typedURL:
		return f.read(ctx, local)
	case f.DatabaseURL+f.Data != "" && typedURL == typedStore:
		return errors.New("give --url or a store, not both (each may also come from its ONSALE_ variable)")
	case key == "":
		return errors.New("--url needs a staff key in ONSALE_KEY")
	}
	server, err := client.New(f.URL, key)
	if err != nil {
		return err
	}
	return remote(server)
}

type brokerFlags struct {
	NATSURL string `name:"nats-url" help:"Publish every event to JetStream on this NATS server, such as nats://nats.example.com:4222." placeholder:"URL" group:"Broker"`
}

func (f brokerFlags) broker() node.BrokerConfig { return node.BrokerConfig{NATSURL: f.NATSURL} }
