package e2e

import (
	"path/filepath"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestOneShowIsRebuiltAloneAndAReadOnlyAuditorGoesOnFromTheLastRun(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		id, store := auditedShow(t, c)
		auditor, state := asAuditor(t, c, store), filepath.Join(t.TempDir(), "audit.state")
		goOn := func(status int, flags ...string) string {
			t.Helper()
			out := nodetest.Run(t, auditor, append([]string{"audit", id, "--state", state}, flags...)...)
			expect.Equal(t, "the exit status, with "+out.Stdout+out.Stderr, out.Status, status)
			return out.Stdout
		}
		wantText(t, goOn(0), "3 sold", "nothing from an earlier audit")
		runSQL(t, store, `DELETE FROM views.tickets WHERE seat_id = 'C-1-1'`)
		wantText(t, goOn(0), "NOT read again: 1 show", "their views were not checked")
		wantText(t, goOn(1, "--reread"), "views.tickets lacks the row")

		_, err := store.Sales().Hold(t.Context(), domain.Meta{Actor: domain.System}, show.Hold{OrderID: id + ".0", FanID: "fan", Choice: show.Choice{SeatIDs: []string{"C-2-1"}}})
		expect.OK(t, err)
		wantText(t, nodetest.MustRun(t, c, "rebuild", "--show", id), "from 11 events", "removed: 0, added: 1.")
		wantText(t, goOn(0), "No longer found: show-"+id, "compared at version 11")
		expect.OK(t, store.Runner().CatchUp(t.Context()))
		wantText(t, goOn(0), "compared at version 12")
		wantText(t, nodetest.Run(t, c, "rebuild", "--show", "nothing").Stderr, `there is no show "nothing"`)
	})
}

func TestAnEmptyShowFlagDoesNotStandForEveryShow(t *testing.T) {
	t.Parallel()
	for _, command := range [][]string{{"rebuild"}, {"export", "orders"}, {"keys", "create", "gate", "--role", "door"}} {
		out := nodetest.Run(t, node.Config{StoreConfig: node.StoreConfig{DataDir: t.TempDir()}}, append(command, "--show", "")...)
		expect.Equal(t, "the exit status of "+command[0], out.Status, 2)
		wantText(t, out.Stderr, "--show is empty")
	}
}
