package readmodels

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/foldtest"
)

func TestTheSeatMapHandlesOrIgnoresEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, show.Codec, func(e domain.Event) error { return NewSeatMap().Apply(domain.Fact{Event: e}) })
}

func TestTheTimelineHandlesOrIgnoresEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, show.Codec, func(e domain.Event) error {
		timeline := Timeline{steps: []step{{}}, listings: []listingFrom{{}}}
		return timeline.add(domain.Fact{Event: e})
	})
}
