package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const runOnPlan = "section,row,start,end,category\nFar,16,1,6,Gold\nNear,2,1,6,Gold\nNear,3,1,6,Gold\n"

func TestASketchIsArrangedStoredAndAdmittedToFans(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		best := func(id string) string {
			return site.Fan().Post("/events/"+id+"/holds", M{"best_available": M{"quantity": 2}}).Want(http.StatusCreated).Order().SeatIDs[0]
		}
		geometry := func(id string) web.Geometry {
			return nodetest.As[web.Geometry](site.Public.Get("/events/" + id + "/plan").Want(http.StatusOK))
		}
		preview := nodetest.As[staffapi.PlanPreview](site.Admin.Post("/admin/plans/preview", M{"plan": runOnPlan}).Want(http.StatusOK))
		expect.Equal(t, "the guess", preview.Arrangement, [][]string{{"Near"}, {"Far"}})
		guessed := site.CreateShow(M{"plan": runOnPlan})
		wantText(t, best(guessed), "Near-2-")
		wantText(t, best(site.CreateShow(M{"plan": runOnPlan, "arrangement": [][]string{{"Far"}}})), "Far-16-")
		site.Admin.Post("/admin/events", nodetest.ShowBody(M{"arrangement": [][]string{{"Far"}}})).Refused(422, "invalid_request")
		placed := site.CreateShow(M{"plan": "row,seat,category,x,y\n1,1,Gold,0,0\n1,2,Gold,1,0\n"})

		site.Stop()
		site = nodetest.Start(t, c)
		site.CatchUp()
		preview.Geometry.Version = 1
		expect.Equal(t, "the stored geometry", geometry(guessed), preview.Geometry)
		expect.Equal(t, "the stage", *nodetest.As[web.Show](site.Public.Get("/events/" + guessed).Want(http.StatusOK)).Stage, preview.Stage)
		expect.Equal(t, "which are sketches", []bool{geometry(guessed).Sketch, geometry(placed).Sketch}, []bool{true, false})
	})
}

const tablePlan = `{"zones": [{"name": "Tent", "rows": [{"row_number": "3", "row_label": "Table %s", "seats": [
	{"seat_number": "1", "category": "Gold", "position": {"x": 0, "y": 0}}, {"seat_number": "2", "category": "Gold", "position": {"x": 60, "y": 0}},
	{"seat_number": "3", "category": "Gold", "position": {"x": 0, "y": 25}}, {"seat_number": "4", "category": "Gold", "position": {"x": 60, "y": 25}}]}]}]}`

func TestATableKeepsItsNameOnTheMapAndTheTicket(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"plan": tablePlan})
	row := nodetest.As[web.Geometry](site.Public.Get("/events/" + id + "/plan").Want(http.StatusOK)).Sections[0].Rows[0]
	order := site.Fan().Buy(id, row.IDPrefix+row.IDs[0], row.IDPrefix+row.IDs[2])
	expect.Equal(t, "the names", []any{row.Name, order.Tickets[0].Row, order.Tickets[0].SeatID, order.Together}, []any{"Table 3", "Table 3", "Tent-3-1", true})
}

func TestAnUpdateThatIsRefusedForOneShowtimeChangesNone(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, c)
	plan := writeFile(t, dir, "hall.csv", runOnPlan)
	wantText(t, nodetest.MustRun(t, c, "plan", "check", plan, "--arrangement", "[[Far, Near]]", "--json"), `"arrangement":[["Far","Near"]]`)
	write := func(price int, second string) string {
		return writeFile(t, dir, "show.yaml", fmt.Sprintf(`{name: Film, currency: EUR, time_zone: UTC, onsale_at: 2020-01-15 10:00, plan: hall.csv, prices: {Gold: %d},
			showtimes: [{id: early, starts_at: 2100-06-01 14:00}, {id: late, %s}]}`, price, second))
	}
	const evening, past = "starts_at: 2100-06-01 20:00", "starts_at: 2021-06-01 20:00"
	refused := func(command, file, want string) {
		t.Helper()
		out := nodetest.Run(t, c, "show", command, file)
		expect.Equal(t, "status and output", []any{out.Status, out.Stdout}, []any{1, ""})
		wantText(t, out.Stderr, want)
	}
	refused("create", write(1000, past), "in the past")
	nodetest.MustRun(t, c, "show", "create", write(1000, evening))
	refused("update", write(2000, past), "in the past")
	refused("update", write(2000, evening+", plan: gone.csv"), "no such file")

	site.Admin.Post("/admin/events/early/seats/block", M{"sections": []string{"Far"}, "reason": "camera"}).Want(http.StatusOK)
	described := nodetest.MustRun(t, c, "show", "update", write(2000, evening), "--dry-run")
	wantText(t, strings.Join(strings.Fields(described), " "), "Gold €20.00 18 6 12", "Gold €20.00 18 0 18")
	expect.Equal(t, "the price", site.Fan().Buy("early", "Near-2-1").Amount, 1000)
}
