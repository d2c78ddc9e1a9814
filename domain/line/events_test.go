package line_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/foldtest"
)

func TestTheFoldHandlesOrIgnoresEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, line.Codec, func(e domain.Event) error { return line.New().Apply(e, time.Time{}) })
}
