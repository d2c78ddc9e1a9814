package readmodels

import (
	"context"
	"time"

	"onsale/domain"
	"onsale/domain/door"
)

// EntryReport is an entry of any kind, and what has become of it.
type EntryReport struct {
	*door.Step
	ExitedAt, UndoneAt time.Time
}

// ReportEntries calls each, oldest first, for the entries that events after a version have made or ended.
func ReportEntries(ctx context.Context, log domain.Reader, showID string, after int64, each func(EntryReport) error) error {
	d, err := replayDoor(ctx, log, showID)
	if err != nil {
		return err
	}
	for _, step := range d.StepsAfter(0) {
		if !step.IsEntry() {
			continue
		}
		r, version := EntryReport{Step: step}, step.Version
		for _, later := range d.StepsOf(step.Chain()) {
			switch {
			case later.Kind == door.Exit && later.Version > step.Version && step.Left && r.ExitedAt.IsZero():
				r.ExitedAt, version = later.At, later.Version
			case later.Kind == door.Undoing && later.ScanDigest == step.ScanDigest:
				r.UndoneAt, version = later.At, later.Version
			}
		}
		if version <= after {
			continue
		}
		if err := each(r); err != nil {
			return err
		}
	}
	return nil
}
