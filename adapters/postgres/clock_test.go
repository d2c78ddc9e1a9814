package postgres_test

import (
	"testing"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain/testkit/expect"
)

func newClock(t *testing.T, url string) *postgres.Clock {
	t.Helper()
	clock, err := postgres.NewClock(t.Context(), open(t, url))
	expect.OK(t, err)
	return clock
}

// wantOffset reads the database's clock twice, which is as long as a step must last
// where FollowAfter is zero.
func wantOffset(t *testing.T, clock *postgres.Clock, want time.Duration) {
	t.Helper()
	expect.OK(t, clock.Check(t.Context()))
	expect.OK(t, clock.Check(t.Context()))
	expect.Equal(t, "the clock's offset", time.Until(clock.Now()).Round(time.Hour), want)
}

func TestClockRidesOutAShortStepAndFollowsALastingOne(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	set := pgtest.Clock(t, url)
	clock := newClock(t, url)
	for _, step := range []time.Duration{2 * time.Hour, 40 * 24 * time.Hour, -2 * time.Hour} {
		clock.FollowAfter = time.Hour
		wantOffset(t, clock, 0)
		set(step)
		wantOffset(t, clock, 0)
		expect.Equal(t, "a turn's offset", time.Until(clock.Steady(time.Now().Add(step))).Round(time.Hour), 0)

		clock.FollowAfter = 0
		wantOffset(t, clock, step)
		set(0)
		wantOffset(t, clock, 0)
	}
}

func TestNodeThatStartsDuringAJumpComesBackWithTheClock(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	set := pgtest.Clock(t, url)
	set(2 * time.Hour)
	clock := newClock(t, url)
	set(0)
	wantOffset(t, clock, 0)
}
