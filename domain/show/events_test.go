package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/foldtest"
)

func TestTheFoldHandlesOrIgnoresEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, show.Codec, func(e domain.Event) error {
		s := onSale(t)
		s.given(&show.SeatsHeld{}) // the order that an empty event is about
		return s.state.Apply(e, s.now)
	})
}
