package writer_test

import (
	"testing"
	"time"

	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func TestTheWritersThatRestedLongestLeaveToFitTheBudgetAndOneWithWorkStays(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	weighed := make(chan struct{}, 10)
	n.Weigh, n.Budget, n.Grace = func(*nameList) int { weighed <- struct{}{}; return 10 }, 25, time.Millisecond
	do := func(showID string, c sign) string {
		names, err := writer.Do(t.Context(), n.Writers, showID, storetest.ByTest, c)
		expect.OK(t, err)
		return names
	}
	running := func(showID string) bool { _, running := n.Waiting(showID); return running }

	do("due", sign{names: []string{"a"}, alarmIn: time.Hour})
	for _, showID := range []string{"first", "second", "first", "third"} {
		do(showID, name())
		<-weighed
	}
	expect.Eventually(t, "the second leaves", func() bool { return !running("second") })
	expect.Equal(t, "the others run", []bool{running("due"), running("first"), running("third")}, []bool{true, true, true})
	expect.Equal(t, "its next answer", do("second", name("b")), "b")
}

func TestAWriterWhoseWorkIsFarAheadLeavesAndComesBackForIt(t *testing.T) {
	n := newNode(storetest.NewStore(t))
	n.Idle, n.Horizon = time.Millisecond, 20*time.Millisecond
	for showID, alarmIn := range map[string]time.Duration{"next-week": 7 * 24 * time.Hour, "soon": 300 * time.Millisecond} {
		_, err := writer.Do(t.Context(), n.Writers, showID, storetest.ByTest, sign{names: []string{"a"}, alarmIn: alarmIn})
		expect.OK(t, err)
	}
	expect.Eventually(t, "next week's writer leaves", func() bool { _, running := n.Waiting("next-week"); return !running })
	expect.Eventually(t, "the other's work is done with no command", func() bool { return len(logtest.ReadAll(t, n.Log, domain.ShowStreams.Stream("soon"), 1)) == 1 })
}
