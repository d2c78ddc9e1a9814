package e2e

import (
	"testing"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// No node runs, so the views lack each hold, as they do in a rush.
func TestABanAndAnErasureEndHoldsThatTheViewsLack(t *testing.T) {
	t.Parallel()
	config, ctx := nodetest.Config(t), t.Context()
	s := nodetest.Start(t, config)
	id, fans := s.CreateShow(nil), s.Fans(3)
	s.Stop()
	store, err := node.OpenStore(ctx, config.StoreConfig)
	expect.OK(t, err)
	defer func() { expect.OK(t, store.Close()) }()
	sales, meta := store.Sales(), domain.Meta{Actor: domain.StaffActor("test"), Request: "one"}
	holdTheSeat := func(fan *nodetest.Client) {
		t.Helper()
		_, err := sales.Hold(ctx, meta, show.Hold{OrderID: s.Node.Signer.NewOrderID(id, fan.FanID), FanID: fan.FanID, Choice: show.Choice{SeatIDs: []string{"C-1-1"}}})
		expect.OK(t, err)
	}

	holdTheSeat(fans[0])
	nodetest.MustRun(t, config, "fans", "erase", fans[0].FanID)
	holdTheSeat(fans[1])
	bans, err := commands.NewBans(ctx, postgres.Bans{Pool: store.Pool})
	expect.OK(t, err)
	list := commands.BanList{Sales: sales, Views: store.Views, Store: postgres.Bans{Pool: store.Pool}, Node: bans, CatchUp: store.Runner().CatchUp}
	_, _, err = list.Add(ctx, meta, "", commands.BanOrder{FanIDs: []string{fans[1].FanID}, Reason: "a bot"})
	expect.OK(t, err)
	holdTheSeat(fans[2])
}
