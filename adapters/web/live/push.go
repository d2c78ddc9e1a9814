package live

import (
	"maps"
	"slices"
	"time"

	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

const (
	// Changes go out at once while the channel is within its rate of frames. Beyond it,
	// each section gathers them from its own first one, so that a crowd's frames are
	// spread over time and do not queue behind one another.
	timePerFrame = 50 * time.Microsecond
	maxGathering = 120 * time.Millisecond
	passInterval = 5 * time.Millisecond

	lapseInterval    = 100 * time.Millisecond // holds lapse with no event, so look anyway
	summaryInterval  = time.Second
	summariesPerPass = 200
)

func (ch *channel) run(seatMaps SeatMaps) {
	for ch.ctx.Err() == nil {
		// Asking each time keeps the map in memory, and finds one that was loaded anew.
		m, err := seatMaps.SeatMap(ch.ctx, ch.showID)
		ch.mu.Lock()
		if err == nil {
			ch.seatMap = m
		}
		changed := ch.seatMap.Changed()
		if over := checkNotOver(ch.seatMap, ch.presaleID, ch.now()); over != nil {
			for w := range ch.watchers {
				w.refuse(over)
			}
		}
		gathering := ch.pushDeltas(maxGathering)
		ch.pushSummary()
		idle := !gathering && len(ch.unsummarised) == 0
		ch.mu.Unlock()

		if ch.wait(nil, passInterval); idle {
			ch.wait(changed, lapseInterval)
		}
	}
}

// checkNotOver refuses a presale that has closed or been removed. The general sale's map stays open.
func checkNotOver(m *readmodels.SeatMap, presaleID string, now time.Time) error {
	if presaleID == "" {
		return nil
	}
	phase, err := m.Listing().In(presaleID)
	if err != nil {
		return err
	}
	return phase.CheckNotClosed(now)
}

func (ch *channel) wait(signal <-chan struct{}, most time.Duration) {
	select {
	case <-signal:
	case <-time.After(most):
	case <-ch.ctx.Done():
	}
}

// pushDeltas brings `sent` up to the map, but for sections that may still gather
// changes. It reports whether there are any.
func (ch *channel) pushDeltas(patience time.Duration) (gathering bool) {
	seats := ch.seatMap.Snapshot(ch.now(), ch.spare)
	ch.spare = seats.Seats
	if _, err := seats.In(ch.presaleID); err != nil { // the presale has gone, and offers nothing until run ends its sockets
		for i := range ch.spare {
			ch.spare[i] = show.Blocked
		}
	}
	if seats.PlanVersion != ch.planVersion {
		ch.changePlan(&seats.Listing)
	}
	now := time.Now()
	for n, span := range ch.plan.Load().Sections {
		s := &ch.sections[n]
		if s.changedAt.IsZero() {
			if slices.EqualFunc(ch.sent[span.First:span.End], ch.spare[span.First:span.End], sameForFans) {
				continue
			}
			s.changedAt = now
		}
		if len(s.watchers) > 0 && ch.busyUntil.Sub(now) > passInterval && now.Sub(s.changedAt) < patience {
			gathering = true
			continue
		}
		busyFor := max(ch.busyUntil.Sub(now), 0) + time.Duration(ch.pushSection(s, span))*timePerFrame
		s.changedAt, ch.busyUntil = time.Time{}, now.Add(min(busyFor, maxGathering))
	}
	return gathering
}

func sameForFans(sent, is show.Status) bool { return sent == readmodels.ForFans(is) }

// pushSection returns how many frames it queued.
func (ch *channel) pushSection(s *section, span seating.Section) (frames int) {
	changed := map[string]string{}
	for i := span.First; i < span.End; i++ {
		was, is := ch.sent[i], readmodels.ForFans(ch.spare[i])
		if was == is {
			continue
		}
		if was == show.Available {
			s.available--
		} else if is == show.Available {
			s.available++
		}
		if ch.sent[i], s.snapshot = is, nil; len(s.watchers) > 0 {
			changed[ch.plan.Load().Seats[i].ID] = is.String()
		}
	}
	if len(changed) == 0 {
		return 0
	}
	f := newFrame(delta{Type: "delta", Section: span.Name, Seats: changed})
	for w := range s.watchers {
		w.send(f)
	}
	return len(s.watchers)
}

// pushSummary sends the latest summary to some of those who lack it, so that it
// holds no delta back. The next is made a second after the last of them.
func (ch *channel) pushSummary() {
	if len(ch.unsummarised) == 0 && (time.Since(ch.summaryAt) < summaryInterval || !ch.summarise()) {
		return
	}
	rest := max(len(ch.unsummarised)-summariesPerPass, 0)
	for _, w := range ch.unsummarised[rest:] {
		w.send(ch.summaryChanges)
	}
	ch.unsummarised, ch.summaryAt = slices.Delete(ch.unsummarised, rest, len(ch.unsummarised)), time.Now()
}

// summarise reports whether any section's count has changed.
func (ch *channel) summarise() bool {
	changed := map[string]int{}
	for n := range ch.sections {
		if s := &ch.sections[n]; s.summarised != s.available {
			changed[ch.plan.Load().Sections[n].Name], s.summarised = s.available, s.available
		}
	}
	if len(changed) == 0 {
		return false
	}
	ch.summary, ch.summaryChanges = nil, newFrame(summary{Type: "summary", Available: changed})
	ch.unsummarised = slices.Collect(maps.Keys(ch.watchers))
	return true
}
