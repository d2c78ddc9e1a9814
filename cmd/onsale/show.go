package main

import (
	"context"
	"fmt"

	"onsale/adapters/showfile"
	"onsale/cmd/onsale/internal/node"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

type showCmd struct {
	Create showCreateCmd `cmd:"" help:"Create the shows that a file describes."`
	Update showUpdateCmd `cmd:"" help:"Change shows to what a file says. Their plans stay."`
}

type showFlags struct {
	storeFlags
	reasonFlag
	File   string `arg:"" help:"The show's YAML file."`
	DryRun bool   `help:"Print prices and local times as fans will see them, and store nothing."`
}

type showCreateCmd struct{ showFlags }

// Run checks every show in the file before it stores any. Running it again after
// a failure goes on where it stopped.
func (cmd showCreateCmd) Run(ctx context.Context, t terminal) error {
	shows, err := showfile.Read(cmd.File)
	if err != nil {
		return err
	}
	for i, s := range shows {
		draft, warnings, err := s.Draft()
		if err != nil {
			return err
		}
		if i == 0 || s.PlanPath != shows[0].PlanPath {
			for _, warning := range warnings {
				t.remark("warning: %s", warning)
			}
		}
		if cmd.DryRun {
			if err := showfile.Describe(t.out, draft.ID, draft.Settings, draft.Plan); err != nil {
				return err
			}
		}
	}
	if cmd.DryRun {
		return nil
	}
	return cmd.write(ctx, func(store *node.Store) error { return cmd.create(ctx, t, store, shows) })
}

func (cmd showCreateCmd) create(ctx context.Context, t terminal, store *node.Store, shows []showfile.Show) (failure error) {
	sales := store.Sales()
	for _, s := range shows {
		draft, _, err := s.Draft()
		if err != nil {
			return err
		}
		err = cmd.record(ctx, store, "createShow", s.ID, func(meta domain.Meta) error {
			_, err := sales.Create(ctx, meta, draft, "")
			return err
		})
		switch {
		case domain.CodeOf(err) == show.Exists:
			t.remark("onsale: %s: %v", s.ID, err)
			failure = errReported
		case err != nil:
			return fmt.Errorf("%s: %w", s.ID, err)
		default:
			if err := t.printf("Created %s with %d seats.\n", s.ID, len(draft.Plan.Seats)); err != nil {
				return err
			}
		}
	}
	return failure
}

type showUpdateCmd struct{ showFlags }

func (cmd showUpdateCmd) Run(ctx context.Context, t terminal) error {
	shows, err := showfile.Read(cmd.File)
	if err != nil {
		return err
	}
	return cmd.with(ctx, cmd.DryRun, func(store *node.Store) error {
		sales := store.Sales()
		for _, s := range shows {
			if err := cmd.preview(ctx, t, sales, s); err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
		}
		if cmd.DryRun {
			return nil
		}
		for _, s := range shows {
			err := cmd.record(ctx, store, "correctShow", s.ID, func(meta domain.Meta) error {
				_, err := sales.Correct(ctx, meta, s.ID, show.Correct{Changes: s.Changes, Suspended: s.Suspended})
				return err
			})
			if err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
			if err := t.printf("Updated %s.\n", s.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// preview refuses changes that the stored show cannot take.
func (cmd showUpdateCmd) preview(ctx context.Context, t terminal, sales *commands.Sales, s showfile.Show) error {
	listing, err := sales.Listing(ctx, s.ID)
	if err != nil {
		return err
	}
	settings, err := listing.Preview(s.Changes)
	if err != nil {
		return err
	}
	if err := s.CheckUpdate(listing.Plan); err != nil || !cmd.DryRun {
		return err
	}
	return showfile.Describe(t.out, s.ID, settings, listing.Plan)
}
