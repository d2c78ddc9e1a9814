package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABoxOfficeRunsAShowFromTheCommandLine(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		dir, id := t.TempDir(), nodetest.ShowBody(nil)["id"].(string)
		plan := writeFile(t, dir, "hall.csv", nodetest.Plan(2, 10))
		expect.Equal(t, "plan check", nodetest.MustRun(t, c, "plan", "check", plan, "--json"), `{"categories":["Gold"],"seats":20,"sections":1,"warnings":[]}`+"\n")
		yaml := "id: " + id + `
name: The Tour
currency: EUR
time_zone: Europe/Helsinki
onsale_at: 2020-01-15 10:00
starts_at: 2100-06-01 20:00
plan: hall.csv
prices: {Gold: 9500}
blocked: {seat_ids: [C-2-10]}
`
		file := writeFile(t, dir, "show.yaml", yaml)
		wantText(t, nodetest.MustRun(t, c, "show", "create", file, "--dry-run"), "€95.00", "20:00")
		site := nodetest.Start(t, c)
		site.Public.Get("/events/" + id).Want(404)

		wantText(t, nodetest.MustRun(t, c, "show", "create", file), "20 seats")
		again := nodetest.Run(t, c, "show", "create", file)
		expect.Equal(t, "creating it again", again.Status, 1)
		wantText(t, again.Stderr, "exists already")

		writeFile(t, dir, "show.yaml", strings.Replace(yaml, "9500", "7000", 1))
		wantText(t, nodetest.MustRun(t, c, "show", "update", file, "--dry-run"), "€70.00")
		awaitShow(t, id, site)
		expect.Equal(t, "the price after a dry run", site.Fan().Buy(id, "C-1-1").Amount, 9500)
		nodetest.MustRun(t, c, "show", "update", file, "--reason", "slow sales")
		wantText(t, string(site.Admin.Get("/admin/actions").Want(200).Body), "createShow", "correctShow", "slow sales")
		expect.Equal(t, "the price after an update", site.Fan().Buy(id, "C-1-2").Amount, 7000)
		site.Fan().Hold(id, "C-2-10").Refused(409, "seats_taken")

		wantText(t, nodetest.MustRun(t, c, "rebuild"), "Rebuilt")
		expect.Equal(t, "history from the log and from the rebuilt views",
			nodetest.MustRun(t, c, "history", id, "C-1-2", "--json"), string(site.Admin.Get("/admin/events/"+id+"/seats/C-1-2/history").Body))
		wantText(t, nodetest.MustRun(t, c, "history", id, "C-2-10"), "Blocked")
		wantText(t, nodetest.MustRun(t, c, "audit", id), "2 sold, 1 blocked", "€165.00", "passed")
	})
}

func TestTheAuditNamesAChangedByte(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	server := nodetest.Serve(t, c)
	id := server.CreateShow(M{"id": "tour"})
	server.Fan().Buy(id, "C-1-1")
	server.Stop()
	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	if err != nil {
		t.Fatal(err)
	}
	_, err = store.Pool.Exec(t.Context(), `ALTER TABLE events DISABLE TRIGGER append_only;
		UPDATE events SET meta = replace(meta::text, 'fan:', 'Fan:')::json WHERE version = 4`)
	if err := errors.Join(err, store.Close()); err != nil {
		t.Fatal(err)
	}
	out := nodetest.Run(t, c, "audit")
	expect.Equal(t, "exit status", out.Status, 1)
	wantText(t, out.Stdout, "show-tour", "version 4", "hash-chain")
}

func TestTheDemoRunsFromAnyDirectoryAndKeepsItsData(t *testing.T) {
	t.Parallel()
	c := node.Config{StoreConfig: node.StoreConfig{DataDir: t.TempDir()}, Listen: "127.0.0.1:0"}
	demo := func() *nodetest.Process {
		cmd := nodetest.Command(t, c, "demo")
		cmd.Dir = t.TempDir()
		return nodetest.Spawn(t, cmd)
	}
	first := demo()
	expect.Equal(t, "capacity", nodetest.As[web.Show](first.Public.Get("/events/demo").Want(200)).Capacity, 50_000)
	cookie, _, _ := strings.Cut(first.Public.Get("/shows/demo").Want(200).Header.Get("Set-Cookie"), ";")
	guest := first.Public.With("Cookie", cookie).Enter("demo")
	expect.Eventually(t, "simulated fans hold seats", func() bool {
		return slices.ContainsFunc(first.LineStatus("demo").Left, func(left readmodels.Left) bool { return left.Held > 0 })
	})
	order := guest.Buy("demo", "340-1-1")
	wantText(t, nodetest.MustRun(t, c, "history", "demo", "340-1-1"), order.ID) // on the running demo's database
	first.Stop()
	expect.Equal(t, "the order after a restart", guest.On(demo().Site).Order(order.ID), order)
}

func TestTheDemoRefusesAStoreWithRealShowsEvenOneCalledDemo(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	for _, id := range []string{"tour", "demo"} {
		site.Admin.Post("/admin/events", nodetest.ShowBody(M{"id": id})).Want(201)
		wantText(t, nodetest.Run(t, c, "demo").Stderr, "holds real shows")
	}
}

func TestServeHasNoUnsafeDefaults(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	wantText(t, nodetest.Run(t, c, "serve").Stderr, "--payments")
	c.AdminKey = ""
	server := nodetest.Serve(t, c)
	server.Public.As("").Post("/admin/events", nodetest.ShowBody(nil)).Want(401)
	server.Admin.Post("/admin/events", nodetest.ShowBody(nil)).Want(403)
	expect.Equal(t, "a visitor's cookie", server.Public.Get("/").Header.Get("Set-Cookie"), "")
	c.Listen = strings.TrimPrefix(server.URL, "http://")
	nodetest.MustRun(t, c, "ready")
	server.Stop()
	expect.Equal(t, "ready, with the server gone", nodetest.Run(t, c, "ready").Status, 1)

	empty := node.Config{StoreConfig: node.StoreConfig{DataDir: filepath.Join(t.TempDir(), "mistyped")}}
	wantText(t, nodetest.Run(t, empty, "audit").Stderr, "no onsale data")
}
