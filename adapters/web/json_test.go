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
	expect.OK(t, WriteJSON(&ours, withNull))
	expect.OK(t, writeAsEncodingJSON(&standard, withNull))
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
