package webhook

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"onsale/adapters/messaging"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestAnEndpointThatIsDownGetsOneNewEventAtATimeUntilOneSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var b breaker
		waited := func() time.Duration {
			began := time.Now()
			expect.OK(t, b.admit(t.Context()))
			return time.Since(began)
		}
		for range downAfter {
			expect.Equal(t, "the wait before it is down", waited(), 0)
			b.failed()
		}
		expect.Equal(t, "the first waits", []time.Duration{waited(), waited()}, []time.Duration{time.Second, time.Second})
		time.Sleep(time.Hour)
		expect.Equal(t, "the waits after an hour", []time.Duration{waited(), waited()}, []time.Duration{0, 15 * time.Second})

		results := make(chan error, InFlight)
		for range InFlight {
			go func() { results <- b.admit(t.Context()) }()
		}
		synctest.Wait()
		expect.Equal(t, "events let through meanwhile", len(results), 0)
		expect.Equal(t, "a success ends the outage", b.succeeded(), true)
		synctest.Wait()
		expect.Equal(t, "events let through at once", len(results), InFlight)
	})
}

func TestAnEventThatGetsNoTurnHasNotFailed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := breaker{back: make(chan struct{}), nextProbe: time.Now().Add(time.Hour)}
		expect.Equal(t, "it is put off", errors.Is(b.admit(t.Context()), messaging.ErrLater), true)
	})
}

func TestAFewFailuresAreAnOutageOnlyIfTheyLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var b breaker
		b.failed()
		expect.Equal(t, "a success at once", b.succeeded(), false)
		b.failed()
		time.Sleep(longOutage)
		expect.Equal(t, "two successes a minute later", []bool{b.succeeded(), b.succeeded()}, []bool{true, false})
	})
}

func TestAnEventIsRetriedSoonAndThenLessOftenForThreeDays(t *testing.T) {
	retries := func(age time.Duration) (waits []time.Duration, last time.Duration) {
		var event domain.Record
		d := Dispatcher{now: func() time.Time { return event.At.Add(age) }}
		for wait, again := d.backoff(event, 1); again; wait, again = d.backoff(event, len(waits)+1) {
			waits, age = append(waits, wait), age+wait
		}
		return waits, age
	}
	if waits, last := retries(0); waits[0] > 5*time.Second || len(waits) > 80 || last < 72*time.Hour || last > 73*time.Hour {
		t.Errorf("%d retries, the first after %v and the last after %v", len(waits), waits[0], last)
	}
	waits, _ := retries(30 * 24 * time.Hour)
	expect.Equal(t, "the retries of an event that is first tried late", waits, retryWaits)
}
