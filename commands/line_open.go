package commands

import (
	"context"
	"log/slog"

	"onsale/commands/writer"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Open publishes, in the background, the commitment of a line that nobody has joined yet. It never
// shuffles, so it does not need to load the show.
func (rs *Rooms) Open(phaseID string) {
	rs.mu.RLock()
	defer rs.mu.RUnlock()
	if rs.closed {
		return
	}
	rs.running.Go(func() {
		ctx, cancel := context.WithTimeout(context.Background(), seedTimeout)
		defer cancel()
		seed, err := rs.Seeds.Seed(ctx, phaseID)
		if err == nil {
			never := rs.Now().AddDate(100, 0, 0)
			_, err = writer.Do(ctx, rs.Lines, phaseID, bySystem, line.Prepare{Seed: seed, OnsaleAt: never})
		}
		if err != nil {
			slog.WarnContext(ctx, "a line could not be opened; the first join opens it", "show", show.Of(phaseID), "presale", show.PresaleOf(phaseID), "error", err)
		}
	})
}
