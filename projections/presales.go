package projections

import (
	"time"

	"onsale/domain/show"
)

// Presales returns a show's presales.
func (l *Live) Presales(showID string) ([]show.Presale, error) {
	listed, err := l.shows.await(showID)
	return listed.Phases.Presales, err
}

// PresaleCloses returns when a presale closes. From then on, PresalesAfter names the presale for some minutes.
func (l *Live) PresaleCloses(showID, presaleID string) (time.Time, error) {
	listed, err := l.shows.await(showID)
	if err != nil {
		return time.Time{}, err
	}
	phase, _ := listed.In(presaleID)
	if phase.Presale == nil {
		return time.Time{}, show.ErrNoPresale
	}
	l.shows.mu.RLock()
	defer l.shows.mu.RUnlock()
	if e := l.shows.byID[showID]; e != nil {
		e.presaleAsked.set(time.Now())
	}
	return phase.Settings.ClosesAt(), nil
}

// PresalesAfter returns the PhaseID of each presale that closes after t, with no query. Where the shows
// are too many to keep, it leaves out those that have had neither an event nor a fan's request lately.
func (l *Live) PresalesAfter(t time.Time) (phaseIDs []string) {
	d, now := l.shows, time.Now()
	d.mu.RLock()
	defer d.mu.RUnlock()
	for showID, e := range d.byID {
		if !d.complete && !e.active(now) || e.listed == nil {
			continue
		}
		for _, p := range e.listed.Phases.Presales {
			if p.ClosesAt.After(t) && e.listed.Settings.ClosesAt().After(t) {
				phaseIDs = append(phaseIDs, show.PhaseID(showID, p.ID))
			}
		}
	}
	return phaseIDs
}
