package crowd_test

import (
	"fmt"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestEstimatesAreJudgedByWhenEachPositionWasCalled(t *testing.T) {
	for pace, wantNear := range map[float64]bool{1: true, 0.6: true, 1.9: true, 0.4: false, 2.5: false} {
		var e crowd.Estimates
		for second := range 20 { // one call a second
			e.See(readmodels.Status{
				PassRequired: true, Shuffle: &readmodels.Shuffle{}, AdmittedUpTo: second, Forecast: []readmodels.Call{{Position: second}}, Pace: pace,
			}, time.Unix(int64(second), 0))
		}
		near, all := e.WithinFactorOfTwo()
		expect.Equal(t, fmt.Sprint("estimates, all near and none near at ", pace), []any{all, near == all, near == 0}, []any{171, wantNear, !wantNear})
	}
}
