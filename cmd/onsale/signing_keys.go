package main

import (
	"context"

	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
)

type signingKeysCmd struct {
	Add    signingKeysAddCmd    `cmd:"" help:"Add a key that verifies but does not sign yet. Then restart every node."`
	Use    signingKeysUseCmd    `cmd:"" help:"Have the added key sign. Then restart every node."`
	Retire signingKeysRetireCmd `cmd:"" help:"Delete the old keys for tokens. Those for tickets are kept for good."`
}

type purposeArg struct {
	Purpose string `arg:"" enum:"tokens,tickets" help:"tokens (sign-ins, places in line, passes) or tickets (ticket codes, order ids)."`
}

type rotationFlags struct {
	Gone []string `help:"Nodes that ended without signing off, as a refusal names them." placeholder:"NODE"`
	reasonFlag
	storeFlags
}

func (f rotationFlags) rotate(ctx context.Context, action, purpose string, step func(postgres.Rotation) error) error {
	return f.write(ctx, func(store *node.Store) error {
		return f.record(ctx, store, action, purpose, func(domain.Meta) error {
			rotation := postgres.Rotation{Pool: store.Pool}
			if err := rotation.Forget(ctx, f.Gone...); err != nil {
				return err
			}
			return step(rotation)
		})
	})
}

type signingKeysAddCmd struct {
	purposeArg
	rotationFlags
}

func (cmd signingKeysAddCmd) Run(ctx context.Context, t terminal) error {
	return cmd.rotate(ctx, "addSigningKey", cmd.Purpose, func(r postgres.Rotation) error {
		number, err := r.Add(ctx, cmd.Purpose)
		if err != nil {
			return err
		}
		return t.printf("Key %d for %s is added. Restart every node, then run: onsale signing-keys use %[2]s\n", number, cmd.Purpose)
	})
}

type signingKeysUseCmd struct {
	purposeArg
	rotationFlags
}

func (cmd signingKeysUseCmd) Run(ctx context.Context, t terminal) error {
	return cmd.rotate(ctx, "useSigningKey", cmd.Purpose, func(r postgres.Rotation) error {
		number, err := r.Use(ctx, cmd.Purpose)
		if err != nil {
			return err
		}
		return t.printf("Each node signs %s with key %d from its next start. Older keys still verify.\n", cmd.Purpose, number)
	})
}

type signingKeysRetireCmd struct {
	Purpose string `arg:"" enum:"tokens" help:"tokens. Retiring a key for tickets would void printed ones."`
	rotationFlags
}

func (cmd signingKeysRetireCmd) Run(ctx context.Context, t terminal) error {
	return cmd.rotate(ctx, "retireSigningKeys", tokens.TokenKeys, func(r postgres.Rotation) error {
		count, err := r.Retire(ctx, tokens.TokenKeys)
		if err != nil {
			return err
		}
		return t.printf("Keys retired: %d. Each node refuses what they signed from its next start.\n", count)
	})
}
