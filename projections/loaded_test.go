package projections

import (
	"testing"

	"onsale/readmodels"
)

func TestLookingAtWhatIsLoadedKeepsNothingInMemory(t *testing.T) {
	ready := &held[*readmodels.Line]{loaded: make(chan struct{})}
	close(ready.loaded)
	m := &Memory[*readmodels.Line]{byShow: map[string]*held[*readmodels.Line]{"ready": ready, "loading": {loaded: make(chan struct{})}}}
	if _, ok := m.loaded()["ready"]; !ok || len(m.loaded()) != 1 {
		t.Errorf("got %v, want only the view that is ready", m.loaded())
	}
	if m.evict(false); len(m.byShow) != 0 {
		t.Errorf("%v outlived an eviction", m.byShow)
	}
}
