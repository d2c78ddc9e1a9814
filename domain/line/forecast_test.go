package line_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"onsale/domain/line"
)

// play runs a line second by second, and returns the share of estimates that were within
// a factor of two. Every ten seconds it asks about positions near and far.
func play(t *testing.T, limits line.Limits, fans int, stay func() time.Duration) float64 {
	type estimate struct {
		position int
		at       time.Time
		seconds  float64
	}
	r, c := inOrder(t, fans), admit(limits.Capacity)
	c.RatePerSecond, c.ClaimFor = limits.RatePerSecond, limits.PassFor
	var estimates []estimate
	var calledAt []time.Time
	leaving := map[int][]int{}
	for tick := 0; len(calledAt) < fans; tick++ {
		r.at(onsale.Add(time.Duration(tick) * time.Second / 4))
		for _, position := range leaving[tick] {
			r.fold(&line.PlaceGivenUp{Place: place(position)})
		}
		called, _ := c.Decide(r.Line, r.now)
		r.fold(called...)
		summary := r.Summary(r.now)
		for len(calledAt) < summary.CalledUpTo {
			calledAt = append(calledAt, r.now)
			leaves := tick + 1 + int(min(stay(), limits.PassFor-time.Second)*4/time.Second)
			leaving[leaves] = append(leaving[leaves], len(calledAt))
		}
		calls, pace := summary.Forecast(limits)
		for position := summary.CalledUpTo + 7; position <= fans && tick%40 == 0; position += fans / 50 {
			estimates = append(estimates, estimate{position, r.now, line.WaitOf(position, calls, pace)})
		}
	}
	near := 0
	for _, e := range estimates {
		if truth := calledAt[e.position-1].Sub(e.at).Seconds(); e.seconds <= 2*truth && truth <= 2*e.seconds {
			near++
		}
	}
	return float64(near) / float64(len(estimates))
}

func TestFourInFiveEstimatesAreWithinAFactorOfTwo(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	stays := map[string]func(mean time.Duration) time.Duration{
		"alike": func(mean time.Duration) time.Duration { return mean },
		"spread": func(mean time.Duration) time.Duration {
			return time.Duration(float64(mean) * (0.2 + 1.6*random.Float64()))
		},
		"skewed": func(mean time.Duration) time.Duration { return time.Duration(float64(mean) * random.ExpFloat64()) },
	}
	for _, name := range slices.Sorted(maps.Keys(stays)) {
		for _, mean := range []time.Duration{30 * time.Second, 3 * time.Minute, 12 * time.Minute} {
			for _, rate := range []float64{1, 33} {
				if name == "alike" && mean < time.Minute {
					continue // until the first fan leaves nothing tells of so short a stay, and that is a tenth of this line
				}
				limits := line.Limits{Capacity: 200, RatePerSecond: rate, PassFor: passFor, FreeSeats: 1e6}
				if share := play(t, limits, 2000, func() time.Duration { return stays[name](mean) }); share < 0.8 {
					t.Errorf("stays %s, of about %s, at %g calls a second: %.0f%% of estimates were near", name, mean, rate, 100*share)
				}
			}
		}
	}
}

func TestOpeningBurstIsNotTakenForThePace(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 1000).calls(admit(200), 200)
	calls, pace := r.Summary(r.now.Add(5 * time.Second)).Forecast(line.Limits{Capacity: 200, RatePerSecond: 33, PassFor: passFor, FreeSeats: 1e6})
	if wait := line.WaitOf(1000, calls, pace); wait < 10*60 || wait > 30*60 {
		t.Errorf("with 800 ahead of a room of 200 that has just filled, the wait is given as %.0f s", wait)
	}
}
