package logtest

import (
	"maps"
	"testing"

	"github.com/google/uuid"

	"onsale/domain"
)

func headsAreOfOneShowOrAll(t *testing.T, connect Connect) {
	log, id := connect(true), uuid.NewString()
	phases := Records("show-"+id, domain.Head{}, 1)[0]
	phases.Type, phases.Data = "PhasesSet.v1", []byte(`{"presales":[{"id":"club"},{"id":"unused"}]}`)
	phases = phases.After(domain.Head{})
	if err := log.Write(t.Context(), phases.Stream, domain.Head{}, store(phases)); err != nil {
		t.Fatal(err)
	}
	want := map[string]domain.Head{}
	for n, stream := range []string{"show-" + id, "line-" + id, "line-" + id + ".club", "door-" + id, "demand-" + id} {
		want[stream] = last(MustExtend(t, log, stream, n+1)).Head()
	}
	others := map[string]domain.Head{}
	for _, stream := range []string{"show-" + id + "-2", "line-" + id + "-2", "line-" + id + "0.club"} {
		others[stream] = last(MustExtend(t, log, stream, 2)).Head()
	}
	if got, err := log.Heads(t.Context(), id); err != nil || !maps.Equal(got, want) {
		t.Errorf("one show's heads are %v (error: %v), want %v", got, err, want)
	}
	all, err := log.Heads(t.Context(), "")
	maps.Copy(want, others)
	for stream, head := range want {
		if err != nil || all[stream] != head {
			t.Errorf("among all, %s has the head %v (error: %v), want %v", stream, all[stream], err, head)
		}
	}
}

func versionAtCountsWhatTheFeedHasGiven(t *testing.T, connect Connect) {
	log, a, b := connect(true), NewStream(domain.ShowStreams), NewStream(domain.ShowStreams)
	start := end(t, log)
	for _, n := range []int{3, 1, 8} {
		MustExtend(t, log, b, 2)
		MustExtend(t, log, a, n)
	}
	entries, _ := Drain(t, log, domain.FeedQuery{After: start, Limit: 100})
	given := map[string]int64{a: 0, b: 0, NewStream(domain.ShowStreams): 0}
	wantGiven := func(cursor domain.Cursor) {
		for stream, want := range given {
			if got, err := log.VersionAt(t.Context(), stream, cursor); err != nil || got != want {
				t.Fatalf("at %q, %s has version %d (error: %v), want %d", cursor, stream, got, err, want)
			}
		}
	}
	wantGiven("")
	wantGiven(start)
	for _, e := range entries {
		given[e.Stream] = e.Version
		wantGiven(e.Cursor)
	}
	wantGiven(end(t, log))
}
