package show

import "onsale/domain"

// This file is all that knows the older versions of events. They are read, and no longer
// written. Their shapes are released, so they share no type that may change.

var supersededEvents = []domain.Registration{
	domain.Register[*waitlistJoinedV1]("As WaitlistJoined.v2, without wheelchair. Only older logs have it."),
}

type waitlistJoinedV1 struct {
	FanID      string   `json:"fan_id"`
	OrderID    string   `json:"order_id"`
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories,omitempty"`
	AllowSplit bool     `json:"allow_split,omitempty"`
}

func (e *waitlistJoinedV1) Upcast() domain.Event {
	return &WaitlistJoined{FanID: e.FanID, OrderID: e.OrderID, Party: Party{Quantity: e.Quantity, Categories: e.Categories, AllowSplit: e.AllowSplit}}
}

func (*waitlistJoinedV1) EventType() string { return "WaitlistJoined.v1" }
