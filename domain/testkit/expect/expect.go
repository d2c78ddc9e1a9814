// Package expect has the few checks that tests everywhere make.
package expect

import (
	"reflect"
	"testing"
	"time"
)

// OK ends the test at an error.
func OK(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Reporter is what testing.TB and a property test's T share.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

// Equal fails the test, and lets it go on, unless got is deeply equal to want.
func Equal[T any](tb Reporter, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Eventually waits for a condition. Its limit is a guard against hanging on a slow
// machine, not a claim about speed.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	deadline := time.Now().Add(time.Minute)
	for pause := time.Millisecond; !holds(); pause = min(2*pause, 20*time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(pause)
	}
}
