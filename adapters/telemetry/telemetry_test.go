package telemetry

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"onsale/readmodels"
)

func TestOfTenThousandRoomsOnlyTheLongestHaveSeries(t *testing.T) {
	rooms := map[string]readmodels.Status{}
	for n := range 10_000 {
		rooms[fmt.Sprint("show", n)] = readmodels.Status{Joined: n + 5, AdmittedUpTo: 5, Pace: 2}
	}
	values := map[*prometheus.Desc][]float64{}
	State{Now: time.Now, Rooms: func(time.Time) map[string]readmodels.Status { return rooms }}.rooms(
		func(gauge *prometheus.Desc, value float64, _ ...string) { values[gauge] = append(values[gauge], value) })
	for gauge, series := range values {
		if len(series) > MaxRooms {
			t.Errorf("%v has %d series", gauge, len(series))
		}
	}
	got := [...]float64{values[lineLength.general][0], values[lineLength.general][MaxRooms-1], values[lineWait.general][0], values[fansWaiting][0]}
	if want := [...]float64{9999, 10_000 - MaxRooms, 4999.5, 9999 * 5000}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABadCollectorOrShareIsRefusedWithoutRepeatingTheURL(t *testing.T) {
	for _, c := range []struct {
		url   string
		share float64
		cause string
	}{
		{"127.0.0.1:4318", 1, "must be like"},
		{"grpc://127.0.0.1", 1, "must be like"},
		{"http://me:secret@127.0.0.1", 1, "OTEL_EXPORTER_OTLP_HEADERS"},
		{"http://127.0.0.1?key=secret", 1, "OTEL_EXPORTER_OTLP_HEADERS"},
		{"http://127.0.0.1", 50, "from 0 to 1"},
		{"http://127.0.0.1", math.NaN(), "from 0 to 1"},
	} {
		_, err := New(t.Context(), Config{OTLPURL: c.url, TraceShare: c.share})
		if err == nil || !strings.Contains(err.Error(), c.cause) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
