package crowd

import (
	"sort"
	"time"

	"onsale/domain/line"
	"onsale/readmodels"
)

// Estimates holds the waits that a line's status promised against what then happened.
type Estimates struct {
	looks []look
}

type look struct {
	at       time.Time
	called   int
	forecast []line.Call
	pace     float64
}

// See takes each status that was read during the sale, oldest first.
func (e *Estimates) See(s readmodels.Status, at time.Time) {
	if s.PassRequired && s.Shuffle != nil {
		e.looks = append(e.looks, look{at, s.AdmittedUpTo, s.Forecast, s.Pace})
	}
}

// WithinFactorOfTwo returns how many estimates some fans, spread evenly over all who were
// called, were given while they waited, and how many of those were that near the truth.
func (e *Estimates) WithinFactorOfTwo() (near, all int) {
	const fans = 500
	if len(e.looks) == 0 {
		return 0, 0
	}
	last := e.looks[len(e.looks)-1].called
	for position := 1; position <= last; position += max(last/fans, 1) {
		calledIn := sort.Search(len(e.looks), func(n int) bool { return e.looks[n].called >= position })
		for _, l := range e.looks[:max(calledIn-1, 0)] { // the last look is too close to time the call by
			if l.pace == 0 {
				continue
			}
			truth, told := e.looks[calledIn].at.Sub(l.at).Seconds(), line.WaitOf(position, l.forecast, l.pace)
			all++
			if told <= 2*truth && truth <= 2*told {
				near++
			}
		}
	}
	return near, all
}
