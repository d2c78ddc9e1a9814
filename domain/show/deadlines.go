package show

// deadline ranks an order by when it lapses.
type deadline Order

func (d *deadline) Before(other *deadline) bool {
	if d.HeldUntil.Equal(other.HeldUntil) {
		return d.ID < other.ID
	}
	return d.HeldUntil.Before(other.HeldUntil)
}

func (d *deadline) Place() *int { return &d.place }

// trackDeadline keeps an order in the heap of deadlines while it is held. A paying order does
// not expire: only the processor's answer ends a payment.
func (s *Show) trackDeadline(o *Order) {
	if o.Status == OrderHeld {
		s.deadlines.Put((*deadline)(o))
	} else {
		s.deadlines.Remove((*deadline)(o))
	}
}
