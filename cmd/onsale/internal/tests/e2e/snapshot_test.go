package e2e

import (
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands/snapshot"
	"onsale/domain/testkit/expect"
)

func TestANodeThatStartsFromSnapshotsSellsOnAndARebuildRemovesThem(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		eager := c
		eager.Snapshots = snapshot.Policy{FirstBytes: 1, MoreBytes: 1, Quiet: time.Millisecond}
		first := nodetest.Start(t, eager)
		id, fans := first.CreateShow(nil), first.Fans(3)
		fans[0].Buy(id, "C-1-1")
		replaced := fans[1].MustHold(id, "C-1-2")
		released := fans[1].MustHold(id, "C-1-3")
		fans[1].Delete("/orders/" + released.ID).Want(204)
		first.Stop()

		second := nodetest.Start(t, eager)
		versions := func() (sum int) {
			expect.OK(t, second.Node.Pool.QueryRow(t.Context(), `SELECT coalesce(sum(version), 0) FROM views.snapshots`).Scan(&sum))
			return sum
		}
		head, err := second.Node.Sales.ConfirmedHead(t.Context(), id)
		expect.OK(t, err)
		expect.Equal(t, "the versions of the writer's and the map's snapshots", versions(), 2*int(head.Version))
		second.Stop()

		// A node that takes no new snapshots leaves events after the stored ones.
		second = nodetest.Start(t, c)
		held := fans[2].On(second).MustHold(id, "C-1-2")
		second.Stop()

		second = nodetest.Start(t, c)
		fan := fans[1].On(second)
		fan.Hold(id, "C-1-1").Refused(409, "seats_taken")
		fan.Hold(id, "C-1-2").Refused(409, "seats_taken")
		expect.Equal(t, "the ended orders", []string{string(fan.Order(replaced.ID).Status), string(fan.Order(released.ID).Status)}, []string{"superseded", "released"})
		fan.Delete("/orders/" + released.ID).Want(204)
		fan.Pay(replaced.ID, "sandbox_ok").Refused(410, "hold_ended")
		fans[2].On(second).Pay(held.ID, "sandbox_ok").Want(200)
		seats := second.Statuses(id)
		expect.Equal(t, "the map", []string{seats["C-1-1"], seats["C-1-2"], seats["C-1-3"]}, []string{"sold", "sold", "available"})
		expect.Equal(t, "the snapshots' versions, since none was discarded", versions(), 2*int(head.Version))

		expect.OK(t, second.Node.Runner().Rebuild(t.Context(), func(int) {}))
		expect.Equal(t, "the snapshots' versions after a rebuild", versions(), 0)
		fan.Buy(id, "C-1-3")
	})
}
