package show

import (
	"iter"
	"slices"
)

// Recipients is the fans of a show to whom the operator can write, apart from those in its
// lines. A fan may be named more than once.
type Recipients struct {
	Listing Listing
	Holders []string // they hold a live ticket, whoever paid for it, or did when the show was cancelled
	// Waitlist has the fans on it, and those who have an open offer from it.
	Waitlist iter.Seq[string]
}

// ReadRecipients is the command that returns a show's Recipients and changes nothing.
type ReadRecipients struct{ ReadListing }

// Answer only copies the waitlist, which may have millions of parties. They are visited
// later, off the writer. That is safe because a party's fan never changes.
func (ReadRecipients) Answer(s *Show) Recipients {
	var holders, offered []string
	for o := range s.liveOrders() {
		for i := range o.Tickets {
			if t := &o.Tickets[i]; !t.Void || t.Cancelled {
				holders = append(holders, t.HolderID)
			}
		}
		if o.Origin == Offered && o.Unpaid() {
			offered = append(offered, o.FanID)
		}
	}
	parties := slices.Clone(s.waitlist.parties)
	return Recipients{Listing: s.Listing, Holders: holders, Waitlist: func(yield func(string) bool) {
		for _, fanID := range offered {
			if !yield(fanID) {
				return
			}
		}
		for _, p := range parties {
			if !yield(p.fanID) {
				return
			}
		}
	}}
}
