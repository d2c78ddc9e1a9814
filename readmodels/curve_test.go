package readmodels_test

import (
	"fmt"
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/readmodels"
)

func TestALongCurveKeepsItsTotalAndTheShapeOfARushAndOfTheWeeksAfter(t *testing.T) {
	t.Parallel()
	log, sold := memlog.New(), 0
	curves := readmodels.NewCurves(log)
	sell := func(n int, from time.Time, every time.Duration) []readmodels.CurvePoint {
		for i := range n {
			sold++
			ticket := show.NewTicket{ID: fmt.Sprint("s.o.t", sold)}
			ticket.Total = 10
			log.Add(t, stream, from.Add(time.Duration(i)*every), &show.TicketsIssued{Tickets: []show.NewTicket{ticket}})
		}
		points, err := curves.Of(t.Context(), "s")
		expect.OK(t, err)
		return points
	}
	sell(2000, minute(0), time.Millisecond)
	points, inTheRush := sell(100, minute(1), 6*time.Hour), 0
	for _, p := range points {
		if p.At.Before(minute(1)) {
			inTheRush++
		}
	}
	if last := points[len(points)-1]; len(points) > readmodels.MaxCurvePoints || inTheRush < 90 || len(points)-inTheRush < 90 || last.Tickets != 2100 || last.Amount != 21_000 {
		t.Errorf("got %d points, %d of them in the rush, that end with %+v", len(points), inTheRush, last)
	}
}
