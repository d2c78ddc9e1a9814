package notices

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/uuid"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// longLine is a line in memory, beside a log with nothing after the cancellation, and a queue.
type longLine struct {
	*line.Line
	queued []messaging.Part
}

func (l *longLine) ReadLine(_ context.Context, _ string, read func(*line.Line)) error {
	read(l.Line)
	return nil
}

func (*longLine) SeatMap(context.Context, string) (*readmodels.SeatMap, error) {
	return nil, errors.ErrUnsupported
}

func (*longLine) Read(context.Context, string, int64, func(domain.Record) error) error { return nil }

func (l *longLine) Add(_ context.Context, _ string, _ domain.Record, parts []messaging.Part) error {
	l.queued = append(l.queued, parts...)
	return nil
}

func TestALongLineIsQueuedAPageAtATimeAndEachFanOnce(t *testing.T) {
	d, n := newDesk(t)
	l := &longLine{Line: line.New()}
	n.Memory, n.Log, n.Queue = l, l, l
	fans := make([]uuid.UUID, linePage+7)
	for i := range fans {
		fans[i] = uuid.New()
	}
	expect.OK(t, l.Apply(&line.Opened{Commitment: "c"}, firstNight))
	expect.OK(t, l.Apply(&line.FansJoined{FirstNumber: 1, FanIDs: fans}, firstNight))
	d.audience.Refunded, d.audience.Waiting = []string{fans[0].String()}, []string{fans[linePage+1].String()}

	told, pages := map[string]int{}, 0
	for l.queued = []messaging.Part{news{}.part(domain.Record{})}; len(l.queued) > 0; l.queued = l.queued[1:] {
		var job news
		expect.OK(t, json.Unmarshal(l.queued[0].Data, &job))
		if job.FanID != "" {
			told[job.FanID]++
			continue
		}
		pages++
		expect.Equal(t, "jobs left when a page is queued", len(l.queued), 1)
		expect.OK(t, n.tellLine(t.Context(), domain.Record{Data: l.queued[0].Data}))
	}
	expect.Equal(t, "pages", pages, 2)
	for i, fan := range fans {
		if toldBefore := i == 0 || i == linePage+1; told[fan.String()] > 1 || (told[fan.String()] == 0) != toldBefore {
			t.Fatalf("number %d is told %d times", i+1, told[fan.String()])
		}
	}
}

func TestAMailThatOnlyHadToWaitHasNotFailed(t *testing.T) {
	d, n := newDesk(t)
	d.failure = mail.ErrBusy
	err := asJob(n.sendNews)(t.Context(), domain.Record{Data: news{OrderID: "tour.1"}.part(domain.Record{}).Data})
	expect.Equal(t, "the job is to wait", errors.Is(err, messaging.ErrLater), true)
}
