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

// track keeps an order among the deadlines while time alone can end it. A paying
// order is not: only the processor's word ends a payment.
func (s *Show) track(o *Order) {
	if o.Status == OrderHeld {
		s.deadlines.Put((*deadline)(o))
	} else {
		s.deadlines.Remove((*deadline)(o))
	}
}
