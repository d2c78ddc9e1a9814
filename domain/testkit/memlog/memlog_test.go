package memlog_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
	"onsale/domain/testkit/memlog"
)

func TestTheLogInMemoryMeetsTheContract(t *testing.T) {
	logtest.Run(t, func(*testing.T) logtest.Connect {
		log := memlog.New()
		return func(turns bool) logtest.Log {
			if turns {
				return log
			}
			return log.WithoutTurns()
		}
	})
}

func TestPutKeepsForgedRecordsAsTheyAre(t *testing.T) {
	records := logtest.Records("show-other", domain.Head{}, 3)
	records[0], records[2] = records[2], records[0]
	records[1].Hash[0]++
	logtest.WantSame(t, logtest.ReadAll(t, memlog.Holding("show-a", records...), "show-a", 0), records)
}

type counted struct{}

func (counted) EventType() string { return "Counted.v1" }

func TestAddContinuesTheHashChain(t *testing.T) {
	log := memlog.New()
	head := logtest.MustExtend(t, log, "show-a", 1)[0].Head()
	log.Add(t, "show-a", time.Now(), counted{}, counted{})
	added := logtest.ReadAll(t, log, "show-a", 1)
	expect.Equal(t, "records added", len(added), 2)
	for _, r := range added {
		expect.Equal(t, "a record", r, r.After(head))
		head = r.Head()
	}
}
