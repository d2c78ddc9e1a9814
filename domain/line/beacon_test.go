package line_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
)

func TestALinesRoundIsTheFirstThatIsDueThreeSecondsLaterOrMore(t *testing.T) {
	due := time.Date(2023, time.August, 23, 15, 59, 24, 0, time.UTC) // of round 1000
	expect.Equal(t, "when round 1000 was due", line.RoundDueAt(1000), due)
	for before, round := range map[time.Duration]uint64{
		3*time.Second - time.Microsecond: 1001, 3 * time.Second: 1000, 6*time.Second - time.Microsecond: 1000, 6 * time.Second: 999, 1000 * time.Hour: 1,
	} {
		expect.Equal(t, "the round of a size fixed "+before.String()+" before", line.RoundFor(due.Add(-before)), round)
	}
}

// awaitingRound is a line of three whose size was fixed at the on-sale.
func awaitingRound(t *testing.T) (*room, uint64) {
	round := line.RoundFor(onsale)
	r := given(t, opened, &line.FansJoined{FirstNumber: 1, FanIDs: []uuid.UUID{uuid.New(), uuid.New(), uuid.New()}})
	r.wants(line.Prepare{Seed: seed, OnsaleAt: onsale, Beacon: true}, &line.SizeFixed{Size: 3, Round: round})
	return r, round
}

// wants checks what a command decides, and folds it.
func (r *room) wants(c command, want ...domain.Event) {
	r.t.Helper()
	got, err := c.Decide(r.Line, r.now)
	expect.OK(r.t.(*testing.T), err)
	expect.Equal(r.t.(*testing.T), "the events", got, want)
	r.fold(got...)
}

func TestWhileALineWaitsForItsRoundTheSeedIsSecretNobodyIsCalledAndNewcomersGoBehind(t *testing.T) {
	r, round := awaitingRound(t)
	late := uuid.New()
	r.wants(line.Prepare{Seed: seed, OnsaleAt: onsale}) // even if the setting is taken back
	r.wants(line.Join{FanIDs: []uuid.UUID{late}, OnsaleAt: onsale.Add(time.Hour)}, &line.FansJoined{FirstNumber: 4, FanIDs: []uuid.UUID{late}})
	r.wants(line.Admit{OnsaleAt: onsale, Capacity: 9, RatePerSecond: 100, FreeSeats: 9})
	r.wants(line.Draw{Seed: seed, Round: round, Signature: []byte{1}}) // it is not due yet
	expect.Equal(t, "the seed", r.Statement().Seed, "")

	r.now = line.RoundDueAt(round)
	r.wants(line.Draw{Seed: seed, Round: round + 1, Signature: []byte{1}})
	r.wants(line.Draw{Seed: seed, Round: round, Signature: []byte{1}}, &line.BeaconDrawn{Round: round, Signature: "01"}, &line.Shuffled{Size: 3, Seed: seed.String()})
	r.wants(line.Draw{Seed: seed, Round: round, Signature: []byte{2}})
	expect.Equal(t, "the shuffle's key", r.Summary(r.now).Shuffle.Seed, seed.Mixed(round, []byte{1}))
	place, _ := r.PlaceOf(late, r.now)
	expect.Equal(t, "the newcomer's position", place.Position, 4)
}

func TestTheSeedAloneIsUsedOnlyAfterThirtySeconds(t *testing.T) {
	r, round := awaitingRound(t)
	r.now = onsale.Add(30*time.Second - time.Microsecond)
	r.wants(line.Draw{Seed: seed, Round: round})
	r.now = onsale.Add(30 * time.Second)
	if _, err := (line.Draw{Seed: line.Seed{9}, Round: round}).Decide(r.Line, r.now); err == nil {
		t.Error("another seed than the committed one is revealed")
	}
	r.wants(line.Draw{Seed: seed, Round: round}, &line.BeaconMissed{Round: round}, &line.Shuffled{Size: 3, Seed: seed.String()})
	r.wants(line.Draw{Seed: seed, Round: round, Signature: []byte{1}})
	expect.Equal(t, "the shuffle's key", r.Summary(r.now).Shuffle.Seed, seed)
}
