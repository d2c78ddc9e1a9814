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
	phase, _ := listed.In(presaleID)
	if phase.Presale == nil {
		return time.Time{}, show.ErrNoPresale
	}
	return phase.Settings.ClosesAt(), nil
}

// PresalesAfter returns the PhaseID of each presale that closes after t, with no query.
func (l *Live) PresalesAfter(t time.Time) (phaseIDs []string) {
	for _, s := range l.shows.withPresalesAfter(t) {
		for _, p := range s.Phases.Presales {
			if p.ClosesAt.After(t) {
				phaseIDs = append(phaseIDs, show.PhaseID(s.ID, p.ID))
			}
		}
	}
	return phaseIDs
}
