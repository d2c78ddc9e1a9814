package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestOrdersAreFoundByWhateverStaffKnowAndPagesDoNotShift(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(nil), fansWithAddresses(site, "Ann@home.example", "joann@home.example", "c2@work.example", "d@work.example")
		first, second := fans[0].Buy(id, "C-1-1", "C-1-2"), fans[1].Buy(id, "C-1-3")
		site.Admin.Post("/admin/orders/"+fans[2].Buy(id, "C-1-4").ID+"/refunds", M{"reason": "x"}).Want(201)
		fans[3].MustHold(id, "C-1-5")
		path := "/admin/events/" + id + "/orders/search"
		find := func(body M) (page staffapi.FoundOrders, who string) {
			page = nodetest.As[staffapi.FoundOrders](site.Admin.Post(path, body).Want(200))
			for _, o := range page.Orders {
				who += o.Email[:1]
			}
			return page, who
		}
		page, who := find(M{"limit": 2})
		expect.Equal(t, "the first page", []any{who, page.Total, page.Orders[1].Receipt, page.Orders[0].Refunded}, []any{"cj", 3, id + "-R000002", int64(9500)})
		for query, want := range map[string]string{
			"ann@HOME.example": "A", "ANN": "jA", "@work.example": "dc", "nobody@home.example": "", "%": "",
			second.ID: "j", "Order " + second.ID[len(id)+1:][:6]: "j", first.Tickets[1].ID: "A", fans[2].FanID: "c", page.Orders[1].Reference: "j",
			"C-1-2": "A", "Section C, row 1, seat 5": "d", id + "-R000002": "j", "2": "j", id + "-C000001": "c", "0": "",
		} {
			_, who := find(M{"query": query})
			expect.Equal(t, query, who, want)
		}
		_, who = find(M{"query": "work", "statuses": []string{"held", "paid"}})
		expect.Equal(t, "by status", who, "d")
		fans[0].Buy(id, "C-2-1")
		page, who = find(M{"limit": 2, "after": page.Next})
		expect.Equal(t, "the next page, after a sale", []any{who, page.Orders[0].OrderID, page.Next}, []any{"A", first.ID, 0})

		site.Admin.Delete("/admin/fans/" + fans[1].FanID).Want(200)
		erased := nodetest.As[staffapi.FoundOrders](site.Admin.Post(path, M{"query": second.ID}).Want(200)).Orders[0]
		expect.Equal(t, "an erased fan's address", erased.Email, "")
		record := actions(site, "action=searchOrders").Actions
		expect.Equal(t, "searches on record, and whether with addresses", []any{len(record), strings.Contains(fmt.Sprint(record), "@")}, []any{20, false})
		site.Admin.Post(path, M{"statuses": []string{"lost"}}).Refused(422, "invalid_request")
		site.Admin.Post("/admin/events/none/orders/search", M{}).Refused(404, "not_found")
	})
}

func TestTheBuyersExportHasLiveTicketsAndAddressesIsOnRecordAndReachesNoAnalyst(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := showToSettle(site), fansWithAddresses(site, "=1+1@home.example", "gone@home.example")
		order := fans[0].Post("/events/"+id+"/holds", M{"seat_ids": []string{"C-1-1", "C-1-2"}, "seat_types": M{"C-1-1": "child"}}).Want(201).Order()
		fans[0].Pay(order.ID, "sandbox_ok").Want(200)
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "x"}).Want(201)
		fans[1].Buy(id, "C-1-3")
		site.Admin.Delete("/admin/fans/" + fans[1].FanID).Want(200)

		table := nodetest.MustRun(t, c, "export", "buyers", "--show", id, "--reason", "the door")
		expect.Equal(t, "buyers", csvColumns(t, table, "email", "section", "row", "number", "ticket_type_name", "price", "face", "fee", "tax_decimal"),
			[]string{"'=1+1@home.example|C|1|1|'=Child|5100|4500|600|8.50", "|C|1|3||10600|9500|1100|17.67"})
		file := filepath.Join(t.TempDir(), "buyers.xlsx")
		expect.Equal(t, "the workbook's status", overAPI(t, site.URL, nodetest.AdminKey, "export", "buyers", "--show", id, "-o", file, "--reason", "50% full").Status, 0)
		book, err := excelize.OpenFile(file)
		expect.OK(t, err)
		address, _ := book.GetCellValue("buyers", "D2")
		formula, _ := book.GetCellFormula("buyers", "D2")
		info, _ := os.Stat(file)
		expect.Equal(t, "its address, formula and mode", []any{address, formula, info.Mode().String()}, []any{fans[0].Email, "", "-rw-------"})

		analyst := keyed(t, site, domain.Analyst)
		analyst.Get("/admin/exports/buyers?show="+id).Refused(403, "forbidden")
		for _, spelling := range []string{"Buyers", "buyer%73", "buyers%20"} {
			if a := analyst.Get("/admin/exports/" + spelling + "?show=" + id); a.Status != 403 && a.Status != 422 {
				t.Errorf("an analyst asks for %s and gets %d", spelling, a.Status)
			}
		}
		site.Admin.Get("/admin/exports/buyers").Refused(422, "invalid_request")
		site.Admin.Get("/admin/exports/buyers?show=none").Refused(404, "not_found")
		var record []string
		for _, a := range actions(site, "action=exportBuyers").Actions {
			record = append(record, fmt.Sprint(a.Actor, "|", a.Subject, "|", a.Reason))
		}
		expect.Equal(t, "the record", record, []string{"staff:admin|" + id + "|50% full", "staff:command-line|" + id + "|the door"})
	})
}

func TestAnExportIsWhatItsEndingSaysOrIsRefusedBeforeTheFileIsTouched(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, c)
	id := site.CreateShow(nil)
	site.Fan().Buy(id, "C-1-1")
	for name, start := range map[string]string{"events.parquet": "PAR1", "events.csv": "stream,version,", "orders.jsonl": `{"show_id":"` + id, "tickets.xlsx": "PK"} {
		kind, format, _ := strings.Cut(name, ".")
		nodetest.MustRun(t, c, "export", kind, "-o", filepath.Join(dir, name))
		file, _ := os.ReadFile(filepath.Join(dir, name))
		answer := site.Admin.Get("/admin/exports/" + kind + "?format=" + format).Want(200)
		expect.Equal(t, name+": its start, the same from the API, and its name there",
			[]any{strings.HasPrefix(string(file), start), string(file) == string(answer.Body), answer.Header.Get("Content-Disposition")},
			[]any{true, true, "attachment; filename=" + name})
	}
	for name, flags := range map[string][]string{"old.json": nil, "old.csv": {"--format", "parquet"}} {
		path := writeFile(t, dir, name, "old")
		out := nodetest.Run(t, c, append([]string{"export", "orders", "-o", path}, flags...)...)
		left, _ := os.ReadFile(path)
		expect.Equal(t, name, []any{out.Status, string(left), strings.Contains(out.Stderr, name)}, []any{1, "old", true})
	}
	site.Admin.Get("/admin/exports/orders?format=pdf").Refused(422, "invalid_request")
}

func TestATransferredTicketIsListedUnderItsHolderAndSettledOnce(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id, fans := showToSettle(site), site.Fans(3)
	payer, holder := fans[0], fans[1]
	order := payer.Buy(id, "C-1-1", "C-1-2")
	before := nodetest.CheckSettlement(t, site, c, id)
	passTicket(payer, holder, order.Tickets[0].ID)
	offerTo(payer, order.Tickets[1].ID, fans[2].Email).Want(201)

	table := string(site.Admin.Get("/admin/exports/buyers?show=" + id).Want(200).Body)
	expect.Equal(t, "buyers", csvColumns(t, table, "seat_id", "email", "holder_id", "price"),
		[]string{"C-1-2|" + payer.Email + "|" + payer.FanID + "|10600", "C-1-1|" + holder.Email + "|" + holder.FanID + "|10600"})
	found := nodetest.As[staffapi.FoundOrders](site.Admin.Post("/admin/events/"+id+"/orders/search", M{"query": holder.Email}).Want(200)).Orders
	expect.Equal(t, "the order, by its holder", []any{len(found), found[0].Email, found[0].Holders}, []any{1, payer.Email, []string{holder.Email}})
	expect.Equal(t, "the settlement's rows", nodetest.CheckSettlement(t, site, c, id).Rows, before.Rows)
}
