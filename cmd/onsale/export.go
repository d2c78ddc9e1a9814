package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"onsale/adapters/files/export"
	"onsale/adapters/web/client"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
)

type exportCmd struct {
	sourceFlags
	reasonFlag
	cursorFlags
	Kind        export.Kind   `arg:"" optional:"" enum:"events,seats,orders,items,tickets,payments,refunds,places,entries,demand,buyers,actions,sandbox-ledger" default:"events" help:"events (the default); the table of seats, orders, items, tickets, payments, refunds, places, entries or demand; actions (by staff); sandbox-ledger; or buyers, which has addresses and goes on record."`
	Show        string        `help:"Only this show. Default: every show. Buyers need one." placeholder:"ID"`
	Output      string        `short:"o" help:"The file, ending in .csv, .xlsx, .parquet or .jsonl. It appears only once it is whole. Default: standard output." default:"-" placeholder:"FILE"`
	Format      export.Format `help:"csv, xlsx, parquet or jsonl. Default: the file's ending; on standard output, jsonl for events and csv for the rest." enum:",csv,xlsx,parquet,jsonl" default:"" placeholder:"FORMAT"`
	Checkpoints string        `help:"With events: also write a signed checkpoint of each stream to this file, for onsale audit --proof." placeholder:"FILE"`
}

func (cmd exportCmd) Run(ctx context.Context, t terminal) error {
	return cmd.withCheckpoints(ctx, t, func() error { return cmd.export(ctx, t) })
}

func (cmd exportCmd) export(ctx context.Context, t terminal) (err error) {
	wanted := export.Request{Kind: cmd.Kind, ShowID: cmd.Show, Format: cmp.Or(cmd.Format, cmd.Kind.UsualFormat())}
	if cmd.Output != "-" {
		if wanted.Format, err = export.FormatFor(cmd.Output, cmd.Format, cmd.Kind.UsualFormat()); err != nil {
			return err
		}
	}
	if cmd.Kind == export.Buyers && cmd.Show == "" {
		return errors.New("buyers are exported one show at a time: name it with --show")
	}
	if wanted.Since, err = cmd.since(); err != nil {
		return err
	}
	if err := wanted.CheckSince(); err != nil {
		return err
	}
	var next export.Cursor
	write := func(w io.Writer) error {
		if wanted.Format == export.CSV || wanted.Format == export.JSONLines { // the others have no lines to count
			done := t.progress("Exporting", string(cmd.Kind))
			defer done.finish()
			w = io.MultiWriter(w, lineCounter{done})
		}
		return cmd.either(ctx,
			func(store *node.Store) (err error) {
				if next, err = store.Exports().NextCursor(ctx, wanted); err != nil {
					return err
				}
				return cmd.fromStore(ctx, store, w, wanted)
			},
			func(server *client.Client) (err error) {
				next, err = server.Export(ctx, w, wanted, cmd.Reason)
				return err
			})
	}
	switch {
	case cmd.Output == "-":
		err = write(t.out)
	case cmd.Kind == export.Buyers:
		err = export.ToPrivateFile(cmd.Output, write)
	default:
		err = export.ToFile(cmd.Output, write)
	}
	if err != nil {
		return err
	}
	if cmd.Output != "-" {
		t.remark("Wrote the %s to %s.", cmd.Kind, cmd.Output)
	}
	return cmd.handOn(t, next)
}

func (cmd exportCmd) fromStore(ctx context.Context, store *node.Store, w io.Writer, wanted export.Request) error {
	exports := store.Exports()
	if wanted.Kind != export.Buyers {
		return exports.Export(ctx, w, wanted)
	}
	if err := exports.Check(ctx, wanted); err != nil {
		return err
	}
	return cmd.record(ctx, store, export.BuyersAction, wanted.ShowID, func(domain.Meta) error { return exports.Export(ctx, w, wanted) })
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
