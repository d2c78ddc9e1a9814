package gather_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"onsale/commands/gather"
	"onsale/domain/testkit/expect"
)

// shouter takes a second to put a batch into capitals, and fails one that has the word "bad".
type shouter struct {
	queue   gather.Queue[string, string]
	batches []string
}

var errBad = errors.New("a bad word")

func (s *shouter) work(_ context.Context, in, out []string) error {
	batch := strings.Join(in, " ")
	s.batches = append(s.batches, batch)
	time.Sleep(time.Second)
	copy(out, strings.Fields(strings.ToUpper(batch)))
	if strings.Contains(batch, "bad") {
		return errBad
	}
	return nil
}

// ask makes a call, and returns once that waits. The answer is there after a minute.
func (s *shouter) ask(ctx context.Context, key, word string) *string {
	answer := new(string)
	go func() {
		out, err := s.queue.Do(ctx, key, word, s.work)
		*answer = fmt.Sprint(out, " ", err)
	}()
	synctest.Wait()
	return answer
}

func finish() {
	time.Sleep(time.Minute)
	synctest.Wait()
}

func TestCallsThatWaitShareTheNextBatchUnlessTheyHaveOneKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s shouter
		var answers []*string
		for _, c := range [][2]string{{"", "first"}, {"a", "a1"}, {"a", "a2"}, {"", "x"}, {"b", "b1"}, {"a", "a3"}, {"", "y"}} {
			answers = append(answers, s.ask(t.Context(), c[0], c[1]))
		}
		finish()
		expect.Equal(t, "the batches", s.batches, []string{"first", "a1 x b1 y", "a2", "a3"})
		for i, want := range []string{"FIRST", "A1", "A2", "X", "B1", "A3", "Y"} {
			expect.Equal(t, "an answer", *answers[i], want+" <nil>")
		}
	})
}

func TestAFailureEndsOnlyItsBatchAndACallerWhoLeavesEndsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s shouter
		ctx, leave := context.WithCancel(t.Context())
		started, waiting := s.ask(ctx, "", "started"), s.ask(ctx, "", "waiting")
		beside, _, after := s.ask(t.Context(), "", "beside"), s.ask(t.Context(), "k", "bad"), s.ask(t.Context(), "k", "after")
		leave()
		finish()
		expect.Equal(t, "the batches", s.batches, []string{"started", "beside bad", "after"})
		expect.Equal(t, "the answers", []string{*started, *waiting, *beside, *after}, []string{" context canceled", " context canceled", " a bad word", "AFTER <nil>"})
	})
}

func TestABatchIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s shouter
		for range 1 + gather.MaxBatch + 2 {
			s.ask(t.Context(), "", "x")
		}
		finish()
		expect.Equal(t, "the batches", s.batches, []string{"x", strings.TrimSpace(strings.Repeat("x ", gather.MaxBatch)), "x x"})
	})
}
