package crowd

import (
	"sort"
	"time"

	"onsale/domain/line"
	"onsale/readmodels"
)

// Estimates compares the waits that a line's status predicted with the real waits.
type Estimates struct {
	readings []reading
}

type reading struct {
	at       time.Time
	called   int
	forecast []line.Call
	pace     float64
}

// See takes each status that was read during the sale, oldest first.
func (e *Estimates) See(s readmodels.Status, at time.Time) {
	if s.PassRequired && s.Shuffle != nil {
		forecast := make([]line.Call, len(s.Forecast))
		for i, call := range s.Forecast {
			forecast[i] = line.Call(call)
		}
		e.readings = append(e.readings, reading{at, s.AdmittedUpTo, forecast, s.Pace})
	}
}

// WithinFactorOfTwo samples fans evenly from all who were called. It returns how many of their
// estimates were within a factor of two of the real wait, and how many estimates they got in all.
func (e *Estimates) WithinFactorOfTwo() (near, all int) {
	const fans = 500
	if len(e.readings) == 0 {
		return 0, 0
	}
	last := e.readings[len(e.readings)-1].called
	for position := 1; position <= last; position += max(last/fans, 1) {
		calledIn := sort.Search(len(e.readings), func(n int) bool { return e.readings[n].called >= position })
		for _, l := range e.readings[:max(calledIn-1, 0)] { // the last reading is too close to the call to measure the wait
			if l.pace == 0 {
				continue
			}
			truth, told := e.readings[calledIn].at.Sub(l.at).Seconds(), line.WaitOf(position, l.forecast, l.pace)
			all++
			if told <= 2*truth && truth <= 2*told {
				near++
			}
		}
	}
	return near, all
}
