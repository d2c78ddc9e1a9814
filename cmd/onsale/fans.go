package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/commands"
	"onsale/domain"
	"onsale/readmodels"
)

type fansCmd struct {
	Erase fansEraseCmd `cmd:"" help:"Remove a fan's personal data for good. Their tickets stay valid."`
}

type fansEraseCmd struct {
	Fan string `arg:"" name:"email-or-id" help:"Any spelling of the fan's address, or their id."`
	reasonFlag
	storeFlags
}

func (cmd fansEraseCmd) Run(ctx context.Context, t terminal) error {
	email, notAnAddress := domain.ParseEmail(cmd.Fan)
	fanID, notAnID := uuid.Parse(strings.TrimSpace(cmd.Fan))
	if notAnAddress != nil && notAnID != nil {
		return fmt.Errorf("%.80q is neither an e-mail address nor a fan's id", cmd.Fan)
	}
	return cmd.write(ctx, func(store *node.Store) error {
		keys, err := store.SigningKeys(ctx)
		if err != nil {
			return err
		}
		eraser := postgres.Eraser{Pool: store.Pool, OwnsOrder: keys.Signer(time.Now).OwnsOrder}
		hasID := notAnID == nil
		if !hasID {
			if fanID, hasID, err = (postgres.Fans{Pool: store.Pool}).Find(ctx, email); err != nil {
				return err
			}
		}
		if !hasID {
			if formerID, found, err := (postgres.Fans{Pool: store.Pool}).FindFormer(ctx, email); err != nil || found {
				return cmp.Or(err, fmt.Errorf("no fan has this address now, but the fan %s had it before; to erase that fan, give their id", formerID))
			}
		}
		subject, erase := "", func() (commands.Erasure, error) { return eraser.EraseAddress(ctx, email) }
		if hasID {
			subject, erase = fanID.String(), func() (commands.Erasure, error) { return eraser.Erase(ctx, fanID) }
		}
		return cmd.record(ctx, store, commands.EraseAction, subject, func(meta domain.Meta) error {
			erased, err := erase()
			if err != nil {
				return err
			}
			if hasID {
				if err = store.Runner().CatchUp(ctx); err == nil { // in a rush the views lack the latest holds
					err = store.Sales().Withdraw(ctx, meta, readmodels.Views{Pool: store.Pool}, subject)
				}
				if err != nil {
					return fmt.Errorf("the fan is erased, but may still hold seats or wait for some; erase %s again: %w", subject, err)
				}
			}
			return t.printf("Erased. Accounts: %d, sign-in codes: %d, staff's reasons: %d, parked jobs: %d, unlocked presales: %d, bans: %d.\n",
				erased.Accounts, erased.SignInCodes, erased.Reasons, erased.ParkedJobs, erased.Unlocks, erased.Bans)
		})
	})
}
