package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"onsale/adapters/messaging/webhook"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
)

type webhooksCmd struct {
	Add    webhooksAddCmd    `cmd:"" help:"Post events to a URL from now on, and print its secret this once."`
	List   webhooksListCmd   `cmd:"" help:"List the webhooks, and how their deliveries stand."`
	Test   webhooksTestCmd   `cmd:"" help:"Send a webhook a test delivery."`
	Remove webhooksRemoveCmd `cmd:"" help:"Stop posting to a webhook, and drop what it has not been sent."`
}

type webhooksAddCmd struct {
	URL   string   `arg:"" help:"https, or http to loopback."`
	Types []string `help:"Event types without their versions, such as TicketsIssued,RefundOrdered. Default: every type." placeholder:"A,B" sep:"none" env:"-"`
	reasonFlag
	storeFlags
}

func (cmd webhooksAddCmd) Run(ctx context.Context, t terminal) error {
	// An empty name is kept, and refused. A script's unset variable must not choose every type.
	var types []string
	for _, list := range cmd.Types {
		for name := range strings.SplitSeq(list, ",") {
			types = append(types, strings.TrimSpace(name))
		}
	}
	if err := webhook.Check(cmd.URL, types); err != nil {
		return err
	}
	return cmd.write(ctx, func(store *node.Store) error {
		return cmd.record(ctx, store, "addWebhook", webhook.AddressOf(cmd.URL), func(domain.Meta) error {
			e, secret, err := store.Webhooks().Add(ctx, cmd.URL, types)
			if err != nil {
				return err
			}
			t.remark("Added webhook %d, to %s. This is its secret, which cannot be shown again.", e.ID, e.Address())
			return t.printf("%s\n", secret)
		})
	})
}

type webhooksListCmd struct{ storeFlags }

func (cmd webhooksListCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		states, err := store.Webhooks().States(ctx)
		if err != nil {
			return err
		}
		rows := [][]string{{"ID", "URL", "TYPES", "CREATED", "FAILED", "BEHIND"}}
		for _, s := range states {
			rows = append(rows, []string{
				strconv.FormatInt(s.ID, 10), s.Address(), cmp.Or(strings.Join(s.Types, ","), "all"), s.CreatedAt.UTC().Format(time.RFC3339),
				strconv.Itoa(s.Progress.Parked), s.Progress.Lag.Round(time.Second).String(),
			})
		}
		return t.table(rows)
	})
}

// oneWebhook belongs to the commands that act on one webhook.
type oneWebhook struct {
	Webhook string `arg:"" help:"Its id, or its URL."`
	reasonFlag
	storeFlags
}

func (o oneWebhook) act(ctx context.Context, action string, act func(*node.Store, webhook.Endpoint, domain.Meta) error) error {
	return o.write(ctx, func(store *node.Store) error {
		e, err := store.Webhooks().Find(ctx, o.Webhook)
		if err != nil {
			return err
		}
		return o.record(ctx, store, action, strconv.FormatInt(e.ID, 10), func(meta domain.Meta) error { return act(store, e, meta) })
	})
}

type webhooksTestCmd struct{ oneWebhook }

func (cmd webhooksTestCmd) Run(ctx context.Context, t terminal) error {
	var trial webhook.Trial
	err := cmd.act(ctx, "testWebhook", func(store *node.Store, e webhook.Endpoint, meta domain.Meta) error {
		trial = e.Test(ctx, meta, store.Clock.Now)
		return nil
	})
	switch {
	case err != nil:
		return err
	case trial.Err != nil:
		return fmt.Errorf("the test was not delivered: %w", trial.Err)
	}
	return t.printf("Delivered. The endpoint answered %d in %d ms.\n", trial.Status, trial.Took.Milliseconds())
}

type webhooksRemoveCmd struct{ oneWebhook }

func (cmd webhooksRemoveCmd) Run(ctx context.Context, t terminal) error {
	return cmd.act(ctx, "removeWebhook", func(store *node.Store, e webhook.Endpoint, _ domain.Meta) error {
		if err := store.Webhooks().Remove(ctx, e); err != nil {
			return err
		}
		return t.printf("Removed webhook %d, to %s. Every node stops posting to it within 2 s.\n", e.ID, e.Address())
	})
}
