package line

import (
	"math"
	"time"
)

// stayMemory is the time constant of the exponential decay of past stays.
const stayMemory = 10 * time.Minute

// stays measures how long fans keep a slot, from their call until it is free again.
type stays struct {
	Stays
	occupied int
	now      time.Time
}

// Stays has statistics of how long fans keep a slot. Times are in seconds.
type Stays struct {
	Age      float64 // the total length so far of the stays that have not ended
	Ended    float64 // a count in which older stays weigh less, as they do in the sums below
	Lengths  float64 // the sum of those that have ended
	Occupied float64 // slots, summed over time
}

func (s *stays) at(now time.Time) Stays {
	seen, passed := s.Stays, now.Sub(s.now).Seconds()
	if s.occupied == 0 || passed <= 0 { // nothing decays while the room is empty
		return seen
	}
	kept := math.Exp(-passed / stayMemory.Seconds())
	seen.Age += passed * float64(s.occupied)
	seen.Ended, seen.Lengths = seen.Ended*kept, seen.Lengths*kept
	seen.Occupied = seen.Occupied*kept + float64(s.occupied)*stayMemory.Seconds()*(1-kept)
	return seen
}

func (s *stays) moveTo(now time.Time) {
	if now.After(s.now) {
		s.Stays, s.now = s.at(now), now
	}
}

func (s *stays) begin(now time.Time) {
	s.moveTo(now)
	s.occupied++
}

func (s *stays) end(since, now time.Time) {
	s.moveTo(now)
	length := max(now.Sub(since).Seconds(), 0)
	s.occupied--
	s.Age, s.Ended, s.Lengths = max(s.Age-length, 0), s.Ended+1, s.Lengths+length
}

// Limits are what bounds how fast a line moves.
type Limits struct {
	Capacity      int
	RatePerSecond float64
	PassFor       time.Duration
	FreeSeats     int
}

// Call is when a position is expected to be called.
type Call struct {
	Position int
	Seconds  float64 // from now
}

// Forecast estimates when some positions will be called, and the calls a second after the last of those. Free
// slots fill at the room's rate. Once the room is full, the line moves only as fast as fans leave.
func (s Summary) Forecast(l Limits) (calls []Call, pace float64) {
	capacity := min(l.Capacity, l.FreeSeats+s.Inside)
	free, age := max(capacity-s.Inside, 0), s.Stays.Age/float64(max(s.Inside, 1))
	stay := s.Stays.typical(age, l.PassFor.Seconds())
	calls = []Call{{Position: s.CalledUpTo}}
	expect := func(ahead int, seconds float64) {
		call := Call{s.CalledUpTo + ahead - s.Latecomers, math.Round(10*max(seconds, float64(ahead)/l.RatePerSecond)) / 10}
		if call.Position > calls[len(calls)-1].Position {
			calls = append(calls, call)
		}
	}
	expect(free, 0)
	// In a steady state the current stays are on average half over, so the next slot frees at any
	// moment. In a room that has just filled, no stay is near its end.
	expect(free+1, max(stay-2*age, 0)/2+stay/float64(max(2*capacity, 1)))
	expect(free+capacity, stay)
	return calls, min(l.RatePerSecond, float64(capacity)/stay)
}

// typical estimates the mean stay. The mean of the ended stays is too low, because the longer ones have not
// ended yet. Occupied time per ended stay is too high. The estimate is the geometric mean of the two.
func (s Stays) typical(age, longest float64) float64 {
	const untilKnown = 60 // seconds: few choose seats and pay in less
	least, most := max(age, untilKnown), longest
	if s.Ended > 0 {
		least, most = max(s.Lengths/s.Ended, age), s.Occupied/s.Ended
	}
	least = min(least, longest)
	return max(math.Sqrt(least*min(max(most, least), longest)), 0.001)
}

// WaitOf reads a position's wait, in seconds, off a forecast.
func WaitOf(position int, calls []Call, pace float64) float64 {
	for n, next := range calls[1:] {
		if last := calls[n]; position <= next.Position {
			return last.Seconds + (next.Seconds-last.Seconds)*float64(position-last.Position)/float64(next.Position-last.Position)
		}
	}
	last := calls[len(calls)-1]
	return last.Seconds + float64(position-last.Position)/pace
}
