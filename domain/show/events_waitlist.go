package show

import "onsale/domain"

var waitlistEvents = []domain.Registration{
	domain.Register[*WaitlistJoined]("A party joins the waitlist, or changes what it waits for. An offer to it will have this order id."),
	domain.Register[*WaitlistLeft]("A party leaves the waitlist at its own request."),
	domain.Register[*WaitlistEnded]("These parties stop waiting, because the show is cancelled."),
}

// WaitlistJoined puts a party on the waitlist, or changes what it waits for.
type WaitlistJoined struct {
	FanID   string `json:"fan_id"`
	OrderID string `json:"order_id"` // of the offer, if one is ever made
	Party
}

// WaitlistLeft takes a party off the waitlist at its own request.
type WaitlistLeft struct {
	FanID string `json:"fan_id"`
}

// WaitlistEnded takes parties off the waitlist of a show that has been cancelled.
type WaitlistEnded struct {
	FanIDs []string `json:"fan_ids"`
}

// The stored name of each event.

func (*WaitlistJoined) EventType() string { return "WaitlistJoined.v2" }
func (*WaitlistLeft) EventType() string   { return "WaitlistLeft.v1" }
func (*WaitlistEnded) EventType() string  { return "WaitlistEnded.v1" }

func (*WaitlistJoined) aboutWaitlist() {}
func (*WaitlistLeft) aboutWaitlist()   {}
func (*WaitlistEnded) aboutWaitlist()  {}
