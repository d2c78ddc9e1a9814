package main

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"onsale/adapters/files/listfile"
	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/commands"
	"onsale/domain"
)

type invitationsCmd struct {
	Add    invitationsAddCmd    `cmd:"" help:"Let the addresses in a CSV, TSV, text or xlsx file into a presale. No mail is sent."`
	List   invitationsListCmd   `cmd:"" help:"Print the invited addresses, one on each line."`
	Revoke invitationsRevokeCmd `cmd:"" help:"End the invitations of the addresses in a file."`
}

func invitations(store *node.Store) commands.Invitations {
	return commands.Invitations{Sales: store.Sales(), Store: postgres.Invitations{Pool: store.Pool}}
}

// inviteesArgs name a presale and a file of addresses.
type inviteesArgs struct {
	presaleArgs
	File string `arg:"" help:"The file, or - for standard input."`
	columnFlag
	reasonFlag
	storeFlags
}

type invitationChange func(v commands.Invitations, ctx context.Context, showID, presaleID string, addresses []string) (int64, error)

func (a inviteesArgs) change(ctx context.Context, t terminal, action, done string, change invitationChange) error {
	addresses, err := a.readList(t, a.File, listfile.Addresses)
	if err != nil {
		return err
	}
	return a.write(ctx, func(store *node.Store) error {
		return a.record(ctx, store, action, a.subject(), func(domain.Meta) error {
			v, changed := invitations(store), int64(0)
			for part := range slices.Chunk(addresses, commands.MaxAddresses) {
				n, err := change(v, ctx, a.Show, a.Presale, part)
				if err != nil {
					return err
				}
				changed += n
			}
			return t.printf("Addresses: %d, %s: %d.\n", len(addresses), done, changed)
		})
	})
}

type invitationsAddCmd struct{ inviteesArgs }

func (cmd invitationsAddCmd) Run(ctx context.Context, t terminal) error {
	return cmd.change(ctx, t, "inviteFans", "fans newly invited", commands.Invitations.Invite)
}

type invitationsRevokeCmd struct{ inviteesArgs }

func (cmd invitationsRevokeCmd) Run(ctx context.Context, t terminal) error {
	return cmd.change(ctx, t, "revokeInvitations", "invitations ended", commands.Invitations.Withdraw)
}

type invitationsListCmd struct {
	presaleArgs
	storeFlags
}

func (cmd invitationsListCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		for v, after := invitations(store), uuid.Nil; ; {
			page, err := v.List(ctx, cmd.Show, cmd.Presale, after, 10_000)
			if err != nil || len(page) == 0 {
				return err
			}
			for _, invitation := range page {
				if err := t.printf("%s\n", invitation.Email); err != nil {
					return err
				}
				after = invitation.FanID
			}
		}
	})
}
