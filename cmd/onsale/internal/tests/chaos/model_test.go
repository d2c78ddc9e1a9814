package chaos

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"onsale/domain/testkit/expect"
)

// Every order is a pair within a row, so each row's history can be checked alone.
const rowLength = 4

// row is what one seller with no faults would know about a row.
type row [rowLength]struct {
	fan   string
	order string // empty until an answer has named it
	paid  bool
}

// step is a request and what came of it.
type step struct {
	verb       string // hold, release, pay, read or map
	row, seat  int    // a pair's first
	fan, order string
	outcome    string // empty if no answer came
}

// never is when a request without an answer returns: it may take effect at any time, or not.
const never = math.MaxInt64

func (s step) apply(r row) (legal bool, _ row) {
	pair := r[s.seat : s.seat+2]
	free, ours := pair[0].fan == "" && pair[1].fan == "", pair[0].fan == s.fan && pair[1].fan == s.fan
	live := ours && pair[0].order == s.order
	switch s.verb {
	case "hold":
		if !free && (!ours || pair[0].paid) {
			return s.outcome != "held", r
		}
		if s.outcome == "taken" || s.outcome == "held" && pair[0].order != "" && !live {
			return false, r
		}
		if pair[0].order == "" {
			pair[0].fan, pair[0].order = s.fan, s.order
			pair[1] = pair[0]
		}
		return true, r
	case "release":
		if live {
			clear(pair)
		}
		return true, r
	case "pay":
		pair[0].paid, pair[1].paid = true, true
		return live, r
	case "read":
		if !live {
			return s.outcome == "released", r
		}
		return s.outcome == "paid" && pair[0].paid || s.outcome == "held" && !pair[0].paid, r
	}
	return s.outcome == r.letters(), r
}

// letters is the first of each seat's status.
func (r row) letters() (letters string) {
	for _, seat := range r {
		switch {
		case seat.paid:
			letters += "s"
		case seat.fan != "":
			letters += "h"
		default:
			letters += "a"
		}
	}
	return letters
}

// progress is a row, and whether its history has reached the end.
type progress struct {
	row   row
	ended bool
}

// theEnd comes after every answer.
var theEnd = porcupine.Operation{Input: step{verb: "end"}, Call: never - 2, Return: never - 1}

// A request without an answer that changes nothing could stand anywhere, and the search would try every
// set of such requests. So oneSeller takes them only after theEnd.
var oneSeller = porcupine.Model{
	Init: func() any { return progress{} },
	Step: func(state, input, _ any) (bool, any) {
		p, s := state.(progress), input.(step)
		if p.ended || s.verb == "end" {
			return true, progress{ended: true}
		}
		legal, after := s.apply(p.row)
		return legal && (s.outcome != "" || after != p.row), progress{row: after}
	},
}

// illegalRow describes the first row whose history no single seller could have given, if any.
func illegalRow(t *testing.T, history []porcupine.Operation) string {
	t.Helper()
	rows := map[int][]porcupine.Operation{}
	for _, op := range history {
		n := op.Input.(step).row
		rows[n] = append(rows[n], op)
	}
	for _, n := range slices.Sorted(maps.Keys(rows)) {
		switch porcupine.CheckOperationsTimeout(oneSeller, append(rows[n], theEnd), time.Minute) {
		case porcupine.Unknown:
			t.Fatalf("gave up checking row %d:%s", n, describe(rows[n]))
		case porcupine.Illegal:
			return describe(rows[n])
		}
	}
	return ""
}

func describe(history []porcupine.Operation) (description string) {
	for _, op := range history {
		description += fmt.Sprintf("\n%v to %v: %+v", time.Duration(op.Call), time.Duration(op.Return), op.Input)
	}
	return description
}

func TestModelTellsOneSellersHistoriesFromOthers(t *testing.T) {
	t.Parallel()
	hold := func(fan string, seat int, order, outcome string) step {
		return step{verb: "hold", fan: fan, seat: seat, order: order, outcome: outcome}
	}
	on := func(verb, outcome string) step { return step{verb: verb, fan: "a", order: "1", outcome: outcome} }
	held, lost := hold("a", 0, "1", "held"), hold("a", 0, "", "")
	for name, c := range map[string]struct {
		steps []step
		legal bool
	}{
		"a seat is resold after its release":    {[]step{held, on("release", "done"), hold("b", 1, "2", "held")}, true},
		"an unanswered hold took the seats":     {[]step{lost, hold("b", 1, "", "taken"), held, on("pay", "paid"), on("map", "ssaa")}, true},
		"an unanswered hold did not":            {[]step{lost, hold("b", 1, "2", "held"), on("map", "ahha")}, true},
		"an unanswered hold took them late":     {[]step{lost, on("map", "aaaa"), on("map", "hhaa")}, true},
		"seats are refused after many doubts":   {append(slices.Repeat([]step{{verb: "release", fan: "b"}}, 40), hold("b", 2, "", "taken")), false},
		"a seat has two owners":                 {[]step{held, hold("b", 1, "2", "held")}, false},
		"free seats are refused":                {[]step{held, hold("b", 2, "", "taken")}, false},
		"a retry makes a second order":          {[]step{held, hold("a", 0, "2", "held")}, false},
		"a hold is lost":                        {[]step{held, on("map", "aaaa")}, false},
		"a payment is lost":                     {[]step{held, on("pay", "paid"), on("read", "held")}, false},
		"a release is lost":                     {[]step{held, on("release", "done"), on("read", "held")}, false},
		"an order is paid for without its seat": {[]step{held, on("release", "done"), on("pay", "paid")}, false},
	} {
		var history []porcupine.Operation
		for i, s := range c.steps {
			history = append(history, porcupine.Operation{Input: s, Call: int64(2 * i), Return: int64(2*i + 1)})
			if s.outcome == "" {
				history[i].Return = never
			}
		}
		expect.Equal(t, "legal when "+name, illegalRow(t, history) == "", c.legal)
	}
}
