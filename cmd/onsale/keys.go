package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
	"onsale/domain/show"
)

type keysCmd struct {
	Create keysCreateCmd `cmd:"" help:"Make a staff key, and print it this once."`
	List   keysListCmd   `cmd:"" help:"List the staff keys' names and roles."`
	Revoke keysRevokeCmd `cmd:"" help:"End a staff key on every node."`
}

type keysCreateCmd struct {
	Name string      `arg:"" help:"Who or what holds it. The log keeps this name for good."`
	Role domain.Role `help:"operator does everything; support acts on orders; auditor only reads; analyst reads no personal data; door only scans tickets; site only signs a website's members in." enum:"operator,support,auditor,analyst,door,site" required:"" placeholder:"ROLE"`
	Show string      `help:"The one show for which a door key scans. Default: every show." placeholder:"ID"`
	reasonFlag
	storeFlags
}

func (cmd keysCreateCmd) Run(ctx context.Context, t terminal) error {
	if err := postgres.CheckKeyName(cmd.Name); err != nil {
		return err
	}
	if cmd.Show != "" && cmd.Role != domain.Door {
		return domain.Refuse(domain.Invalid, "--show goes only with --role door: a key of any other role is for every show")
	}
	if err := show.CheckID(cmd.Show); cmd.Show != "" && err != nil {
		return err
	}
	return cmd.write(ctx, func(store *node.Store) error {
		if cmd.Show != "" {
			if _, err := store.Sales().Listing(ctx, cmd.Show); err != nil {
				return fmt.Errorf("%s: %w", cmd.Show, err)
			}
		}
		return cmd.record(ctx, store, "createKey", cmd.Name, func(domain.Meta) error {
			key, err := postgres.StaffKeys{Pool: store.Pool}.Create(ctx, domain.Staff{Name: cmd.Name, Role: cmd.Role, ShowID: cmd.Show})
			if err != nil {
				return err
			}
			t.remark("This is the %s key of %s. It cannot be shown again.", cmd.Role, cmd.Name)
			return t.printf("%s\n", key)
		})
	})
}

type keysListCmd struct{ storeFlags }

func (cmd keysListCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		keys, err := postgres.StaffKeys{Pool: store.Pool}.List(ctx)
		if err != nil {
			return err
		}
		rows := [][]string{{"NAME", "ROLE", "CREATED", "REVOKED", "SHOW"}}
		for _, key := range keys {
			revoked := "-"
			if key.RevokedAt != nil {
				revoked = key.RevokedAt.UTC().Format(time.RFC3339)
			}
			rows = append(rows, []string{key.Name, string(key.Role), key.CreatedAt.UTC().Format(time.RFC3339), revoked, cmp.Or(key.ShowID, "-")})
		}
		return t.table(rows)
	})
}

type keysRevokeCmd struct {
	Name string `arg:"" help:"The key's name."`
	reasonFlag
	storeFlags
}

func (cmd keysRevokeCmd) Run(ctx context.Context, t terminal) error {
	if err := postgres.CheckKeyName(cmd.Name); err != nil {
		return err
	}
	return cmd.write(ctx, func(store *node.Store) error {
		err := cmd.record(ctx, store, "revokeKey", cmd.Name, func(domain.Meta) error {
			return postgres.StaffKeys{Pool: store.Pool}.Revoke(ctx, cmd.Name)
		})
		if err != nil {
			return err
		}
		return t.printf("Revoked %s. Every node refuses the key within %v.\n", cmd.Name, postgres.RevocationDelay)
	})
}
