package logtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/domain"
)

func recordsComeBackWhole(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	r := Records(stream, domain.Head{}, 1)[0]
	r.Data = []byte(`{"z": "<é😀>&\u00e9\u2028",  "a": 1.50, "a": 9007199254740993}`)
	r.Meta = []byte(`{"request_id": "<&>" , "actor":"staff:é"}`)
	r = r.After(domain.Head{})
	if err := log.Write(t.Context(), stream, domain.Head{}, store(r)); err != nil {
		t.Fatal(err)
	}
	WantSame(t, ReadAll(t, connect(true), stream, 0), []domain.Record{r})
	if streams, err := log.Streams(t.Context()); err != nil || !slices.Contains(streams, stream) || !slices.IsSorted(streams) {
		t.Errorf("Streams = %q, %v; want %s among them, in order", streams, err, stream)
	}
}

func missingStreamIsEmpty(t *testing.T, connect Connect) {
	WantSame(t, ReadAll(t, connect(true), NewStream(domain.ShowStreams), 0), nil)
}

func longStreamIsReadWhole(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	var want []domain.Record
	for range 3 {
		want = append(want, MustExtend(t, log, stream, 1000)...)
	}
	for _, after := range []int{0, 1, 1500, 2999, 3000} {
		WantSame(t, ReadAll(t, log, stream, int64(after)), want[after:])
	}
}

func readerErrorStopsRead(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	MustExtend(t, log, stream, 3)
	calls, enough := 0, errors.New("enough")
	err := log.Read(t.Context(), stream, 0, func(domain.Record) error {
		calls++
		return enough
	})
	if !errors.Is(err, enough) || calls != 1 {
		t.Errorf("Read = %v after %d calls, want the reader's error after 1", err, calls)
	}
}

func turnSeesWhatItMissed(t *testing.T, connect Connect) {
	stream := NewStream(domain.ShowStreams)
	records := MustExtend(t, connect(true), stream, 5)
	var turn domain.Turn
	err := connect(true).Write(t.Context(), stream, records[1].Head(), func(got domain.Turn) (domain.Append, error) {
		turn = got
		return domain.Append{}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	WantSame(t, turn.Missed, records[2:])
	if time.Since(turn.Now).Abs() > time.Hour || turn.Now.Location() != time.UTC || turn.Now.Nanosecond()%1000 != 0 {
		t.Errorf("the turn's time is %v, want now in whole microseconds of UTC", turn.Now)
	}
}

func foreignHeadConflicts(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	stored := MustExtend(t, log, stream, 2)
	for name, head := range map[string]domain.Head{
		"beyond the end":    {Version: 3, Hash: stored[1].Hash},
		"with another hash": {Version: 2, Hash: stored[0].Hash},
	} {
		if _, err := Extend(t.Context(), log, stream, head, 1); !errors.Is(err, domain.ErrConflict) {
			t.Errorf("a head %s: got %v, want a conflict", name, err)
		}
	}
	if _, err := Extend(t.Context(), log, NewStream(domain.ShowStreams), stored[1].Head(), 1); !errors.Is(err, domain.ErrConflict) {
		t.Errorf("a head in an empty stream: got %v, want a conflict", err)
	}
	WantSame(t, ReadAll(t, log, stream, 0), stored)
}

func gapConflicts(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	records := Records(stream, domain.Head{}, 2)
	if err := log.Write(t.Context(), stream, domain.Head{}, store(records[1])); !errors.Is(err, domain.ErrConflict) {
		t.Errorf("got %v, want a conflict", err)
	}
	WantSame(t, ReadAll(t, log, stream, 0), nil)
}

func failedDecisionStoresNothing(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	undecided := errors.New("undecided")
	err := log.Write(t.Context(), stream, domain.Head{}, func(turn domain.Turn) (domain.Append, error) {
		return bitByBit(turn, Records(stream, domain.Head{}, manyRecords)), undecided
	})
	if !errors.Is(err, undecided) {
		t.Errorf("got %v, want the decision's error", err)
	}
	for _, confirm := range []bool{false, true} {
		err := log.Write(t.Context(), stream, domain.Head{}, func(domain.Turn) (domain.Append, error) {
			return domain.Append{Confirm: confirm}, nil
		})
		if err != nil {
			t.Errorf("an empty append with Confirm %v: %v", confirm, err)
		}
	}
	WantSame(t, ReadAll(t, log, stream, 0), nil)
}

func turnsPreventConflicts(t *testing.T, connect Connect) {
	const writers, rounds = 4, 10
	stream := NewStream(domain.ShowStreams)
	var wg sync.WaitGroup
	for range writers {
		log := connect(true)
		wg.Go(func() {
			var head domain.Head
			for range rounds {
				records, err := Extend(t.Context(), log, stream, head, 2)
				if err != nil {
					t.Error(err)
					return
				}
				head = last(records).Head()
			}
		})
	}
	wg.Wait()
	records := ReadAll(t, connect(true), stream, 0)
	if len(records) != writers*rounds*2 {
		t.Fatalf("the stream holds %d records, want %d", len(records), writers*rounds*2)
	}
	var head domain.Head
	for _, r := range records {
		if want := r.After(head); r.Head() != want.Head() {
			t.Fatalf("the chain breaks at version %d", r.Version)
		}
		head = r.Head()
	}
}

func versionCheckLeavesOneWinner(t *testing.T, connect Connect) {
	const writers = 6
	stream := NewStream(domain.ShowStreams)
	var stored []domain.Record
	var head domain.Head
	logs := make([]Log, writers)
	for i := range logs {
		logs[i] = connect(false)
	}
	for range 2 { // for a new stream, then for one that exists
		var wg, deciding sync.WaitGroup
		deciding.Add(writers)
		winners := make(chan []domain.Record, writers)
		for i, log := range logs {
			wg.Go(func() {
				records := Records(stream, head, 1+i*manyRecords/writers)
				arrive := sync.OnceFunc(deciding.Done)
				defer arrive()
				err := log.Write(t.Context(), stream, head, func(turn domain.Turn) (domain.Append, error) {
					arrive()
					deciding.Wait() // every writer has read the same head
					return bitByBit(turn, records), nil
				})
				if err == nil {
					winners <- records
				} else if !errors.Is(err, domain.ErrConflict) {
					t.Errorf("a loser got %v, want a conflict", err)
				}
			})
		}
		wg.Wait()
		if len(winners) != 1 {
			t.Fatalf("%d appends won, want 1", len(winners))
		}
		stored = append(stored, <-winners...)
		head = last(stored).Head()
		WantSame(t, ReadAll(t, logs[0], stream, 0), stored)
	}
}

func fullBatchIsStored(t *testing.T, connect Connect) {
	log, stream := connect(true), NewStream(domain.ShowStreams)
	var batch []domain.Record
	var head domain.Head
	for size := 0; size < domain.MaxAppendBytes-2000; {
		r := Records(stream, head, 1)[0]
		r.Data = fmt.Appendf(nil, `{"padding":%q}`, strings.Repeat("x", len(batch)%2*1000))
		r = r.After(head)
		batch, head, size = append(batch, r), r.Head(), size+r.Size()
	}
	if err := log.Write(t.Context(), stream, domain.Head{}, store(batch...)); err != nil {
		t.Fatal(err)
	}
	WantSame(t, ReadAll(t, log, stream, 0), batch)
}
