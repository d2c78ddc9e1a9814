package rehearsal

import (
	"cmp"
	"context"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/report"
	"onsale/readmodels"
)

// phase is a presale or the general sale, with fans of its own.
type phase struct {
	presaleID, name string
	fans            int

	crowd    *crowd.Crowd // nil until its fans begin to join
	waits    crowd.Estimates
	status   readmodels.Status // the latest
	openedAt time.Time
	took     time.Duration // until it last had something to do
	ending   string        // empty while it has
	closed   bool
}

const timeLimit = "The time limit ended the sale."

func (ph *phase) running() bool { return ph.crowd != nil && !ph.closed }

// follow reads the status once for all the phase's fans, and sends in those who are called.
func (ph *phase) follow(ctx context.Context) (err error) {
	if ph.status, err = ph.crowd.Status(ctx, time.Now()); err != nil {
		return err
	}
	ph.waits.See(ph.status, time.Now())
	if err := ph.crowd.SendIn(ctx, ph.status); err != nil || ph.openedAt.IsZero() {
		return err
	}
	if ph.ending == "" {
		ph.took = time.Since(ph.openedAt)
	}
	switch inside, _ := ph.crowd.Inside(); {
	case ph.status.SoldOut && ph.presaleID != "":
		ph.ending = "The presale sold out."
	case ph.status.SoldOut:
		ph.ending = "The show sold out."
	case ph.status.Shuffle != nil && ph.status.AdmittedUpTo == ph.fans && inside == 0:
		ph.ending = "Everyone in line had their turn."
	default:
		ph.ending = "" // a release can start it again
	}
	return nil
}

func (ph *phase) close() {
	ph.crowd.StopChoosing()
	ph.closed, ph.ending = true, cmp.Or(ph.ending, "The presale closed with fans still in line.")
}

func (ph *phase) summary() report.Phase {
	if ph.crowd == nil {
		return report.Phase{Name: ph.name, Ending: "It was not reached."}
	}
	buyers, sold := ph.crowd.Bought()
	return report.Phase{Name: ph.name, Fans: ph.fans, Buyers: buyers, Sold: sold, Took: ph.took, Ending: cmp.Or(ph.ending, timeLimit)}
}
