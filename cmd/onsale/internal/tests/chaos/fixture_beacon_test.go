package chaos

import (
	"context"
	"encoding/hex"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/drand/drandtest"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// pastLog is a log whose turns take place at a given time.
type pastLog struct {
	writer.Log
	now atomic.Pointer[time.Time]
}

func (l *pastLog) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	return l.Log.Write(ctx, stream, head, func(t domain.Turn) (domain.Append, error) {
		t.Now, t.Outages = *l.now.Load(), nil
		return decide(t)
	})
}

// recordBeacons stores two shows from the time of a published round. One line gets that round, and the other does not.
func recordBeacons(t *testing.T, store writer.Log) {
	const round = 1000
	log, onsale := &pastLog{Log: store}, line.RoundDueAt(round).Add(-line.BeaconLead)
	sales, lines := commands.NewSales(commands.SalesConfig{Log: log}), writer.New(log, domain.LineStreams, line.Codec, line.New, nil)
	defer sales.Close()
	defer lines.Close()
	published, _ := hex.DecodeString(drandtest.Published[round])
	for id, signature := range map[string][]byte{"drawn": published, "missed": nil} {
		log.now.Store(new(onsale.Add(-time.Minute)))
		plan, err := seating.NewPlan([]seating.Seat{{Section: "C", Row: "1", Number: "1", Category: "Gold"}})
		expect.OK(t, err)
		draft, err := show.NewDraft(id, show.Changes{
			Name: &id, Currency: new("EUR"), TimeZone: new("UTC"), OnsaleAt: &onsale, StartsAt: new(onsale.AddDate(0, 1, 0)),
			Prices: map[string]int64{"Gold": 9500}, Room: &show.RoomChanges{Beacon: new(true)},
		}, plan, seating.Selection{})
		expect.OK(t, err)
		_, err = sales.Create(t.Context(), byStaff, draft, "")
		expect.OK(t, err)

		seed := line.Seed{1}
		at := func(now time.Time, c writer.Command[*line.Line, struct{}]) {
			log.now.Store(&now)
			_, err := writer.Do(t.Context(), lines, id, byStaff, c)
			expect.OK(t, err)
		}
		at(onsale.Add(-time.Minute), line.Prepare{Seed: seed, OnsaleAt: onsale})
		_, err = writer.Do(t.Context(), lines, id, byStaff, line.Join{FanIDs: []uuid.UUID{uuid.New(), uuid.New()}, OnsaleAt: onsale})
		expect.OK(t, err)
		at(onsale, line.Prepare{Seed: seed, OnsaleAt: onsale, Beacon: true})
		at(onsale.Add(line.BeaconPatience), line.Draw{Seed: seed, Round: round, Signature: signature})
	}
}
