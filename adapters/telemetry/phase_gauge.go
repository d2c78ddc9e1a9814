package telemetry

import (
	"github.com/prometheus/client_golang/prometheus"

	"onsale/domain/show"
)

// phaseGauge is a gauge whose last label is the show. A presale's series has the label presale too.
type phaseGauge struct{ general, presale *prometheus.Desc }

func newPhaseGauge(name, help string, labels ...string) phaseGauge {
	return phaseGauge{gauge(name, help, append(labels, "show")...), gauge(name, help, append(labels, "show", "presale")...)}
}

func (g phaseGauge) set(set report, value float64, phaseID string, labels ...string) {
	if presaleID := show.PresaleOf(phaseID); presaleID != "" {
		set(g.presale, value, append(labels, show.Of(phaseID), presaleID)...)
		return
	}
	set(g.general, value, append(labels, phaseID)...)
}
