package foldtest

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"unsafe"

	"onsale/domain"
	"onsale/domain/packed"
	"onsale/domain/testkit/expect"
)

// Restored returns a new state that is filled from a snapshot of another.
func Restored[S any](tb testing.TB, from *S, newState func() *S) *S {
	tb.Helper()
	b, err := packed.Append(nil, from)
	expect.OK(tb, err)
	restored := newState()
	expect.OK(tb, packed.Read(b, restored))
	return restored
}

// SurvivesSnapshots fails unless a state that is replaced by its snapshot stays equal to one that is
// folded from the log. One copy is replaced after every record, and one at random.
func SurvivesSnapshots[S any](tb testing.TB, codec domain.Codec, records []domain.Record, seed uint64, newState func() *S, apply func(*S, domain.Fact) error) {
	tb.Helper()
	chance := rand.New(rand.NewPCG(seed, 0))
	fromLog, always, sometimes := newState(), newState(), newState()
	for _, r := range records {
		for _, state := range []*S{fromLog, always, sometimes} {
			fact, err := codec.Decode(r) // for each, so that the states share nothing
			expect.OK(tb, err)
			expect.OK(tb, apply(state, fact))
		}
		always = Restored(tb, always, newState)
		if last := r.Version == int64(len(records)); !last && chance.IntN(20) > 0 {
			continue
		}
		for _, state := range []*S{always, sometimes} {
			if field := differingField(state, fromLog); field != "" {
				tb.Fatalf("seed %d: at version %d, %T.%s is not what the log gives", seed, r.Version, state, field)
			}
		}
		sometimes = Restored(tb, sometimes, newState)
	}
}

// noState names the fields that may differ. It does not go by their tags, so a tag on a field that
// is part of the state fails the test.
var noState = map[string]bool{"Show.cache": true, "SeatMap.mu": true, "SeatMap.changed": true}

func differingField[S any](a, b *S) string {
	t := reflect.TypeFor[S]()
	for f := range t.Fields() {
		in := func(state *S) any {
			return reflect.NewAt(f.Type, unsafe.Add(unsafe.Pointer(state), f.Offset)).Interface()
		}
		if !noState[t.Name()+"."+f.Name] && !reflect.DeepEqual(in(a), in(b)) {
			return f.Name
		}
	}
	return ""
}
