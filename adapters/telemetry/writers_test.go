package telemetry

import (
	"strconv"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"onsale/commands/writer"
	"onsale/domain/testkit/expect"
)

func TestOnlyTheWorstTroubledStreamsHaveSeries(t *testing.T) {
	troubles := []writer.Trouble{{ShowID: "early", Ahead: time.Hour}}
	for i := range 100 {
		troubles = append(troubles, writer.Trouble{ShowID: strconv.Itoa(i), Stalled: time.Duration(i) * time.Second})
	}
	values := map[*prometheus.Desc]map[string]float64{streamStalled.general: {}, streamBacklog.general: {}, streamAhead.general: {}}
	State{Writers: map[string]func(time.Duration) []writer.Trouble{
		"show": func(time.Duration) []writer.Trouble { return troubles },
	}}.writers(func(gauge *prometheus.Desc, value float64, labels ...string) { values[gauge][labels[1]] = value })

	stalled := values[streamStalled.general]
	expect.Equal(t, "stalled series, the worst, and the total's", [3]float64{float64(len(stalled)), stalled["99"], stalled[""]}, [3]float64{MaxTroubled + 1, 99, 99})
	expect.Equal(t, "backlogs", values[streamBacklog.general], map[string]float64{"": 0})
	expect.Equal(t, "streams ahead", values[streamAhead.general], map[string]float64{"": 3600, "early": 3600})
}
