package main

import (
	"context"
	"errors"
	"strings"

	"onsale/adapters/postgres"
	"onsale/adapters/proofs"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
)

type signingKeysCmd struct {
	Add    signingKeysAddCmd    `cmd:"" help:"Add a key that verifies but does not sign yet. Then restart every node."`
	Use    signingKeysUseCmd    `cmd:"" help:"Have the added key sign. Then restart every node."`
	Retire signingKeysRetireCmd `cmd:"" help:"Delete the old keys for tokens or the log. Those for tickets are kept for good."`
	Public signingKeysPublicCmd `cmd:"" help:"Print every public key that the log has had, as GET /log-key does."`
}

type purposeArg struct {
	Purpose string `arg:"" enum:"tokens,tickets,log" help:"tokens (sign-ins, places in line, passes), tickets (ticket codes, order ids) or log (checkpoints)."`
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
			if err := step(rotation); err != nil || purpose != proofs.LogKeys {
				return err
			}
			_, _, err := store.Notary(ctx) // it stores a new key's public half, so that it can be published early
			return err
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
	Purpose string `arg:"" enum:"tokens,log" help:"tokens or log. Retiring a key for tickets would void printed ones."`
	rotationFlags
}

func (cmd signingKeysRetireCmd) Run(ctx context.Context, t terminal) error {
	return cmd.rotate(ctx, "retireSigningKeys", cmd.Purpose, func(r postgres.Rotation) error {
		count, err := r.Retire(ctx, cmd.Purpose)
		if err != nil {
			return err
		}
		if cmd.Purpose == proofs.LogKeys {
			return t.printf("Keys retired: %d. Their public halves stay, so the proofs that they signed can still be checked.\n", count)
		}
		return t.printf("Keys retired: %d. Each node refuses what they signed from its next start.\n", count)
	})
}

type signingKeysPublicCmd struct{ storeFlags }

func (cmd signingKeysPublicCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		keys, err := postgres.LogKeys{Pool: store.Pool}.All(ctx, "")
		if err != nil {
			return err
		}
		if len(keys) == 0 {
			return errors.New("the log has no key yet; the first server that starts makes one")
		}
		return t.printf("%s\n", strings.Join(keys, "\n"))
	})
}
