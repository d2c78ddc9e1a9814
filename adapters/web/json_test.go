package web

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"onsale/domain/testkit/expect"
)

func TestAnAnswerNeverHasNullForAListOrAMap(t *testing.T) {
	type inner struct{ List []int }
	var out strings.Builder
	expect.OK(t, WriteJSON(&out, struct {
		List    []string
		Map     map[string]int
		Deep    []inner
		ByName  map[string][]int
		Any     any
		Omitted []string `json:",omitempty"`
		Zero    []string `json:",omitzero"`
		Unknown *int
	}{Deep: []inner{{}}, ByName: map[string][]int{"a": nil}, Any: inner{}}))
	expect.Equal(t, "the body", out.String(), `{"List":[],"Map":{},"Deep":[{"List":[]}],"ByName":{"a":[]},"Any":{"List":[]},"Unknown":null}`+"\n")
}

func TestANilListIsFoundWhereverItIs(t *testing.T) {
	type list struct{ List []int }
	type omitted struct {
		Inner  list  `json:",omitempty"`
		Hidden []int `json:"-"`
	}
	for _, answer := range []any{
		[]int(nil), map[string]int(nil), &list{}, []any{list{}}, [1]list{}, map[string]list{"a": {}}, struct{ list }{}, omitted{},
	} {
		var out strings.Builder
		expect.OK(t, WriteJSON(&out, answer))
		if strings.Contains(out.String(), "null") {
			t.Errorf("%T is written as %s", answer, &out)
		}
	}
}

func TestAnAnswerWhoseNullIsMeantIsEncodedOnce(t *testing.T) {
	var times countedEncodings
	expect.OK(t, WriteJSON(io.Discard, struct {
		Counter  *countedEncodings
		Position *int
		At       time.Time
		Omitted  []int `json:",omitempty"`
	}{Counter: &times, At: time.Now()}))
	expect.Equal(t, "encodings", times, 1)
}

type countedEncodings int

func (n *countedEncodings) MarshalJSON() ([]byte, error) {
	*n++
	return []byte("0"), nil
}

var sampleOrder = struct {
	Order
	Counts map[string]int `json:"counts"`
	Zero   int            `json:"zero,omitempty"`
	Wait   time.Duration  `json:"wait"`
}{
	Order:  Order{ID: "<tour>.\xff\u2028é", SeatIDs: []string{"C-1-1", "C-1-2"}, Items: make([]Item, 2), Prices: []int64{1, 2}, Tickets: make([]Ticket, 2)},
	Counts: map[string]int{"b": 1, "a": 2, "c": 0},
}

func writeAsEncodingJSON(w io.Writer, answer any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(answer)
}

func TestAnAnswerIsOtherwiseWhatEncodingJSONWrites(t *testing.T) {
	var ours, standard bytes.Buffer
	withNull := []any{sampleOrder, nil}
	expect.OK(t, WriteJSON(&ours, append(withNull, []int(nil)))) // which takes the other encoder
	expect.OK(t, writeAsEncodingJSON(&standard, append(withNull, []int{})))
	// The two spell the replacement character differently.
	expect.Equal(t, "the body", ours.String(), strings.ReplaceAll(standard.String(), `\ufffd`, "\ufffd"))
}

func BenchmarkAnOrdersJSON(b *testing.B) {
	for name, write := range map[string]func(io.Writer, any) error{"ours": WriteJSON, "standard": writeAsEncodingJSON} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				expect.OK(b, write(io.Discard, sampleOrder))
			}
		})
	}
}
