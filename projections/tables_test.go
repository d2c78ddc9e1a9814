package projections_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"onsale/adapters/files/export"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
)

// keyColumns says how many of a table's first columns are its key.
var keyColumns = map[export.Kind]int{
	export.Seats: 2, export.Orders: 2, export.Items: 3, export.Tickets: 2, export.Payments: 2, export.Refunds: 2, export.Demand: 2,
	export.Places: 3, export.Entries: 2,
}

// warehouse has the tables of a sale, as loaded from increments alone.
type warehouse struct {
	*sale
	log     *memlog.Log
	clock   time.Time
	cursors map[export.Kind]export.Cursor
	rows    map[export.Kind]map[string]map[string]string
	sent    int
}

func newWarehouse(s *sale, kinds ...export.Kind) *warehouse {
	w := &warehouse{sale: s, log: memlog.New(), cursors: map[export.Kind]export.Cursor{}, rows: map[export.Kind]map[string]map[string]string{}}
	for _, kind := range kinds {
		w.cursors[kind], w.rows[kind] = export.Start, map[string]map[string]string{}
	}
	return w
}

func (w *warehouse) export(kind export.Kind, since export.Cursor) (rows map[string]map[string]string, next export.Cursor) {
	store, r := export.Store{Log: w.log, Feed: w.log, Now: func() time.Time { return w.clock }}, export.Request{Kind: kind, Format: export.CSV, Since: since}
	store.LapsedHolds = func(context.Context, time.Time) ([]string, domain.Cursor, error) { return nil, "", nil } // as views that have never run
	next, err := store.NextCursor(w.t.Context(), r)
	expect.OK(w.t, err)
	var file bytes.Buffer
	expect.OK(w.t, store.Export(w.t.Context(), &file, r))
	table, err := csv.NewReader(&file).ReadAll()
	expect.OK(w.t, err)
	rows = map[string]map[string]string{}
	for _, cells := range table[1:] {
		row := map[string]string{}
		for n, name := range table[0] {
			row[name] = cells[n]
		}
		rows[strings.Join(cells[:keyColumns[kind]], " ")] = row
	}
	expect.Equal(w.t, fmt.Sprint("the distinct keys of ", kind), len(rows), len(table)-1)
	return rows, next
}

// load takes an increment of each table, and compares what it then has with the whole.
func (w *warehouse) load() {
	for ; w.stored < len(w.facts); w.stored++ {
		w.log.Put(w.facts[w.stored].Stream, w.facts[w.stored].Record)
	}
	for kind := range w.rows {
		var changed map[string]map[string]string
		changed, w.cursors[kind] = w.export(kind, w.cursors[kind])
		maps.Copy(w.rows[kind], changed)
		w.sent += len(changed)
		whole, _ := w.export(kind, "")
		expect.Equal(w.t, fmt.Sprint("the rows of ", kind), len(w.rows[kind]), len(whole))
		for key, row := range whole {
			expect.Equal(w.t, fmt.Sprintf("at version %d, %s of %s", len(w.facts), key, kind), w.rows[kind][key], row)
		}
	}
	if w.t.Failed() {
		w.t.FailNow()
	}
}

func (w *warehouse) sum(kind export.Kind, column string, where ...string) (sum int64) {
	for _, row := range w.rows[kind] {
		if !slices.ContainsFunc(where, func(condition string) bool {
			name, values, _ := strings.Cut(condition, "=")
			return !slices.Contains(strings.Split(values, ","), row[name])
		}) {
			n, _ := strconv.ParseInt(row[column], 10, 64) // an empty cell adds nothing
			sum += n
		}
	}
	return sum
}

func (w *warehouse) wantSettlement() {
	totals := show.ReadSettlement{}.Answer(w.state).Totals
	expect.Equal(w.t, "what sold items cost", w.sum(export.Items, "price", "status=sold"), totals.Total)
	expect.Equal(w.t, "payments, refunds and disputes", []int64{
		w.sum(export.Payments, "amount", "status=succeeded", "currency=EUR"), w.sum(export.Payments, "refunded_amount", "currency=EUR"),
		w.sum(export.Refunds, "amount", "status=owed,pending,paid,failed", "currency=EUR"), w.sum(export.Payments, "disputed_amount", "currency=EUR"),
	}, []int64{totals.Taken, totals.Refunded, totals.Refunded, totals.Disputed})
	expect.Equal(w.t, "credit notes", w.sum(export.Refunds, "credit_note_amount"), w.sum(export.Refunds, "amount"))
	for _, seat := range w.rows[export.Seats] {
		if item := w.rows[export.Items][seat["show_id"]+" "+seat["order_id"]+" "+seat["seat_id"]]; seat["status"] != "available" && seat["status"] != "blocked" {
			expect.Equal(w.t, "the item of "+seat["seat_id"], item["status"], seat["status"])
		}
	}
}

func TestIncrementsLoadedByKeyGiveTheWholeTablesOfARandomSale(t *testing.T) {
	t.Parallel()
	for _, seed := range fullSeeds(t) {
		w := newWarehouse((&site{t: t}).fullSale(seed), export.Seats, export.Orders, export.Items, export.Tickets, export.Payments, export.Refunds, export.Demand)
		for step := 0; len(w.facts) < fullLength; step++ {
			w.sell(1 + step*7%40)
			if w.clock.Before(w.now) {
				w.clock = w.now
			}
			w.load()
		}
		w.wantSettlement()
		w.clock = w.clock.AddDate(0, 1, 0) // holds lapse, and no server records it
		w.load()
		w.try(show.Cancel{})
		w.load()
		w.wantSettlement()
		w.sent = 0
		w.load()
		expect.Equal(t, "rows when nothing has changed", w.sent, 0)
	}
}

// readsOf notes which streams of a log are read.
type readsOf struct {
	export.Log
	streams []string
}

func (l *readsOf) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	l.streams = append(l.streams, stream)
	return l.Log.Read(ctx, stream, after, each)
}

func TestIncrementOfOrdersReadsOnlyShowsThatHaveGrownOrWhoseHoldsMayHaveLapsed(t *testing.T) {
	s := newSite(t)
	hold := func(id string) {
		sale := s.newSale(id, 1)
		sale.try(show.Hold{OrderID: id + ".1", FanID: "fan", Choice: show.Choice{SeatIDs: []string{seatID(1)}}})
		sale.store()
	}
	s.newSale("quiet", 1).store()
	hold("projected")
	s.catchUpBy(100)
	hold("lagging")
	for showID, want := range map[string][]string{"": {"lagging", "projected"}, "projected": {"projected"}, "lagging": {"lagging"}} {
		log, now := &readsOf{Log: s.log}, opening
		store := export.Store{Log: log, Feed: s.log, LapsedHolds: s.views.ShowsWithLapsedHolds, Now: func() time.Time { return now }}
		r := export.Request{Kind: export.Orders, ShowID: showID, Format: export.CSV, Since: export.Start}
		var err error
		r.Since, err = store.NextCursor(t.Context(), r)
		expect.OK(t, err)
		now = now.Add(time.Hour)
		var file strings.Builder
		expect.OK(t, store.Export(t.Context(), &file, r))
		expect.Equal(t, "expired orders", strings.Count(file.String(), ",expired,"), len(want))
		for _, stream := range log.streams {
			expect.Equal(t, stream+" had to be read", slices.Contains(want, strings.TrimPrefix(stream, "show-")), true)
		}
	}
}
