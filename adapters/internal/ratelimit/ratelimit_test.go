package ratelimit

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain/testkit/expect"
)

func TestEachKeyGetsItsBurstAndThenItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := New(3, time.Second)
		expect := func(when, key string, want int) {
			t.Helper()
			got := 0
			for range 10 {
				if l.Allow(key) {
					got++
				}
			}
			if got != want {
				t.Errorf("%s: %d allowed, want %d", when, got, want)
			}
		}
		expect("at first", "a", 3)
		expect("another key", "b", 3)
		time.Sleep(2 * time.Second)
		expect("after two intervals", "a", 2)
		l.Refund("a")
		expect("after a refund", "a", 1)
		time.Sleep(time.Hour)
		l.Refund("a")
		expect("after a long rest and a late refund", "a", 3)
	})
}

func TestAFloodOfKeysNeitherGrowsMemoryNorFreesABusyKey(t *testing.T) {
	l := New(1, time.Hour)
	l.Allow("busy")
	for i := range 2 * MaxKeys {
		if !l.Allow(strconv.Itoa(i)) {
			t.Fatalf("new key %d was refused", i)
		}
		if i%(MaxKeys/4) == 0 && l.Allow("busy") {
			t.Fatalf("the busy key was forgotten after %d others", i)
		}
		if n := len(l.recent) + len(l.older); n > MaxKeys {
			t.Fatalf("%d keys are kept", n)
		}
	}
}

func TestWaitPacesWhatComesAfterTheBurstAndForgivesThoseWhoHangUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, began := New(10, time.Second), time.Now()
		gone, hangUp := context.WithCancel(t.Context())
		hangUp()
		for range 5 {
			expect.OK(t, l.Wait(t.Context(), "a", 2))
		}
		expect.Equal(t, "the burst's time", time.Since(began), 0)
		expect.Equal(t, "hanging up", l.Wait(gone, "a", 50), context.Canceled)
		expect.OK(t, l.Wait(t.Context(), "a", 3))
		expect.OK(t, l.Wait(t.Context(), "b", 10))
		expect.Equal(t, "the wait for three more", time.Since(began), 3*time.Second)
	})
}
