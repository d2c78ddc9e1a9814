package main

import (
	"context"
	"fmt"
	"time"

	"onsale/adapters/files/showfile"
	"onsale/cmd/onsale/internal/node"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

type showCmd struct {
	Create showCreateCmd `cmd:"" help:"Create the shows that a file describes."`
	Update showUpdateCmd `cmd:"" help:"Change shows to what a file says. What cannot be changed, such as the plan, is refused."`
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
	started := map[string]error{}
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
		started[s.ID] = draft.CheckStart(time.Now())
		if cmd.DryRun && started[s.ID] != nil {
			t.remark("warning: %s cannot be created: %v", s.ID, started[s.ID])
		}
		if cmd.DryRun {
			if err := showfile.Describe(t.out, draft.ID, draft.Blocks()); err != nil {
				return err
			}
		}
	}
	if cmd.DryRun {
		return nil
	}
	return cmd.write(ctx, func(store *node.Store) error {
		for _, s := range shows {
			// A season's file may still list showtimes that are over.
			if started[s.ID] == nil {
				continue
			}
			if _, err := store.Sales().Listing(ctx, s.ID); domain.CodeOf(err) == domain.NotFound {
				return fmt.Errorf("%s: %w", s.ID, started[s.ID])
			}
		}
		return cmd.create(ctx, t, store, shows)
	})
}

func (cmd showCreateCmd) create(ctx context.Context, t terminal, store *node.Store, shows []showfile.Show) (failure error) {
	sales := store.Sales()
	for _, s := range shows {
		draft, _, err := s.Draft()
		if err != nil {
			return err
		}
		err = cmd.record(ctx, store, "createShow", s.ID, func(meta domain.Meta) error { return createOrFinish(ctx, sales, meta, draft) })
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

// createOrFinish also completes a show whose creation stopped before its allocations were set up. The
// idempotency key is what tells such a show from one that staff have suspended.
func createOrFinish(ctx context.Context, sales *commands.Sales, meta domain.Meta, draft show.Draft) error {
	key, unfinished := "", false
	if draft.Setup("") != nil {
		stored, err := sales.Listing(ctx, draft.ID)
		if err != nil && domain.CodeOf(err) != domain.NotFound {
			return err
		}
		if unfinished = stored.MayAwaitSetup(); unfinished || stored.Empty() {
			key = "command-line"
		}
	}
	_, err := sales.Create(ctx, meta, draft, key)
	switch code := domain.CodeOf(err); {
	case unfinished && (code == show.Exists || code == domain.KeyReused):
		return domain.Refuse(show.Exists, "a show with this id exists already, with its sales suspended and without the file's allocations and presales; "+
			"to give it those and open its sales, add \"suspended: false\" to the file and run \"onsale show update\"")
	case err != nil && code != show.Exists && key != "":
		return fmt.Errorf("%w; if the show exists now, its sales are suspended, and running this command again finishes it", err)
	}
	return err
}

type showUpdateCmd struct{ showFlags }

// Run tries every show in the file before it changes any.
func (cmd showUpdateCmd) Run(ctx context.Context, t terminal) error {
	shows, err := showfile.Read(cmd.File)
	if err != nil {
		return err
	}
	return cmd.with(ctx, cmd.DryRun, func(store *node.Store) error {
		sales := store.Sales()
		changes := make([]string, len(shows))
		for i, s := range shows {
			changes[i], err = cmd.preview(ctx, t, sales, s)
			if err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
		}
		if cmd.DryRun {
			return nil
		}
		for i, s := range shows {
			err := cmd.record(ctx, store, "correctShow", s.ID, func(meta domain.Meta) error {
				_, err := sales.Correct(ctx, meta, s.ID, s.Correction())
				return err
			})
			if err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
			if err := t.printf("Updated %s.\n%s", s.ID, changes[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

// preview refuses what the stored show cannot take, and returns the lines of its description that will change.
func (cmd showUpdateCmd) preview(ctx context.Context, t terminal, sales *commands.Sales, s showfile.Show) (changes string, err error) {
	before, err := commands.Operate(ctx, sales, domain.Meta{}, s.ID, show.TryCorrect{Correct: s.Correction()})
	if err != nil {
		return "", err
	}
	after, err := s.Applied(before)
	switch {
	case err != nil:
		return "", err
	case cmd.DryRun:
		return "", showfile.Describe(t.out, s.ID, after)
	}
	return showfile.Changes(s.ID, before, after)
}
