package projections

import (
	"time"

	"onsale/domain/show"
)

// Presales returns a show's presales, with no query.
func (l *Live) Presales(showID string) ([]show.Presale, error) {
	listed, err := l.shows.await(showID)
	return listed.Phases.Presales, err
}

// PresaleCloses returns when a presale closes, with no query.
func (l *Live) PresaleCloses(showID, presaleID string) (time.Time, error) {
	listed, err := l.shows.await(showID)
	if err != nil {
		return time.Time{}, err
	}
	if listed.Phases.Presale(presaleID) == nil {
		return time.Time{}, show.ErrNoPresale
	}
	phase, err := listed.In(presaleID)
	return phase.Settings.ClosesAt(), err
}

// PresalesAfter returns the PhaseID of each presale that closes after t, with no query.
func (l *Live) PresalesAfter(t time.Time) (phaseIDs []string) {
	for _, s := range l.shows.all() {
		for _, p := range s.Phases.Presales {
			if p.ClosesAt.After(t) && s.Settings.ClosesAt().After(t) {
				phaseIDs = append(phaseIDs, show.PhaseID(s.ID, p.ID))
			}
		}
	}
	return phaseIDs
}
