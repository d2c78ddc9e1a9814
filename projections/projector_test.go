package projections

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/foldtest"
)

func TestTheSQLViewsHandleOrIgnoreEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, show.Codec, func(e domain.Event) error {
		return project(newChanges().all(), "s", domain.Fact{Event: e})
	})
}
