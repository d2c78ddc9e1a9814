package e2e

import (
	"strings"
	"testing"

	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestAfterRestoreEndsKeysAndTokensAndSuspendsSalesButKeepsTickets(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	key := strings.TrimSpace(nodetest.MustRun(t, c, "keys", "create", "desk-1", "--role", "support"))
	id, fan := site.CreateShow(nil), site.Fan()
	order := fan.Buy(id, "C-1-1")
	early := nodetest.Run(t, c, "after-restore")
	expect.Equal(t, "the status while a node runs", early.Status, 1)
	wantText(t, early.Stderr, "stop every node")
	site.Stop()

	wantText(t, nodetest.MustRun(t, c, "after-restore", "--reason", "the disk failed"), "revoked: desk-1.", "suspended: "+id+".", "Still to do")
	site = nodetest.Start(t, c)
	site.Public.As(key).Get("/admin/me").Want(403)
	fan.On(site).Get("/orders/" + order.ID).Want(403)
	site.Fan().Hold(id, "C-1-2").Refused(409, "sales_suspended")
	wantText(t, string(site.Admin.Get("/admin/actions").Want(200).Body), "afterRestore", "the disk failed")

	again := nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens", M{"emails": []string{fan.Email}}).Want(200))
	kept := nodetest.As[web.Order](site.Public.As(again.Fans[0].Token).Get("/orders/" + order.ID).Want(200))
	expect.Equal(t, "the ticket's code", kept.Tickets[0].Code, order.Tickets[0].Code)
}

func TestFollowersGoOnAfterEventStoreDBAloneIsRestored(t *testing.T) {
	t.Parallel()
	server, c := esdbtest.Start(t), nodetest.Config(t)
	c.ESDBURL = server.URL()
	site := nodetest.Start(t, c)
	id := site.CreateShow(nil)
	restore := server.Backup()
	site.Fan().MustHold(id, "C-1-1")
	site.CatchUp()
	site.Stop()

	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	expect.OK(t, err)
	defer func() { expect.OK(t, store.Close()) }()
	_, err = store.Pool.Exec(t.Context(), `UPDATE reactions SET cursor = (SELECT cursor FROM views.checkpoint)`)
	expect.OK(t, err)
	restore()
	rewound, err := store.RewindFollowers(t.Context())
	expect.OK(t, err)
	wantText(t, strings.Join(rewound, ", "), "free-slots", "the SQL views")
	rewound, err = store.RewindFollowers(t.Context())
	expect.OK(t, err)
	expect.Equal(t, "followers that are still ahead", rewound, nil)

	site = nodetest.Start(t, c)
	site.Fan().MustHold(id, "C-1-1")
	expect.Equal(t, "the seat's history", history(site, id, "C-1-1"), []string{"SeatsHeld"})
}
