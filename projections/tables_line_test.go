package projections_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/files/export"
	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/door"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
)

// crowd plays a random line, door and counts of refusals beside a warehouse's sale.
type crowd struct {
	*warehouse
	r    *rand.Rand
	line *line.Line
	door *door.Door
	fans []uuid.UUID
	at   time.Time
}

func (c *crowd) record(kind domain.Kind, apply func(domain.Event, time.Time) error, events ...domain.Event) {
	for _, e := range events {
		expect.OK(c.t, apply(e, c.at))
	}
	c.log.Add(c.t, kind.Stream(c.id), c.at, events...)
}

func (c *crowd) moveLine(prepare line.Prepare) {
	fan := c.fans[c.r.IntN(len(c.fans))]
	standing, _ := c.line.StandingOf(fan, c.at)
	claim := line.Claim{FanID: fan, Number: standing.Number, PassFor: 5 * time.Minute}
	commands := []interface {
		Decide(*line.Line, time.Time) ([]domain.Event, error)
	}{
		prepare, line.Draw{Seed: prepare.Seed, Round: c.line.Beacon().Round, Signature: []byte{1}}, line.Join{FanIDs: []uuid.UUID{fan}, OnsaleAt: prepare.OnsaleAt},
		line.Admit{OnsaleAt: prepare.OnsaleAt, Capacity: 4, RatePerSecond: 1, ClaimFor: time.Minute, FreeSeats: 9},
		claim, claim, line.GiveUp{FanID: fan}, line.Leave{FanID: fan, PaidAt: c.at},
	}
	if events, err := commands[c.r.IntN(len(commands))].Decide(c.line, c.at); err == nil {
		c.record(domain.LineStreams, c.line.Apply, events...)
	}
	c.at = c.at.Add(time.Duration(c.r.IntN(6)) * time.Second)
	c.record(domain.LineStreams, c.line.Apply, c.line.Due(c.at)...)
}

func (c *crowd) moveDoor() {
	scan := door.Scanned{ScanDigest: fmt.Sprint(c.door.Version()), TicketID: fmt.Sprint(c.id, ".1.t", c.r.IntN(3))}
	var e domain.Event = &door.FanEntered{Scanned: scan}
	if inside := c.door.Use(scan.TicketID); inside != nil && inside.Inside() {
		e = []domain.Event{
			&door.FanExited{Scanned: scan}, &door.DoubleEntryFound{Scanned: scan, FirstEntry: inside.ScanDigest}, &door.EntryUndone{ScanDigest: inside.ScanDigest},
		}[c.r.IntN(3)]
	}
	c.record(domain.DoorStreams, c.door.Apply, e)
}

// wantPlaces compares each fan's latest place with what the line tells them, and returns the statuses seen.
func (c *crowd) wantPlaces() (statuses []string) {
	for _, fan := range c.fans {
		if standing, joined := c.line.StandingOf(fan, c.at); joined {
			row := c.rows[export.Places][fmt.Sprint(c.id, " ", c.id, " ", standing.Number)]
			stage := row["status"]
			if statuses = append(statuses, stage); slices.Contains([]string{"paid", "lapsed", "gave_up"}, stage) || stage == "missed" && row["calls"] == "3" {
				stage = "spent"
			}
			position, _ := strconv.Atoi(row["position"]) // empty until the shuffle
			expect.Equal(c.t, "a place", []any{row["fan_id"], position, stage}, []any{fan.String(), standing.Position, standing.Stage})
		}
	}
	return statuses
}

func TestIncrementsLoadedByKeyGiveTheWholeTablesOfARandomLineAndDoor(t *testing.T) {
	t.Parallel()
	var seen []string
	for seed := range uint64(2) {
		c := &crowd{
			warehouse: newWarehouse((&site{t: t}).newSale("a", seed), export.Places, export.Entries, export.Demand),
			r:         rand.New(rand.NewPCG(seed, 1)), line: line.New(), door: door.New(), at: opening,
		}
		for n := range 12 {
			c.fans = append(c.fans, uuid.UUID{byte(n + 1)})
		}
		for step := range 40 {
			for range 25 {
				c.moveLine(line.Prepare{Seed: line.Seed{7}, OnsaleAt: opening.Add(5 * time.Minute), Beacon: seed == 1})
			}
			c.moveDoor()
			c.log.Add(t, "demand-a", c.at, &demand.HoldsRefused{Batch: int64(step + 1), Counts: []demand.Count{{Second: c.at, Requests: 1, Seats: 2}, {Second: c.at, Seats: 1}}})
			c.load()
			seen = append(seen, c.wantPlaces()...)
		}
		expect.Equal(t, "refused seats", c.sum(export.Demand, "seats", "kind=refused"), 120)
	}
	expect.Equal(t, "the statuses that were tried", slices.Compact(slices.Sorted(slices.Values(seen))),
		[]string{"called", "gave_up", "inside", "lapsed", "latecomer", "missed", "paid", "waiting"})
}
