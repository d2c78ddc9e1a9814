package live

import (
	"time"

	"onsale/domain/show"
)

// usePlan starts the channel's books anew, with every seat available and no section watched.
func (ch *channel) usePlan(l *show.Listing) {
	ch.plan.Store(l.Plan)
	ch.maxRequestBytes.Store(int64(requestLimit(l.Plan)))
	ch.planVersion, ch.sent, ch.sections = l.PlanVersion, make([]show.Status, len(l.Plan.Seats)), make([]section, len(l.Plan.Sections))
	for n, s := range l.Plan.Sections {
		ch.sections[n] = section{watchers: map[*watcher]struct{}{}, available: s.End - s.First}
	}
}

// changePlan takes up another version of the plan, whose seats are in spare. Each watcher is told so,
// and then gets a snapshot of each of its sections that still has its name, and a whole summary.
func (ch *channel) changePlan(l *show.Listing) {
	old := ch.plan.Load()
	ch.usePlan(l)
	for n, span := range l.Plan.Sections {
		ch.pushSection(&ch.sections[n], span)
		ch.sections[n].summarised = ch.sections[n].available
	}
	ch.summary, ch.unsummarised, ch.summaryAt = nil, nil, time.Now()
	news := newFrame(planChange{Type: "plan", PlanVersion: l.PlanVersion})
	for w, sections := range ch.watchers {
		names := make([]string, len(sections))
		for i, n := range sections {
			names[i] = old.Sections[n].Name
		}
		w.send(news)
		ch.subscribe(w, names)
		w.send(ch.fullSummary())
	}
}
