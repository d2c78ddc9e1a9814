// Package demand has the counts of refused holds. A refusal changes no show, so it is not one of the
// show's events. Each node adds its refusals up, and stores the sums on a stream of their own.
package demand

import (
	"time"

	"onsale/domain"
)

// Codec decodes the events of a demand stream.
var Codec = domain.NewCodec(
	domain.Register[*HoldsRefused]("One node's counts of the holds that the show refused. They add to all other counts."),
)

// MaxCounts keeps an event with the longest labels within one append, and within one message of a broker.
const MaxCounts = 500

// HoldsRefused is a batch of one node's counts.
type HoldsRefused struct {
	// Counter is a random name that a node takes when it starts.
	Counter string `json:"counter"`
	// Batch grows with each of a counter's events. Other shows get some of the numbers.
	Batch  int64   `json:"batch"`
	Counts []Count `json:"counts"`
}

// EventType is its stored name.
func (*HoldsRefused) EventType() string { return "HoldsRefused.v1" }

// Count is the refusals that have a second, a phase, a place and a cause in common.
type Count struct {
	Second  time.Time `json:"second"`
	Presale string    `json:"presale,omitempty"`
	Wanted
	Cause domain.Code `json:"cause"`
	// Coarse marks refusals that came while the node had no room for more counts. They have
	// no place, and Second is that of the first.
	Coarse bool `json:"coarse,omitempty"`
	// Requests has each request once, under the first of its seats.
	Requests int64 `json:"requests"`
	Seats    int64 `json:"seats"`
}

// Wanted is where seats were asked for, under the names of that time. A part that the request left open is empty.
type Wanted struct {
	Section  string `json:"section,omitempty"`
	Category string `json:"category,omitempty"`
	// Price is the total of a standard ticket in the category.
	Price int64 `json:"price,omitempty"`
}
