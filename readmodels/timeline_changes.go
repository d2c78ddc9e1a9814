package readmodels

import (
	"time"

	"onsale/domain/show"
)

// Changes is a stretch of a timeline, for a client to play. Each list but Seats has
// an entry for each event that moves deadlines, and for each status that an event gives to seats.
//
// A hold that lapses leaves a seat as it last was when free. So when a taken seat changes its
// allocation, one entry says what it would be if free, and the next one takes it again.
type Changes struct {
	Kinds    string  `json:"kinds" doc:"The first letter of the status that each event gives its seats, or x where it extends all holds."`
	Versions []int64 `json:"version_gaps" doc:"Since the entry before, or for the first since zero."`
	Gaps     []int64 `json:"time_gaps" doc:"Microseconds since the entry before, or for the first since the show's creation."`
	Spans    []int64 `json:"spans" doc:"Microseconds: for h until the deadline, for x the extension, otherwise 0."`
	Counts   []int   `json:"counts" doc:"How many of seats are each event's."`
	Seats    []int32 `json:"seats" doc:"Places in the order of the latest plan, from 0."`
	UpTo     int64   `json:"up_to" doc:"The last version covered. Send it as 'after' to go on."`
}

// PlanVersion says from when on one version of the plan applied.
type PlanVersion struct {
	PlanVersion int       `json:"plan_version"`
	Version     int64     `json:"version" doc:"Of the show's stream."`
	At          time.Time `json:"at"`
}

// Plans lists the versions of the plan, oldest first.
func (t *Timeline) Plans() []PlanVersion {
	versions := []PlanVersion{{1, t.created, t.CreatedAt()}}
	for n, change := range t.plans.changes {
		versions = append(versions, PlanVersion{n + 2, change.record.Version, change.record.At.UTC()})
	}
	return versions
}

// Initial returns the status of each seat of the latest plan at the show's creation. A seat that
// was added later is blocked until the entry of its addition.
func (t *Timeline) Initial() []show.Status {
	statuses := t.start().Statuses()
	if len(statuses) == len(t.plans.first.Seats) {
		return statuses
	}
	for i := range statuses {
		if _, original := t.plans.first.Index(t.listing.Plan.Seats[i].ID); !original {
			statuses[i] = show.Blocked
		}
	}
	return statuses
}

// Changes returns what follows a version. It stops once it has limit entries and
// seats together.
func (t *Timeline) Changes(after int64, limit int) Changes {
	w := changesWriter{at: t.steps[0].at}
	w.Changes = Changes{Versions: []int64{}, Gaps: []int64{}, Spans: []int64{}, Counts: []int{}, Seats: []int32{}, UpTo: max(after, t.created)}
	if w.UpTo >= t.Version() {
		return w.Changes
	}
	seats := t.start()
	until := make([]int64, len(seats.Statuses()))
	for n := 1; n < len(t.steps) && len(w.kinds)+len(w.Seats) < limit; n++ {
		before, s := &t.steps[n-1], &t.steps[n]
		moved := t.seats[before.end:s.end]
		for _, i := range moved {
			seats.Move(int(i), s.move())
			if s.to == show.Held {
				until[i] = s.until
			}
		}
		if t.created+int64(n) <= w.UpTo {
			continue
		}
		w.UpTo++
		if s.extended != before.extended {
			w.begin(s, 'x', s.extended-before.extended)
		}
		for _, i := range moved {
			if s.keepsStatus && seats.At(int(i)).Status.Taken() {
				w.add(s, i, s.to, 0)
			}
		}
		for _, i := range moved {
			w.add(s, i, seats.At(int(i)).Status, until[i])
		}
	}
	w.Kinds = string(w.kinds)
	return w.Changes
}

// changesWriter adds entries for the version UpTo.
type changesWriter struct {
	Changes
	kinds       []byte
	version, at int64 // of the last entry
}

func (w *changesWriter) begin(s *step, kind byte, span int64) {
	w.kinds, w.Spans, w.Counts = append(w.kinds, kind), append(w.Spans, span), append(w.Counts, 0)
	w.Versions, w.Gaps = append(w.Versions, w.UpTo-w.version), append(w.Gaps, s.at-w.at)
	w.version, w.at = w.UpTo, s.at
}

// add puts a seat into the last entry, or into a new one if that says something else.
func (w *changesWriter) add(s *step, seat int32, status show.Status, until int64) {
	kind, span := status.String()[0], int64(0)
	if status == show.Held {
		span = until + s.extended - s.at
	}
	if last := len(w.kinds) - 1; w.version != w.UpTo || w.kinds[last] != kind || w.Spans[last] != span {
		w.begin(s, kind, span)
	}
	w.Counts[len(w.Counts)-1]++
	w.Seats = append(w.Seats, seat)
}
