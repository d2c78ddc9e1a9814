package line

import (
	"time"

	"onsale/domain"
)

// Only this file knows the older versions of events. They are still read, but no longer written.

type fansCalledV1 struct {
	Latecomers []int     `json:"latecomers,omitempty"`
	UpTo       int       `json:"up_to"`
	ClaimUntil time.Time `json:"claim_until"`
	PacedUntil time.Time `json:"paced_until"`
	Capacity   int       `json:"capacity"`
}

func (*fansCalledV1) EventType() string { return "FansCalled.v1" }

func (e *fansCalledV1) Upcast() domain.Event {
	return &FansCalled{Latecomers: e.Latecomers, UpTo: e.UpTo, ClaimUntil: e.ClaimUntil, PacedUntil: e.PacedUntil, Capacity: e.Capacity}
}
