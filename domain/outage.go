package domain

import "time"

// Outage is a time during which no node could reach the store.
type Outage struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// Outages do not overlap, and the oldest comes first.
type Outages []Outage

// Within returns the parts of the outages that lie between two times.
func (all Outages) Within(from, until time.Time) (parts Outages) {
	for _, o := range all {
		if o.From.Before(from) {
			o.From = from
		}
		if o.Until.After(until) {
			o.Until = until
		}
		if o.From.Before(o.Until) {
			parts = append(parts, o)
		}
	}
	return parts
}

// Seconds is how long the outages lasted in all, rounded up.
func (all Outages) Seconds() int {
	var total time.Duration
	for _, o := range all {
		total += o.Until.Sub(o.From)
	}
	return int((total + time.Second - 1) / time.Second)
}
