package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"onsale/adapters/files/planfile"
	"onsale/adapters/files/showfile"
	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/shop"
	"onsale/domain/show"
)

type showCmd struct {
	Create showCreateCmd `cmd:"" help:"Create the shows that a file describes."`
	Update showUpdateCmd `cmd:"" help:"Change shows to what a file says, their plans too. Seats are never removed."`
}

type showFlags struct {
	storeFlags
	reasonFlag
	File   string `arg:"" help:"The show's YAML file."`
	DryRun bool   `help:"Print prices and local times as fans will see them, and store nothing."`
}

func (f showFlags) readFile(ctx context.Context) ([]showfile.Show, []shop.Picture, error) {
	shows, err := showfile.Read(f.File)
	if err != nil {
		return nil, nil, err
	}
	pictures, err := showfile.ReadPictures(ctx, shows)
	return shows, pictures, err
}

func storePictures(ctx context.Context, store *node.Store, pictures []shop.Picture) error {
	for _, p := range pictures {
		if err := (postgres.Shop{Pool: store.Pool}).AddPicture(ctx, p); err != nil {
			return err
		}
	}
	return nil
}

// remarkOnBeacon warns where a server would refuse, since a command cannot know the servers' flags.
func remarkOnBeacon(t terminal, shows []showfile.Show) {
	if os.Getenv("ONSALE_BEACON_URL") == "" && slices.ContainsFunc(shows, func(s showfile.Show) bool { return s.Changes.AsksForBeacon() }) {
		t.remark("warning: room.beacon needs every server to run with --beacon-url; without it the line waits 30 s, and is shuffled by its seed alone")
	}
}

type showCreateCmd struct{ showFlags }

// Run checks every show in the file before it stores any. Running it again after
// a failure goes on where it stopped.
func (cmd showCreateCmd) Run(ctx context.Context, t terminal) error {
	shows, pictures, err := cmd.readFile(ctx)
	if err != nil {
		return err
	}
	remarkOnBeacon(t, shows)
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
		if err := storePictures(ctx, store, pictures); err != nil {
			return err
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
			if err := t.printf("Created %s with %s.\n", s.ID, domain.SeatCount(len(draft.Plan.Seats))); err != nil {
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

type showUpdateCmd struct {
	showFlags
	Rename []string `help:"A label that the plan corrects, such as '{section: A, row: 1, to: AA}'. May be repeated." placeholder:"RENAME" sep:"none" env:"-"`
	Match  string   `help:"What tells which seat is which, where labels and positions disagree: labels or position." placeholder:"HOW" env:"-"`
}

// Run tries every show in the file before it changes any.
func (cmd showUpdateCmd) Run(ctx context.Context, t terminal) error {
	shows, pictures, err := cmd.readFile(ctx)
	if err != nil {
		return err
	}
	remarkOnBeacon(t, shows)
	matching := showfile.Matching{Match: planfile.Match(cmd.Match), Renames: make([]planfile.Rename, len(cmd.Rename))}
	for n, text := range cmd.Rename {
		if matching.Renames[n], err = showfile.ParseRename(text); err != nil {
			return err
		}
	}
	return cmd.with(ctx, cmd.DryRun, func(store *node.Store) error {
		sales := store.Sales()
		for _, s := range shows {
			before, update, err := tryUpdate(ctx, sales, s, matching)
			if err == nil && cmd.DryRun {
				err = errors.Join(printPlanDifference(t, s.ID, update), showfile.Describe(t.out, s.ID, update.After), printChanges(t, s.ID, before, update.After))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
		}
		if cmd.DryRun {
			return nil
		}
		if err := storePictures(ctx, store, pictures); err != nil {
			return err
		}
		for _, s := range shows {
			if err := cmd.update(ctx, t, store, sales, s, matching); err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
		}
		return nil
	})
}

// update works the change out again, since keeping it would hold the plans of a whole season in memory.
func (cmd showUpdateCmd) update(ctx context.Context, t terminal, store *node.Store, sales *commands.Sales, s showfile.Show, m showfile.Matching) error {
	before, update, err := tryUpdate(ctx, sales, s, m)
	if err != nil {
		return err
	}
	changes, err := showfile.Changes(s.ID, before, update.After)
	if err := errors.Join(err, printPlanDifference(t, s.ID, update)); err != nil {
		return err
	}
	if update.Plan.ChangesPlan() {
		err := cmd.record(ctx, store, "changePlan", s.ID, func(meta domain.Meta) error { return sales.ChangePlan(ctx, meta, s.ID, update.Plan) })
		if err != nil {
			return err
		}
	}
	var after show.Listing
	err = cmd.record(ctx, store, "correctShow", s.ID, func(meta domain.Meta) (err error) {
		after, err = sales.Correct(ctx, meta, s.ID, update.Correction)
		return err
	})
	switch {
	case err != nil && update.Plan.ChangesPlan():
		return fmt.Errorf("the plan has changed, but not the other settings; run this again, without any --rename: %w", err)
	case err != nil:
		return err
	case digestOf(after) == digestOf(before.Listing):
		return t.printf("%s is already as the file describes it.\n", s.ID)
	}
	return t.printf("Updated %s.\n%s", s.ID, changes)
}

// digestOf covers all that a show file can change. Seats move only with a new plan or a new selection.
func digestOf(l show.Listing) string {
	return domain.Digest([]any{l.PlanVersion, l.Settings, l.Phases, l.Tariff, l.AfterSale, l.Poster, l.Suspended})
}

// tryUpdate refuses what the stored show cannot take, and changes nothing.
func tryUpdate(ctx context.Context, sales *commands.Sales, s showfile.Show, m showfile.Matching) (before show.Blocks, u showfile.Update, err error) {
	// What may name the seats or categories of a changed plan is checked against that plan, by Update.
	settings := s.Changes
	settings.Prices, settings.Allocations, settings.Presales = nil, nil, nil
	settings.TicketTypes, settings.Fee, settings.Tax, settings.Seller = nil, nil, nil, nil // Update names their lines too
	before, err = commands.Operate(ctx, sales, domain.Meta{}, s.ID, show.TryCorrect{Correct: show.Correct{Changes: settings}})
	if err != nil {
		return before, u, err
	}
	u, err = s.Update(before, m)
	return before, u, err
}

func printChanges(t terminal, id string, before, after show.Blocks) error {
	changes, err := showfile.Changes(id, before, after)
	if err != nil || changes == "" {
		return err
	}
	return t.printf("\nThe update would change:\n%s", changes)
}

func printPlanDifference(t terminal, id string, u showfile.Update) error {
	for _, warning := range u.Warnings {
		t.remark("warning: %s", warning)
	}
	return t.printf("%s", u.PlanDifference(id))
}
