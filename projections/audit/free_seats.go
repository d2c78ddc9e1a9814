package audit

import "time"

// stockLag is how long before a call the version of the show that it went by may have been
// replaced. The line's writer drops a call after half of this.
const stockLag = time.Minute

// freeSeats counts the seats that no order has, by allocation. It leaves out accessible seats
// that have not been released. Nil means that they must be counted again.
type freeSeats map[string]int

// setOwner gives a seat to an order, or with nil frees it.
func (c *showChecker) setOwner(s *seat, o *order) {
	if c.freeSeats != nil && c.onGeneralSale(s) && (s.owner == nil) != (o == nil) {
		if o == nil {
			c.freeSeats[s.allocation]++
		} else {
			c.freeSeats[s.allocation]--
		}
	}
	s.owner = o
}

// seatsToCallFor returns how many seats a phase's room may call fans for.
func (c *showChecker) seatsToCallFor(presaleID string) (n int) {
	if !c.needsPass(presaleID) || c.suspended || c.cancelledAt != 0 {
		return 0
	}
	if c.freeSeats == nil {
		c.freeSeats = freeSeats{}
		for _, s := range c.seats {
			if s.owner == nil && c.onGeneralSale(s) {
				c.freeSeats[s.allocation]++
			}
		}
	}
	for allocation, free := range c.freeSeats {
		if c.offers(presaleID, allocation) {
			n += free
		}
	}
	return n
}

// checkCalls checks the calls that went by the show as it now stands, which is at a version. next
// is the time of the record after that version, or zero at the end of the stream.
func (c *showChecker) checkCalls(version int64, next time.Time) {
	for presaleID, b := range c.lines {
		for ; len(b.calls) > 0 && (b.calls[0].showVersion <= version || next.IsZero()); b.calls = b.calls[1:] {
			switch call := &b.calls[0]; {
			case call.showVersion > version:
				b.found.flagAt(call.version, CallSeats, "the call went by version %d of the show, whose stream ends at %d", call.showVersion, version)
			case !next.IsZero() && call.at.Sub(next) > stockLag:
				b.found.flagAt(call.version, CallSeats, "the call went by version %d of the show, which had been replaced at %s", call.showVersion, instant(next))
			default:
				c.checkCall(b.found, call, c.seatsToCallFor(presaleID))
			}
		}
	}
}

func (c *showChecker) checkCall(found *findings, call *call, free int) {
	if call.unclaimed+len(call.recent) <= free {
		return
	}
	looking := call.unclaimed
	for _, p := range call.recent {
		if p.endedAt > call.version && !c.fans[p.fan.String()].hasUnpaidOrder() {
			looking++
		}
	}
	if looking > free {
		found.flagAt(call.version, CallSeats, "this call leaves %s looking for seats, but at version %d the show had %s for this line", plural(looking, "fan"), call.showVersion, plural(free, "free seat"))
	}
}

func (f *fan) hasUnpaidOrder() bool { return f != nil && f.latest != nil && f.latest.unpaid() }
