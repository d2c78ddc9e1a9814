package packed_test

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"pgregory.net/rapid"

	"onsale/domain/packed"
	"onsale/domain/testkit/expect"
)

func roundTrip[T any](tb rapid.TB, from, into *T) *T {
	tb.Helper()
	b, err := packed.Append([]byte("before"), from)
	if err != nil {
		tb.Fatal(err)
	}
	if err := packed.Read(append(b, "after"...)[len("before"):], into); err != nil {
		tb.Fatal(err)
	}
	clear(b)
	return into
}

type everyKind struct {
	Bool   bool
	Int    int
	Int8   int8
	Int16  int16
	Int32  int32
	Uint64 uint64
	Float  float64
	Text   string
	Bytes  []byte
	Array  [3]struct{ A, B int8 }
	Lists  [][]string
	Map    map[struct{ A, B uint8 }][]int
	Next   *everyKind
}

func TestEveryKindOfValueComesBackAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type hidden struct{ value everyKind }
		want := &hidden{rapid.Make[everyKind]().Draw(t, "value")}
		if got := roundTrip(t, want, &hidden{}); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestALargeValueIsReadAPieceAtATime(t *testing.T) {
	want, got := &everyKind{Bytes: bytes.Repeat([]byte("seat"), 100_000)}, &everyKind{}
	for n := range 500 {
		want = &everyKind{Int: -n, Text: strings.Repeat("x", n*n%5000), Next: want, Float: float64(n)}
	}
	b, err := packed.Append(nil, want)
	expect.OK(t, err)
	expect.OK(t, packed.ReadFrom(iotest.HalfReader(bytes.NewReader(b)), len(b), got))
	expect.Equal(t, "whether they are equal", reflect.DeepEqual(got, want), true)
}

func TestEmptyIsNotNilAndAFieldThatWasZeroIsCleared(t *testing.T) {
	want := &everyKind{Int: math.MinInt, Bytes: []byte{}, Map: map[struct{ A, B uint8 }][]int{}, Next: &everyKind{}}
	expect.Equal(t, "the value", roundTrip(t, want, &everyKind{Text: "stale", Lists: [][]string{}}), want)
}

func TestATimeKeepsItsInstantAndItsOffset(t *testing.T) {
	type times struct{ all []time.Time }
	at := time.Date(2027, 3, 1, 20, 0, 0, 123456789, time.UTC)
	want := times{[]time.Time{{}, at, at.AddDate(-100, 0, 0), at.In(time.FixedZone("", -9000))}}
	expect.Equal(t, "the times", *roundTrip(t, &want, &times{}), want)
}

func TestWhatWasSharedIsStillShared(t *testing.T) {
	type order struct {
		seats []string
		self  *order
	}
	type ranked order
	type state struct {
		byID        map[string]*order
		sameMap     map[string]*order
		heap        []*ranked
		billed, one []string
	}
	o := &order{seats: append(make([]string, 0, 8), "A1", "A2")}
	o.self = o
	byID := map[string]*order{"o": o}
	got := roundTrip(t, &state{byID, byID, []*ranked{(*ranked)(o)}, o.seats, o.seats[:1]}, &state{})

	o = got.byID["o"]
	got.sameMap["new"] = nil
	expect.Equal(t, "one order under both types, in its own field too", (*order)(got.heap[0]) == o && o.self == o, true)
	expect.Equal(t, "one map", len(got.byID), 2)
	expect.Equal(t, "one slice, with no room to append", &got.billed[0] == &o.seats[0] && cap(o.seats) == 2, true)
	expect.Equal(t, "a shorter slice", got.one, []string{"A1"})
}

func TestAFieldThatCannotBePackedIsNamedUnlessItIsLeftOut(t *testing.T) {
	type inner struct {
		decide func()
		event  any
		mu     sync.Mutex
	}
	_, err := packed.Append(nil, &struct{ list []*inner }{[]*inner{{decide: func() {}, event: 1, mu: sync.Mutex{}}}})
	for _, name := range []string{"list.decide", "list.event", "list.mu"} {
		if err == nil || !strings.Contains(err.Error(), name+" is a") {
			t.Errorf("the error does not name %s: %v", name, err)
		}
	}
	type view struct {
		changed chan int `packed:"-"`
		version int
	}
	own := make(chan int)
	expect.Equal(t, "the view", *roundTrip(t, &view{make(chan int), 7}, &view{changed: own}), view{own, 7})
}

func TestTheShapeChangesWithAnyField(t *testing.T) {
	shapes := map[string]bool{}
	for _, pointer := range []any{
		&struct{ A []struct{ B, C int } }{}, &struct{ A []struct{ C, B int } }{}, &struct{ A []struct{ B, C int8 } }{}, &struct{ A []struct{ B, C, D int } }{},
	} {
		shape, err := packed.Shape(pointer)
		expect.OK(t, err)
		shapes[shape] = true
	}
	expect.Equal(t, "different shapes", len(shapes), 4)
}

func TestBytesThatAreCutShortAreAnError(t *testing.T) {
	b, err := packed.Append(nil, &everyKind{Int: 1 << 40, Text: "text", Bytes: []byte{1, 2}, Lists: [][]string{{"a"}, nil}, Next: &everyKind{Float: 1.5}})
	expect.OK(t, err)
	for n := range len(b) {
		if packed.Read(b[:n], &everyKind{}) == nil || packed.ReadFrom(bytes.NewReader(b[:n]), len(b), &everyKind{}) == nil {
			t.Errorf("%d of %d bytes were read without an error", n, len(b))
		}
	}
}
