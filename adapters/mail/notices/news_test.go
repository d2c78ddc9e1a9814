package notices

import (
	"encoding/json"
	"testing"

	"github.com/google/uuid"

	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func moveTo(venue string) show.Correct { return show.Correct{Changes: show.Changes{Venue: &venue}} }

// fillLine puts n fans in the show's line.
func (s *sale) fillLine(n int) []uuid.UUID {
	fans := make([]uuid.UUID, n)
	for i := range fans {
		fans[i] = uuid.New()
	}
	s.openLine("tour", fans...)
	return fans
}

func (s *sale) openLine(phaseID string, fans ...uuid.UUID) {
	s.lines[phaseID] = line.New()
	expect.OK(s.t, s.lines[phaseID].Apply(&line.Opened{Commitment: "c"}, s.now))
	expect.OK(s.t, s.lines[phaseID].Apply(&line.FansJoined{FirstNumber: 1, FanIDs: fans}, s.now))
}

func TestACancellationReachesEveryPhasesLineAndEachFanOnce(t *testing.T) {
	s := newSale(t)
	var presales []show.PresaleChange
	for _, id := range []string{"club", "bank", "empty"} {
		presales = append(presales, show.PresaleChange{ID: id, OpensAt: s.now, ClosesAt: firstNight, Allocations: []show.Allocation{show.GeneralAllocation}})
	}
	s.do(show.Correct{Changes: show.Changes{Presales: &presales}})
	everywhere, inBoth, inClub, inGeneral := uuid.New(), uuid.New(), uuid.New(), uuid.New()
	s.openLine("tour", everywhere, inGeneral)
	s.openLine("tour.bank", inBoth, everywhere)
	s.openLine("tour.club", everywhere, inClub, inBoth)
	s.do(show.Cancel{})

	for s.react(); len(s.queued) > 0; s.queued = s.queued[1:] {
		expect.OK(t, s.run(s.queued[0]))
	}
	got, want := map[string]int{}, map[string]int{}
	for _, m := range s.sent {
		got[m.To]++
	}
	for _, fan := range []uuid.UUID{everywhere, inBoth, inClub, inGeneral} {
		want[fan.String()+"@example.com"] = 1
	}
	expect.Equal(t, "mails by address", got, want)
}

func TestALongLineIsQueuedAPageAtATimeAndEachFanOnce(t *testing.T) {
	s := newSale(t)
	fans := s.fillLine(linePage + 7)
	s.buy(fans[0].String(), "A1", "A2", "A3")
	s.joinWaitlist(fans[linePage+1].String(), 1)
	s.do(show.Cancel{})

	told, pages := map[string]int{}, 0
	for s.react(); len(s.queued) > 0; s.queued = s.queued[1:] {
		var job news
		expect.OK(t, json.Unmarshal(s.queued[0].Data, &job))
		switch {
		case s.queued[0].reaction != lineMail:
		case job.FanID != "":
			told[job.FanID]++
		default:
			pages++
			for _, later := range s.queued[1:] {
				expect.Equal(t, "a job that is left when a page is queued", later.reaction, newsMail)
			}
			expect.OK(t, s.run(s.queued[0]))
		}
	}
	expect.Equal(t, "pages", pages, 2)
	for i, fan := range fans {
		if toldBefore := i == 0 || i == linePage+1; told[fan.String()] > 1 || (told[fan.String()] == 0) != toldBefore {
			t.Fatalf("number %d is told %d times", i+1, told[fan.String()])
		}
	}
}

func TestALaterChangeHasAMessageIDOfItsOwn(t *testing.T) {
	s := newSale(t)
	s.buy("ann", "A1")
	s.deliver()
	s.do(moveTo("Tent"), moveTo("Field"))
	s.react()
	first, second := s.queued[0], s.queued[1]
	expect.Equal(t, "the second job's id", second.ID, first.ID)
	for _, job := range []queuedJob{first, first, second} {
		expect.OK(t, s.run(job))
	}
	if s.sent[0].ID != s.sent[1].ID || s.sent[1].ID == s.sent[2].ID {
		t.Errorf("a mail, its repeat and the next change have the ids %s, %s and %s", s.sent[0].ID, s.sent[1].ID, s.sent[2].ID)
	}
}
