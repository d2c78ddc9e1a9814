package nodetest

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
	"onsale/readmodels"
)

// ExportedRows downloads a show's table as CSV, and returns each row's cells by their columns' names.
func ExportedRows(site *Site, kind, showID string) (rows []map[string]string) {
	site.tb.Helper()
	table, err := csv.NewReader(bytes.NewReader(site.Admin.Get("/admin/exports/" + kind + "?show=" + showID).Want(http.StatusOK).Body)).ReadAll()
	expect.OK(site.tb, err)
	for _, cells := range table[1:] {
		row := map[string]string{}
		for n, name := range table[0] {
			row[name] = cells[n]
		}
		rows = append(rows, row)
	}
	return rows
}

// CheckSettlement returns a show's settlement, and fails the test unless the writer, the store and an export
// give the same one, and it agrees with the audit and with the exported tickets. Refunds may still be
// settling, but no ticket may change meanwhile.
func CheckSettlement(t *testing.T, site *Site, c node.Config, showID string) readmodels.Settlement {
	t.Helper()
	path := "/admin/events/" + showID + "/settlement"
	answer := site.Admin.Get(path).Want(http.StatusOK)
	s, want := As[readmodels.Settlement](answer), string(answer.Body)
	version := fmt.Sprint(s.Version)

	events, file := site.Admin.Get("/admin/exports/events?show="+showID).Want(http.StatusOK).Body, filepath.Join(t.TempDir(), "events.jsonl")
	var head struct{ Stream, Hash string }
	var counted []byte
	for line := range bytes.Lines(events) {
		if counted = append(counted, line...); bytes.HasPrefix(line, []byte(`{"stream":"show-`+showID+`","version":`+version+`,`)) {
			expect.OK(t, json.Unmarshal(line, &head))
			break
		}
	}
	expect.Equal(t, "the hash of version "+version, s.Hash, head.Hash)
	expect.OK(t, os.WriteFile(file, counted, 0o600))
	noStore := node.Config{StoreConfig: node.StoreConfig{DatabaseURL: "not a database"}}
	expect.Equal(t, "from an export", MustRun(t, noStore, "settlement", showID, "--json", "--file", file), want)
	expect.Equal(t, "from the store", MustRun(t, c, "settlement", showID, "--json", "--at-version", version), want)
	expect.Equal(t, "folded by the server", string(site.Admin.Get(path+"?at_version="+version).Want(http.StatusOK).Body), want)

	report, err := site.Node.Audit(t.Context(), audit.Options{ShowID: showID})
	expect.OK(t, err)
	a := report.Streams[slices.IndexFunc(report.Streams, func(s audit.Stream) bool { return s.Name == head.Stream })].Show
	expect.Equal(t, "the audit's tickets, taken, refunded and disputed", []any{a.Tickets, a.Taken, a.Refunded + a.RefundedOutside + a.Owed, a.Disputed},
		[]any{s.Totals.Tickets, s.Totals.Taken, s.Totals.Refunded, s.Totals.Disputed})
	expect.Equal(t, "the audit's comps, face, discount, fee, tax, total and kept fees", []any{a.Comps, a.Face, a.Discount, a.Fee, a.Tax, a.Total, a.FeesKept},
		[]any{s.Totals.Comps, s.Totals.Face, s.Totals.Discount, s.Totals.Fee, s.Totals.Tax, s.Totals.Total, s.Totals.FeesKept})
	checkTicketsAddUp(t, ExportedRows(site, "tickets", showID), &s)
	return s
}

func checkTicketsAddUp(t *testing.T, tickets []map[string]string, s *readmodels.Settlement) {
	t.Helper()
	for _, row := range slices.Concat(s.Rows, s.Allocations) {
		var sum [6]int64
		for _, ticket := range tickets {
			inRow := ticket["allocation"] == row.Allocation || ticket["category_paid"] == row.Category && ticket["ticket_type"] == row.TicketType
			if ticket["status"] != "valid" || !inRow {
				continue
			}
			for n, cell := range []string{"1", ticket["face"], ticket["discount"], ticket["fee"], ticket["tax"], ticket["price"]} {
				value, err := strconv.ParseInt(cell, 10, 64)
				expect.OK(t, err)
				sum[n] += value
			}
		}
		expect.Equal(t, "the exported tickets of "+row.Category+row.TicketType+row.Allocation, sum, [6]int64{int64(row.Tickets), row.Face, row.Discount, row.Fee, row.Tax, row.Total})
	}
}
