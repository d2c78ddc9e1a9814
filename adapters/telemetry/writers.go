package telemetry

import (
	"cmp"
	"slices"
	"time"

	"onsale/commands/writer"
)

// MaxTroubled is how many streams, the worst, have series of their own for each trouble.
const MaxTroubled = 20

// leastTrouble leaves out the turns that a scrape merely catches in progress.
const leastTrouble = time.Second

var (
	streamStalled = newPhaseGauge("onsale_stream_stalled_seconds", "How long a stream's writer has tried without completing a turn.", "stream")
	streamBacklog = newPhaseGauge("onsale_stream_backlog_seconds", "How long it has been working off what is due.", "stream")
	streamAhead   = newPhaseGauge("onsale_stream_ahead_seconds", "How far the stream's last event is in the future.", "stream")
)

func (s State) writers(set report) {
	for kind, list := range s.Writers {
		troubles := list(leastTrouble)
		each := func(gauge phaseGauge, measure func(writer.Trouble) time.Duration) {
			slices.SortFunc(troubles, func(a, b writer.Trouble) int { return cmp.Compare(measure(b), measure(a)) })
			var worst time.Duration
			for _, t := range troubles[:min(len(troubles), MaxTroubled)] {
				if measure(t) > leastTrouble {
					worst = max(worst, measure(t))
					gauge.set(set, measure(t).Seconds(), t.ShowID, kind)
				}
			}
			gauge.set(set, worst.Seconds(), "", kind)
		}
		each(streamStalled, func(t writer.Trouble) time.Duration { return t.Stalled })
		each(streamBacklog, func(t writer.Trouble) time.Duration { return t.Behind })
		each(streamAhead, func(t writer.Trouble) time.Duration { return t.Ahead })
	}
}
