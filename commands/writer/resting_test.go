package writer_test

import (
	"testing"
	"time"

	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain/testkit/expect"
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
